import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { t } from '@shared/i18n/translate';
import { Banner } from '@/components/ui/banner';
import { Switch } from '@/components/ui/switch';
import { api } from '@/lib/api';
import { messageOf } from '@/lib/api-error';
import { apiQuery, queryClient } from '@/lib/queries';

const watchQuery = apiQuery('GET /v1/matches/watch');

/** An undo or a wider filter has filled the feed before the member's eyes, so no mail is owed. */
export function useCancelNewPeopleEmail(hasSomeone: boolean): void {
  useEffect(() => {
    if (!hasSomeone || !queryClient.getQueryData(watchQuery.queryKey)?.watching) return;
    queryClient.removeQueries(watchQuery);
    api('PUT /v1/matches/watch', { body: { watching: false } }).catch(() => undefined);
  }, [hasSomeone]);
}

export function NewPeopleEmailSwitch() {
  const stored = useQuery(watchQuery).data;
  const [unsaved, setUnsaved] = useState<boolean>();
  const save = useMutation({
    scope: { id: 'watch' },
    mutationFn: (watching: boolean) => api('PUT /v1/matches/watch', { body: { watching } }),
    onSuccess: (saved) => queryClient.setQueryData(watchQuery.queryKey, saved),
  });
  return (
    <>
      <Switch
        label={t('Email me when someone new fits')}
        hint={t('We will send one email, then turn this off.')}
        checked={unsaved ?? stored?.watching ?? false}
        onChange={(on) => {
          setUnsaved(on);
          save.mutate(on, { onSettled: () => setUnsaved(undefined) });
        }}
      />
      {save.error && <Banner>{messageOf(save.error, t('Could not save changes'))}</Banner>}
    </>
  );
}
