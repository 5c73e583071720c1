import { t } from '@shared/i18n/translate';

/** A /v1 call that did not succeed. */
export class ApiError extends Error {
  constructor(
    /** Zero when no reply came. */
    readonly status: number,
    message: string,
    readonly code?: string,
    readonly fields: Record<string, string> = {},
  ) {
    super(message);
  }

  /** The same request could succeed later. */
  get isTemporary(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export const noReply = () =>
  new ApiError(0, t('{site} could not be reached. Check your connection and try again.'));

/** The 400 that the server would answer with, from a check made in the browser. */
export const invalidInput = (fields: Record<string, string>) =>
  new ApiError(400, Object.values(fields).join(' '), 'invalid_input', fields);

export function errorFromReply(status: number, body: unknown): ApiError {
  const fallback = t('Request failed with status {status}', { status });
  if (typeof body !== 'object' || body === null) {
    // A gateway's error page is of no use to a member.
    const text = typeof body === 'string' && !body.trimStart().startsWith('<') ? body.trim() : '';
    return new ApiError(status, text || fallback);
  }
  const { detail, message, error, fields } = body as Record<string, unknown>;
  const sentence = [detail, message, error].find((part) => typeof part === 'string' && part);
  return new ApiError(
    status,
    typeof sentence === 'string' ? sentence : JSON.stringify(body),
    typeof error === 'string' ? error : undefined,
    fields as Record<string, string> | undefined,
  );
}

/** The server's own words where it answered; otherwise the screen's, such as 'Failed to like'. */
export function messageOf(error: unknown, fallback: string): string {
  return error instanceof ApiError && error.status !== 0 ? error.message : fallback;
}
