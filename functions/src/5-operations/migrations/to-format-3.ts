import { copyingRef } from '../../1-members/media/copy-older-photos';
import { preferences } from '../../1-members/settings/preferences';
import { evidence } from '../../3-safety/moderation/flags/evidence-store';
import { readInPages } from '../../platform/read-in-pages';

/** Whoever had turned all mail off, or all pushes, must not get a new kind. */
async function keepNoticesOff(): Promise<void> {
  for await (const page of readInPages(preferences)) {
    for (const found of page) {
      const stored = found.data();
      const off = {
        ...(stored.mail_matches === false &&
          stored.mail_messages === false && { mail_likes: false }),
        ...(stored.push_matches === false &&
          stored.push_messages === false && { push_likes: false }),
      };
      if (Object.keys(off).length > 0) await found.ref.update(off);
    }
  }
}

/** Evidence now also copies prompts, work, pronouns, captions and a like's comment. */
async function addBlanksToEvidence(): Promise<void> {
  for await (const page of readInPages(evidence)) {
    await Promise.all(
      page.map((found) => {
        const { profile, media } = found.data();
        return found.ref.set({
          profile: profile && { ...profile, work: null, pronouns: null, prompts: [] },
          media: media.map((item) => ({ ...item, caption: null })),
          like_comment: null,
        });
      }),
    );
  }
}

export async function toFormat3(): Promise<void> {
  await keepNoticesOff();
  await addBlanksToEvidence();
  await copyingRef.set({ after: null });
}
