import { route } from '../platform/http/route';
import { roughPoint } from '../profiles/profile';
import { nearestTown } from './nearest-town';
import { searchTowns } from './search-towns';

export const placeRoutes = [
  route('GET /v1/places', ({ query }) => searchTowns(query.q)),
  route('GET /v1/places/nearest', ({ query }) => ({ town: nearestTown(roughPoint(query)) })),
];
