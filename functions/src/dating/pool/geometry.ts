// Points are also held as unit vectors, whose straight-line distance (the chord) costs three
// multiplications and knows no date line or pole. geofire-common decides whatever is close.
import { distanceBetween } from 'geofire-common';
import type { Point } from '../../shared/points';

/** As in geofire-common. */
export const EARTH_RADIUS_KM = 6371;
const RADIANS = Math.PI / 180;

export function unitVector({ lat, lon }: Point) {
  const across = Math.cos(lat * RADIANS);
  return {
    x: across * Math.cos(lon * RADIANS),
    y: across * Math.sin(lon * RADIANS),
    z: Math.sin(lat * RADIANS),
  };
}

export function kmBetween(a: Point, b: Point): number {
  const km = distanceBetween([a.lat, a.lon], [b.lat, b.lon]);
  // Rounding makes its formula fail for some exactly opposite points.
  return Number.isNaN(km) ? Math.PI * EARTH_RADIUS_KM : km;
}

/** No chord is longer than 2, so a global radius gets a limit that none comes near. */
export function squaredChord(km: number | null): number {
  if (km === null || km >= Math.PI * EARTH_RADIUS_KM) return 5;
  return (2 * Math.sin(km / EARTH_RADIUS_KM / 2)) ** 2;
}

/** Within this of a limit, a squared chord proves nothing: over ten times float32's error. */
export const roundingMargin = (squared: number) => 2e-6 * Math.sqrt(squared) + 1e-12;
