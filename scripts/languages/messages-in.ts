import { termMessage } from '../../functions/src/shared/i18n/message-ids';
import { findMessages } from './find-messages';
import { TERMS } from './terms';

export const SOURCE_FOLDERS = ['functions/src', 'web/src'];

/** All that a source file needs translated. */
export function messagesIn(path: string, code: string): string[] {
  const [, sharedFile = ''] = /src[/\\]shared[/\\]([\w-]+\.ts)$/.exec(path) ?? [];
  return [
    ...findMessages(path, code).map(({ message }) => message),
    ...(TERMS[sharedFile] ?? []).map(termMessage),
  ];
}
