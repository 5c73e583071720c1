import { Box, Flex } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import { t } from '@shared/i18n/translate';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { MemberText, Name } from '@/components/ui/member-text';
import { messageOf } from '@/lib/api-error';
import { rich } from '@/lib/rich';
import { MatchDialog } from './match-dialog';
import {
  canRetry,
  dismissFailedLike,
  type FailedLike,
  retryLike,
  useFailedLikes,
} from './send-decision';

function FailedLikeBanner({ like }: { like: FailedLike }) {
  const { person, note, error, outcome } = like;
  const retry = useMutation({ mutationFn: () => retryLike(like) });
  const dismiss = () => dismissFailedLike(like);
  if (outcome?.matched) return <MatchDialog match={{ ...person, ...outcome }} onClose={dismiss} />;

  const name = <Name of={person} />;
  const actions = (
    <Flex wrap="wrap" gap="2">
      {canRetry(like) && (
        <Button size="sm" disabled={retry.isPending} onClick={() => retry.mutate()}>
          {retry.isPending ? t('Sending…') : t('Try again')}
        </Button>
      )}
      <Button variant="outline" size="sm" onClick={dismiss}>
        {t('Dismiss')}
      </Button>
    </Flex>
  );
  if (outcome) {
    return (
      <Banner tone="success" action={actions}>
        {rich('Your like for {name} has been sent.', { name })}
      </Banner>
    );
  }
  return (
    <Banner action={actions}>
      <Box fontWeight="semibold">{rich('Your like for {name} could not be sent.', { name })}</Box>
      {messageOf(error, t('Check your connection and try again.'))}
      {note?.comment && (
        <MemberText mt="1" color="fg">
          {note.comment}
        </MemberText>
      )}
    </Banner>
  );
}

export function FailedLikes() {
  return useFailedLikes().likes.map((like) => (
    <FailedLikeBanner key={like.person.id} like={like} />
  ));
}
