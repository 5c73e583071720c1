import type { Response } from 'express';
import { t } from '../../shared/i18n/translate';
import { ApiError, errorCode, invalid, unavailable } from '../errors';
import { logError } from '../log';

// gRPC's DEADLINE_EXCEEDED, RESOURCE_EXHAUSTED, ABORTED and UNAVAILABLE, then network failures.
const PASSING_FAULTS = new Set<unknown>([
  ...[4, 8, 10, 14],
  ...['app/network-error', 'app/network-timeout', 'ECONNREFUSED', 'ECONNRESET', 'ETIMEDOUT'],
]);

function toApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  if (error instanceof URIError) return invalid({ path: t('This web address is not valid.') });
  logError('request failed', error);
  return PASSING_FAULTS.has(errorCode(error))
    ? unavailable(t('{site} is briefly unavailable. Please try again.'))
    : new ApiError(500, 'internal', t('Something went wrong on our side. Please try again.'));
}

export function sendError(response: Response, error: unknown): ApiError {
  const refusal = toApiError(error);
  const { retryAfterSeconds } = refusal.extra;
  if (retryAfterSeconds !== undefined) response.set('Retry-After', String(retryAfterSeconds));
  response.status(refusal.status).json(refusal.toReply());
  return refusal;
}
