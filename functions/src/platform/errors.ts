import type { ErrorReply } from '../shared/api/call';
import { t } from '../shared/i18n/translate';
import type { Limit } from '../shared/limits';

/** A refusal that the caller is meant to see. Anything else thrown becomes a 500 or a 503. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    readonly extra: Pick<ErrorReply, 'fields' | 'challenge'> & { retryAfterSeconds?: number } = {},
  ) {
    super(detail);
  }

  toReply(): ErrorReply {
    const { fields, challenge } = this.extra;
    return { detail: this.message, error: this.code, fields, challenge };
  }
}

export function invalid(fields: Record<string, string>, detail?: string): ApiError {
  const messages = [...new Set(Object.values(fields))];
  return new ApiError(400, 'invalid_input', detail ?? messages.join(' '), { fields });
}

export function notFound(detail: string): ApiError {
  return new ApiError(404, 'not_found', detail);
}

export function forbidden(detail: string, code = 'forbidden'): ApiError {
  return new ApiError(403, code, detail);
}

export function conflict(code: string, detail: string): ApiError {
  return new ApiError(409, code, detail);
}

export function unavailable(detail: string): ApiError {
  return new ApiError(503, 'unavailable', detail, { retryAfterSeconds: 5 });
}

/** Too many others were changing the same documents. */
export const busy = () => unavailable(t('{site} is busy. Please try again.'));

export function rateLimited(rate: Limit, waitMs: number): ApiError {
  const seconds = Math.max(1, Math.ceil(waitMs / 1000));
  const advice =
    seconds > 90 * 60
      ? t('Try again in {hours, plural, one {# hour} other {# hours}}.', {
          hours: Math.ceil(seconds / 3600),
        })
      : seconds > 90
        ? t('Try again in {minutes, plural, one {{minutes} minute} other {{minutes} minutes}}.', {
            minutes: Math.ceil(seconds / 60),
          })
        : t('Try again in {seconds} s.', { seconds });
  const detail = `${t(rate.stated, { max: rate.max })} ${advice}`;
  return new ApiError(429, 'rate_limited', detail, { retryAfterSeconds: seconds });
}

/** The `code` that Google's SDKs and Node put on their errors. */
export function errorCode(error: unknown): string | number | undefined {
  const code = (error as { code?: unknown } | null)?.code;
  return typeof code === 'string' || typeof code === 'number' ? code : undefined;
}

/** gRPC's status when Firestore is asked to create a document that is there. */
export const ALREADY_EXISTS = 6;
