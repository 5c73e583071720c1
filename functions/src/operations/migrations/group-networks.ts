import { accounts, networkOf } from '../../members/auth/accounts';
import { db } from '../../platform/firebase';
import { readInPages } from '../../platform/read-in-pages';

/** Gives each account the network of its last sign-in, by which staff see who shares one. */
export async function groupNetworks(): Promise<void> {
  for await (const page of readInPages(accounts, 500)) {
    const batch = db.batch();
    for (const found of page)
      batch.update(found.ref, { last_login_network: networkOf(found.data().last_login_ip) });
    await batch.commit();
  }
}
