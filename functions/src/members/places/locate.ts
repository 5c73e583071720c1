import { distanceBetween } from 'geofire-common';
import { borderPoint, type Point, roughPoint } from '../../shared/points';
import { countryAt } from './borders';
import { type Town, townsInCell } from './towns';

/** The first is nearly always enough, and wider than any town. */
const REACHES_KM = [40, 150];
const KM_PER_DEGREE = 111;
const CITY = 100_000;
const PEOPLE_PER_KM2 = 6000;

function townsWithin(point: Point, km: number): { town: Town; km: number }[] {
  const north = km / KM_PER_DEGREE;
  const east = Math.min(179, north / Math.cos((point.lat * Math.PI) / 180));
  const found: Town[] = [];
  for (let lat = Math.floor(point.lat - north); lat <= point.lat + north; lat++) {
    for (let lon = Math.floor(point.lon - east); lon <= point.lon + east; lon++) {
      found.push(...townsInCell({ lat, lon }));
    }
  }
  return found
    .map((town) => ({ town, km: distanceBetween([point.lat, point.lon], [town.lat, town.lon]) }))
    .filter((each) => each.km <= km);
}

/**
 * The largest town whose built-up area covers the point, else the one whose edge is nearest. So a
 * point in Westminster is in London, which is also less revealing.
 */
function surroundingTown(point: Point): Town | undefined {
  const country = countryAt(borderPoint(point));
  for (const reach of REACHES_KM) {
    const ranked = townsWithin(roughPoint(point), reach)
      .filter(({ town }) => !town.isDistrict)
      .filter(({ town }) => !country || town.country === country || town.mappedIn === country)
      .map(({ town, km }) => {
        const radius = Math.sqrt(town.population / PEOPLE_PER_KM2 / Math.PI);
        return { town, beyondEdge: Math.max(0, km - radius) };
      })
      .sort((a, b) => a.beyondEdge - b.beyondEdge || b.town.population - a.town.population);
    const [first] = ranked;
    // A city across a state line is a neighbour and no district, as Newark is of New York.
    const neighbour = ranked.find(
      ({ town, beyondEdge }) =>
        beyondEdge === 0 && town.population >= CITY && town.state !== first?.town.state,
    );
    if (first) return (neighbour ?? first).town;
  }
  return undefined;
}

/** The zone that ships keep. Its sign is the reverse of the offset's. */
function zoneAtSea({ lon }: Point): string {
  const hours = Math.round(lon / 15);
  return `Etc/GMT${hours > 0 ? '-' : '+'}${Math.abs(hours)}`;
}

/** There is none far out at sea or in the wild. A town's own point, from the search, names it. */
export const townOf = (point: Point): Town | undefined =>
  townsInCell(point).find(({ lat, lon }) => lat === point.lat && lon === point.lon) ??
  surroundingTown(point);

/** The same for all points of one town, and different for a town of the same name. */
export function townKey(point: Point): string | null {
  const town = townOf(point);
  return town ? [town.name, town.county, town.state, town.country].join('/') : null;
}

export function locate(point: Point): { town: string | null; time_zone: string } {
  const town = townOf(point);
  return { town: town?.name ?? null, time_zone: town?.timeZone ?? zoneAtSea(point) };
}
