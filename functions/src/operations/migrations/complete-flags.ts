import { readInPages } from '../../platform/read-in-pages';
import { type Flag, flags } from '../../safety/moderation/flags/flag-store';

/** Flags had no category before format 3, and no round before format 4. `orderQueues` corrects an open flag's round. */
export async function completeFlags(): Promise<void> {
  for await (const page of readInPages(flags, 100)) {
    await Promise.all(
      page.map(async (found) => {
        const { category, round }: Partial<Flag> = found.data();
        if (category !== undefined && round !== undefined) return;
        await found.ref.update({ category: category ?? 'other', round: round ?? 0 });
      }),
    );
  }
}
