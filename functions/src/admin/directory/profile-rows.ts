import { collection } from '../../platform/firebase';
import type { Row, RowIndex } from '../../platform/replica/definition';
import { readInPages } from '../../platform/replica/read-in-pages';
import type { Profile } from '../../profiles/profile';
import type { Gender } from '../../shared/options';
import { foldText } from '../../shared/text';

/** Only what the filters compare, folded ahead of time. */
export interface ProfileRow {
  name: string;
  gender: Gender | null;
  dob: string | null;
  goal: string;
}

type Packed = [string, Gender | null, string | null, string];

/** Through upper case, so that ß meets SS, and a final sigma meets one within a word. */
export const searchKey = (text: string) => foldText(text).toUpperCase();

export function encodeProfile({ answers }: Pick<Profile, 'answers'>): Buffer {
  const { display_name, gender, dob, relationship_goal } = answers;
  const packed: Packed = [
    searchKey(display_name ?? ''),
    gender,
    dob,
    searchKey(relationship_goal ?? ''),
  ];
  return Buffer.from(JSON.stringify(packed));
}

export async function* readProfileRows(): AsyncGenerator<Row> {
  // Not through the profile store, which imports this module to keep the rows up to date.
  const filtered = ['display_name', 'gender', 'dob', 'relationship_goal'];
  const profiles = collection<Profile>('profiles').select(
    ...filtered.map((key) => `answers.${key}`),
  );
  for await (const page of readInPages(profiles)) {
    for (const profile of page)
      yield {
        id: Number(profile.id),
        bytes: encodeProfile(profile.data() as Pick<Profile, 'answers'>),
      };
  }
}

export class ProfileIndex implements RowIndex {
  readonly byId = new Map<number, ProfileRow>();

  set(id: number, bytes: Buffer): void {
    const [name, gender, dob, goal] = JSON.parse(bytes.toString()) as Packed;
    this.byId.set(id, { name, gender, dob, goal });
  }

  delete(id: number): void {
    this.byId.delete(id);
  }
}
