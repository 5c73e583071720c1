import { FieldValue } from 'firebase-admin/firestore';
import { readInPages } from '../../platform/read-in-pages';
import { removals, renewKeptTokens } from '../../safety/moderation/removals/removal-store';

/** Staff used to be given a download token for each removed file, which opened it for anyone. */
export async function closeRemovedLinks(): Promise<void> {
  for await (const page of readInPages(removals)) {
    for (const stored of page) {
      const removal = stored.data();
      if (!('token' in removal)) continue;
      if (removal.media) await renewKeptTokens(removal, removal.media);
      await stored.ref.update('token', FieldValue.delete());
    }
  }
}
