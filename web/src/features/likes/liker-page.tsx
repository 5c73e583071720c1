import { Flex } from '@chakra-ui/react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { ArrowLeft, Heart, UserRoundX, X } from 'lucide-react';
import { useState } from 'react';
import { Navigate, useNavigate } from 'react-router-dom';
import { t } from '@shared/i18n/translate';
import type { LikedPart } from '@shared/schemas/profile-views';
import { LikeDialog } from '@/components/likes/like-dialog';
import { MatchDialog } from '@/components/likes/match-dialog';
import { type Decision, type LikeOutcome, sendDecision } from '@/components/likes/send-decision';
import { ProfileCard } from '@/components/profile-card/profile-card';
import { SafetyActions } from '@/components/profile-card/safety-actions';
import { Banner } from '@/components/ui/banner';
import { BottomBar } from '@/components/ui/bottom-bar';
import { Button, LinkButton } from '@/components/ui/button';
import { Page } from '@/components/ui/page';
import { Empty, Failure, Loading } from '@/components/ui/states';
import { Column } from '@/components/ui/surfaces';
import { ApiError, messageOf } from '@/lib/api-error';
import { apiQuery } from '@/lib/queries';
import { useIsMounted } from '@/lib/use-is-mounted';

const wide = { size: 'lg', flex: '1', px: '3', maxW: '12rem', minH: '52px' } as const;

/** The whole card of someone on the list, to answer. */
export function LikerPage({ id }: { id: number }) {
  const navigate = useNavigate();
  const query = useQuery({
    ...apiQuery('GET /v1/profiles/public/:id', { params: { id } }),
    staleTime: 0,
    gcTime: 0,
  });
  const [part, setPart] = useState<LikedPart>();
  const [match, setMatch] = useState<LikeOutcome>();
  const toList = () => void navigate('/likes', { replace: true });
  const isMounted = useIsMounted();
  function onDecided(outcome: LikeOutcome) {
    if (outcome.matched) setMatch(outcome);
    else if (isMounted()) toList();
  }
  const decide = useMutation({
    mutationFn: (decision: Decision) => sendDecision(decision, isMounted),
    onSuccess: onDecided,
  });

  const isRefused = query.error instanceof ApiError && !query.error.isTemporary;
  const liker = !isRefused && query.data?.liked_me ? query.data : undefined;
  if (liker?.match_id && !match) return <Navigate to={`/chat/${liker.match_id}`} replace />;
  return (
    <>
      <Page title={t('Likes you')} hideTitle maxW="62rem" py="3">
        <LinkButton to="/likes" variant="ghost" ms="-3" mb="2" px="3">
          <ArrowLeft className="onward" /> {t('All likes')}
        </LinkButton>
        {query.isPending && <Loading />}
        {query.error && !isRefused && !liker && (
          <Failure retry={query.refetch}>{t('Failed to load profile')}</Failure>
        )}
        {!liker && (isRefused || query.isSuccess) && (
          <Empty icon={<UserRoundX />} title={t('This like is no longer available.')} />
        )}
        {liker && (
          <ProfileCard
            profile={liker}
            onLike={setPart}
            onReported={(result) =>
              result === 'blocked' ? toList() : decide.mutate({ person: liker, like: false })
            }
            footer={
              <SafetyActions
                person={liker}
                media={liker.media}
                onDone={toList}
                onReported={() => decide.mutate({ person: liker, like: false })}
              />
            }
          />
        )}
      </Page>
      {liker && (
        <BottomBar py="2.5">
          <Column maxW="62rem">
            {decide.error && (
              <Banner mb="2.5">
                {t('Error: {error}', {
                  error: messageOf(
                    decide.error,
                    decide.variables.like ? t('Failed to like') : t('Failed to pass'),
                  ),
                })}
              </Banner>
            )}
            <Flex wrap="wrap" justify="center" gap="3">
              <Button
                {...wide}
                variant="outline"
                disabled={decide.isPending}
                onClick={() => decide.mutate({ person: liker, like: false })}
              >
                <X /> {t('verb|Pass')}
              </Button>
              <Button
                {...wide}
                disabled={decide.isPending}
                onClick={() => decide.mutate({ person: liker, like: true })}
              >
                <Heart fill="currentColor" /> {t('Like back')}
              </Button>
            </Flex>
          </Column>
        </BottomBar>
      )}
      {liker && part && (
        <LikeDialog
          person={liker}
          part={part}
          onLiked={onDecided}
          onClose={() => setPart(undefined)}
        />
      )}
      {liker && match && <MatchDialog match={{ ...liker, ...match }} onClose={toList} />}
    </>
  );
}
