import { Box } from '@chakra-ui/react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { dayIn } from '@shared/age';
import { t } from '@shared/i18n/translate';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Failure, Loading } from '@/components/ui/states';
import { api } from '@/lib/api';
import { messageOf } from '@/lib/api-error';
import { ownProfileQuery, queryClient } from '@/lib/queries';
import { formatCalendarDay, tripLabel } from '@/lib/trip-label';
import { TripForm } from './trip-form';

export function Travel() {
  const profile = useQuery(ownProfileQuery);
  const [now] = useState(() => new Date());
  const end = useMutation({
    mutationFn: () => api('DELETE /v1/profiles/me/trip'),
    onSuccess: (saved) => queryClient.setQueryData(ownProfileQuery.queryKey, saved),
  });

  if (profile.isPending) return <Loading />;
  if (!profile.data)
    return <Failure retry={profile.refetch}>{t('Failed to load profile')}</Failure>;
  const { trip, hidden_reason } = profile.data;
  if (hidden_reason === 'onboarding')
    return (
      <Box color="fg.muted">
        {t('You can add a trip once you have finished setting up your profile.')}
      </Box>
    );
  const today = dayIn(trip?.time_zone, now);
  if (!trip || (trip.until ?? trip.from) < today) return <TripForm />;

  const isVisit = trip.kind === 'visit';
  const isAhead = trip.from > today;
  const endLabel = isAhead ? t('Cancel trip') : t('End trip');
  const action = (
    <Button variant="outline" size="sm" disabled={end.isPending} onClick={() => end.mutate()}>
      {isVisit ? endLabel : t('Remove label')}
    </Button>
  );
  return (
    <>
      <Banner tone="accent" action={action}>
        <strong>{tripLabel(trip)}</strong>
        {isVisit && isAhead && (
          <Box fontSize="sm">{t('Starts on {date}.', { date: formatCalendarDay(trip.from) })}</Box>
        )}
      </Banner>
      {end.error && <Banner>{messageOf(end.error, t('Could not save changes'))}</Banner>}
    </>
  );
}
