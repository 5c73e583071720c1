import { route } from '../../platform/http/route';
import { locate } from './locate';
import { searchTowns } from './search-towns';

export const placeRoutes = [
  route('GET /v1/places', ({ query }) => searchTowns(query.q)),
  route('GET /v1/places/nearest', ({ query }) => ({ town: locate(query).town })),
];
