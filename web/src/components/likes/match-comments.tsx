import { Flex, Stack } from '@chakra-ui/react';
import type { Message } from '@shared/api/messages';
import { t } from '@shared/i18n/translate';
import { shownContent } from '@shared/system-messages';
import { Caution } from '@/components/caution';
import { Unfolding } from '@/components/hidden-words';
import { MemberText } from '@/components/ui/member-text';
import { apiQuery } from '@/lib/queries';

type Comment = Pick<Message, 'from_user_id' | 'content' | 'caution'>;

/** A new match's chat holds the comment of each like. */
export const matchCommentsQuery = (matchId: number) =>
  apiQuery('GET /v1/messages/:matchId', { params: { matchId }, query: { limit: 2 } });

export function MatchComments({ comments, partnerId }: { comments: Comment[]; partnerId: number }) {
  return (
    <Stack gap="1" textAlign="start" _empty={{ display: 'none' }}>
      {comments.map((comment, index) => {
        const isOwn = comment.from_user_id !== partnerId;
        const words = (
          <MemberText
            minW={0}
            maxW="88%"
            px="4"
            py="2.5"
            borderRadius="lg"
            lineHeight="1.4"
            bg={isOwn ? 'accent.soft' : 'bg.subtle'}
          >
            {shownContent(comment)}
          </MemberText>
        );
        return (
          <Flex
            key={index}
            role="group"
            aria-label={isOwn ? t('You:') : t('Them:')}
            direction="column"
            gap="1"
            align={isOwn ? 'flex-end' : 'flex-start'}
          >
            {isOwn ? words : <Unfolding text={comment.content}>{words}</Unfolding>}
            {comment.caution && <Caution kind={comment.caution} />}
          </Flex>
        );
      })}
    </Stack>
  );
}
