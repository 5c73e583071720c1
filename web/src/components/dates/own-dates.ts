import { apiQuery } from '@/lib/queries';

export const ownDatesQuery = { ...apiQuery('GET /v1/dates'), staleTime: 0, gcTime: 0 };
