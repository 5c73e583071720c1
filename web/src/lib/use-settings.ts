import { useMutation, useQuery } from '@tanstack/react-query';
import type { Settings } from '@shared/api/settings';
import { api } from './api';
import { apiQuery, queryClient, refetch } from './queries';

export const settingsQuery = { ...apiQuery('GET /v1/account/settings'), staleTime: 60_000 };

/** The member's settings, showing a change at once and taking it back if the save fails. */
export function useSettings() {
  const query = useQuery(settingsQuery);
  const save = useMutation({
    scope: { id: 'settings' },
    mutationFn: (body: Partial<Settings>) => api('PUT /v1/account/settings', { body }),
    onSuccess(saved) {
      queryClient.setQueryData(settingsQuery.queryKey, saved);
      void refetch('GET /v1/profiles/me');
    },
  });
  return {
    query,
    settings: query.data && { ...query.data, ...(save.isPending && save.variables) },
    change: save.mutate,
    error: save.error,
  };
}
