import { apiQuery } from '@/lib/queries';

export const verificationQuery = { ...apiQuery('GET /v1/verification'), staleTime: 0 };
