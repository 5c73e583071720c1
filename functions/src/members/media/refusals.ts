import { ApiError } from '../../platform/errors';
import { msg, t } from '../../shared/i18n/translate';

export function unsupportedFile(detail: string): ApiError {
  return new ApiError(415, 'unsupported_file', detail, { fields: { file: detail } });
}

export function oversizedFile(detail: string): ApiError {
  return new ApiError(413, 'too_large', detail, { fields: { file: detail } });
}

const BROKEN_MESSAGES = {
  photo: msg('This photo is damaged or incomplete. Try another copy of it.'),
  video: msg('This video is damaged or incomplete. Try another copy of it.'),
  recording: msg('This recording is damaged or incomplete. Try another copy of it.'),
};

/** Passes our own refusals on, and turns a decoder's failure into one. */
export function refuseBroken(what: keyof typeof BROKEN_MESSAGES) {
  return (error: unknown): never => {
    if (error instanceof ApiError) throw error;
    throw unsupportedFile(t(BROKEN_MESSAGES[what]));
  };
}
