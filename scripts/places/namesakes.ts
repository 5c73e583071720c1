import { wordsOf } from '../../functions/src/members/places/towns';
import type { SourceTown } from './sources';

const WELL_KNOWN = 20_000;

function groupBy(towns: SourceTown[], keyOf: (town: SourceTown) => string): SourceTown[][] {
  const groups = new Map<string, SourceTown[]>();
  for (const town of towns) groups.set(keyOf(town), [...(groups.get(keyOf(town)) ?? []), town]);
  return [...groups.values()];
}

/** How a row of the search reads. A US state is always named. */
const labelOf = ({ name, county, country, state }: SourceTown) =>
  [wordsOf(name).join(''), county, country, country === 'US' && state].join();

const namesakesAmong = (towns: SourceTown[]) =>
  groupBy(towns, labelOf).filter((group) => group.length > 1);

function landmarkFor(town: SourceTown, cities: SourceTown[]): string | undefined {
  const across = Math.cos((town.lat * Math.PI) / 180);
  const away = ({ lat, lon }: SourceTown) => Math.hypot(lat - town.lat, (lon - town.lon) * across);
  const others = cities.filter(
    ({ country, name }) => country === town.country && name !== town.name,
  );
  return others.sort((a, b) => away(a) - away(b))[0]?.name;
}

/** Gives namesakes their county, then a city nearby. Of those still alike, the largest stays. */
export function tellApart(all: SourceTown[]): SourceTown[] {
  const towns = all.toSorted((a, b) => b.population - a.population);
  for (const town of namesakesAmong(towns).flat()) {
    const parts = new Set([town.countyName, town.country === 'US' ? '' : town.stateName]);
    town.county = [...parts].filter((part) => part && !part.includes(town.name)).join(', ');
  }
  const cities = towns.filter(({ population }) => population >= WELL_KNOWN);
  for (const town of namesakesAmong(towns).flatMap((group) => group.slice(1))) {
    const landmark = landmarkFor(town, cities);
    town.county = [landmark && `near ${landmark}`, town.county].filter(Boolean).join(', ');
  }
  const distinct = groupBy(towns, labelOf).flatMap((group) => group.slice(0, 1));

  // A town's point is how a saved location names it, so no two may share one.
  for (const group of groupBy(distinct, ({ lat, lon }) => `${lat},${lon}`)) {
    group.forEach((town, index) => (town.lat = Number((town.lat + index / 1e6).toFixed(6))));
  }
  return distinct;
}
