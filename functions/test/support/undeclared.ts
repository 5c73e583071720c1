import { DECLARATIONS } from '../../src/members/own-data/declarations';
import { db } from '../../src/platform/firebase';
import { bucket } from '../../src/platform/storage';

export const declaredCollections = DECLARATIONS.flatMap(({ collections }) => collections);
export const declaredFolders = DECLARATIONS.flatMap(({ folders = [] }) => folders);

export async function storedFolders(): Promise<string[]> {
  const [, , reply] = await (await bucket()).getFiles({ delimiter: '/', autoPaginate: false });
  return (reply.prefixes ?? []).map((prefix: string) => prefix.slice(0, -1));
}

/** The top-level collections and Storage folders that hold something and are in no declaration. */
export async function undeclaredStores(): Promise<string[]> {
  const [collections, folders] = await Promise.all([db.listCollections(), storedFolders()]);
  return [
    ...collections.map(({ id }) => id).filter((id) => !declaredCollections.includes(id)),
    ...folders.filter((name) => !declaredFolders.includes(name)).map((name) => `Storage: ${name}`),
  ];
}
