import sharp from 'sharp';
import { openAccount } from '../../../members/auth/accounts';
import { storeUpload } from '../../../members/media/store-upload';
import { saveStep } from '../../../members/onboarding/save-step';
import { loadProfile, updateProfile } from '../../../members/profiles/profile-store';
import { transact } from '../../../platform/transact';
import { uploadChecker } from '../../../safety/moderation/signs/check-photo';
import { runTextChecks } from '../../../safety/moderation/signs/check-texts';
import { runDueChecks } from '../../../safety/moderation/signs/run-checks';
import { HOUR_MS } from '../../../shared/limits';
import { profilePatchSchema } from '../../../shared/schemas/profile-patch';
import { drawTexture } from './texture';

/** The first is the member whom the others copy. */
const NAMES = ['Marisol', 'Bella', 'Bella Rose', 'Isabella', 'Bellamy', 'Belle', 'Arabella'];
const FIELDS = {
  gender: 'Woman',
  intent: 'casual',
  bio: 'An invented wave: I paint on Sundays and swim all year, and my picture is one of my own canvases.',
  dating_lat: 38.737,
  dating_lon: -9.15,
};
/** From the ranges that are set aside for examples. */
const [OWN_ADDRESS, COPIERS_ADDRESS] = ['198.51.100.4', '203.0.113.7'];

/** One member and six who copy her, through the same checks as real ones. Picks up where an earlier run stopped. */
export async function seedWave(now: Date): Promise<void> {
  const file = await sharp(Buffer.from(drawTexture('the wave')))
    .jpeg()
    .toBuffer();
  for (const [index, display_name] of NAMES.entries()) {
    const time = new Date(
      now.getTime() - (index === 0 ? 48 : (NAMES.length - index) / 6) * HOUR_MS,
    );
    const login = { ip: index === 0 ? OWN_ADDRESS : COPIERS_ADDRESS };
    const request = { email: `invented-wave-${index}@example.com`, role: 'user', login } as const;
    const { id } = (await transact((transaction) => openAccount(transaction, request, time)))
      .account;
    if ((await loadProfile(id)).media.length === 0)
      await storeUpload({ id }, { file }, time, uploadChecker(id, time));
    const dob = `${now.getUTCFullYear() - 28 - index}-03-14`;
    const patch = profilePatchSchema.parse({ ...FIELDS, display_name, dob });
    await updateProfile({ id }, time, (profile) => ({
      ...saveStep(profile, 'partner', patch, time),
      invented: true,
    }));
    await runTextChecks(id, time);
  }
  await runDueChecks(now);
}
