import { createRequire } from 'node:module';
import { fromRoot } from '../../local/paths';

type LatLon = [lat: number, lon: number];

/** The server's own copy of geofire-common. */
export const geofire = createRequire(fromRoot('functions/package.json'))('geofire-common') as {
  geohashForLocation: (point: LatLon) => string;
  geohashQueryBounds: (centre: LatLon, metres: number) => [start: string, end: string][];
};
