import type { Profile } from '../../members/profiles/profile';
import { invalid } from '../../platform/errors';
import type { Parsed } from '../../shared/api/contract';
import { t } from '../../shared/i18n/translate';
import type { LikeNote } from '../../shared/schemas/profile-views';
import type { LikeMessage } from '../chat/match-lifecycle';

/** Null for a plain like, or a pass. */
export function noteFrom(
  { comment, prompt_id, media_id }: Parsed<'POST /v1/matches/:id/like', 'body'>,
  isLike: boolean,
): LikeNote | null {
  if ((comment ?? prompt_id ?? media_id) === undefined) return null;
  if (!isLike)
    throw invalid({
      like: t('You cannot add a comment, a prompt or a photo when you pass on someone.'),
    });
  if (prompt_id && media_id) throw invalid({ media_id: t('Like a prompt or a photo, not both.') });
  return { comment: comment ?? null, prompt_id: prompt_id ?? null, media_id: media_id ?? null };
}

export function requireOnProfile({ prompt_id, media_id }: LikeNote, target: Profile): void {
  if (prompt_id && !target.answers.prompts.some(({ id }) => id === prompt_id)) {
    throw invalid({ prompt_id: t('That prompt is not on their profile.') });
  }
  if (media_id && !target.media.some(({ id }) => id === media_id)) {
    throw invalid({ media_id: t('That photo is not on their profile.') });
  }
}

export function openerFrom(from: number, note: LikeNote | null): LikeMessage[] {
  if (!note?.comment) return [];
  const { comment, ...liked } = note;
  return [{ from, content: comment, liked }];
}
