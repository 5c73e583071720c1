import { useMutation, useMutationState } from '@tanstack/react-query';
import type { Message } from '@shared/api/messages';
import { api } from '@/lib/api';
import { ApiError } from '@/lib/api-error';
import { useMe } from '@/lib/session/session';

const TRIES = 5;

interface Choice {
  messageId: number;
  emoji: string | null;
}

/** A reaction shows at once, is sent in its turn, and is tried again while the network fails. */
export function useReactions(matchId: number, learn: (messages: Message[]) => void) {
  const ownId = useMe().id;
  const mutationKey = ['reaction', matchId];
  const { mutate, error, variables } = useMutation({
    mutationKey,
    scope: { id: mutationKey.join() },
    mutationFn: ({ messageId, emoji }: Choice) =>
      api('PUT /v1/messages/:matchId/:messageId/reaction', {
        params: { matchId, messageId },
        body: { emoji },
      }),
    retry: (failures, failure) =>
      failures < TRIES && failure instanceof ApiError && failure.isTemporary,
    onSuccess: (message) => learn([message]),
  });
  const waiting = useMutationState({
    filters: { mutationKey, status: 'pending' },
    select: ({ state }) => state.variables as Choice,
  });

  function withWaiting(message: Message): Message {
    const choice = waiting.findLast(({ messageId }) => messageId === message.id);
    if (!choice) return message;
    const others = message.reactions.filter(({ user_id }) => user_id !== ownId);
    const { emoji } = choice;
    return { ...message, reactions: emoji ? [...others, { user_id: ownId, emoji }] : others };
  }
  return { react: mutate, withWaiting, error, retry: () => variables && mutate(variables) };
}
