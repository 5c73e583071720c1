import { ApiError } from '../../platform/errors';

export function unsupportedFile(detail: string): ApiError {
  return new ApiError(415, 'unsupported_file', detail, { fields: { file: detail } });
}

export function oversizedFile(detail: string): ApiError {
  return new ApiError(413, 'too_large', detail, { fields: { file: detail } });
}

/** Passes our own refusals on, and turns a decoder's failure into one. */
export function refuseBroken(what: 'photo' | 'video' | 'recording') {
  return (error: unknown): never => {
    if (error instanceof ApiError) throw error;
    throw unsupportedFile(`This ${what} is damaged or incomplete. Try another copy of it.`);
  };
}
