import { useState } from 'react';
import { useMe } from '@/lib/session/session';
import { memberKey, readStored, writeStored } from '@/lib/storage';

/** What is typed in a chat and not yet sent. It survives leaving the chat and reloading. */
export function useDraft(matchId: number): [string, (text: string) => void] {
  const key = memberKey(useMe().id, `draft:${matchId}`);
  const [draft, setDraft] = useState(() => readStored(key) ?? '');
  return [
    draft,
    (text) => {
      setDraft(text);
      writeStored(key, text === '' ? null : text);
    },
  ];
}
