import { t } from '@shared/i18n/translate';
import { api } from './api';
import { ApiError } from './api-error';

const CALL = 'GET /v1/profiles/public/:id';
// The contract declares these as other addresses of that call, so they share its types.
const FALLBACKS = ['GET /v1/profiles/:id', 'GET /v1/profiles/by-id/:id'];

/** The API's own 404 has a code and is final. One without comes from a gateway in front of it. */
const isUnrouted = (error: unknown) =>
  error instanceof ApiError && error.status === 404 && error.code === undefined;

/** A member's profile, from the first of its addresses that reaches the API. */
export async function fetchPublicProfile(id: number) {
  for (const name of [CALL, ...FALLBACKS]) {
    try {
      return await api(name as typeof CALL, { params: { id } });
    } catch (error) {
      if (!isUnrouted(error)) throw error;
    }
  }
  throw new ApiError(404, t('No public profile endpoint available'));
}
