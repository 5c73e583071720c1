import { useQuery } from '@tanstack/react-query';
import type { LatLngTuple } from 'leaflet';
import { Pane, Polygon } from 'react-leaflet';
import { feature } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';
import countriesUrl from 'world-atlas/countries-50m.json?url';
import { t } from '@shared/i18n/translate';

/** A ring that crosses the date line jumps by 360°, which would draw a band around the world. */
function withoutJumps(ring: number[][]): LatLngTuple[] {
  let previous = ring[0]?.[0] ?? 0;
  return ring.map(([lon = 0, lat = 0]) => {
    previous = lon + 360 * Math.round((previous - lon) / 360);
    return [lat, previous];
  });
}

async function loadLand(): Promise<LatLngTuple[][][]> {
  const world = (await (await fetch(countriesUrl)).json()) as Topology<{
    countries: GeometryCollection;
  }>;
  const polygons = feature(world, world.objects.countries).features.flatMap(({ geometry }) => {
    if (geometry.type === 'Polygon') return [geometry.coordinates];
    return geometry.type === 'MultiPolygon' ? geometry.coordinates : [];
  });
  return polygons.map((rings) => rings.map(withoutJumps));
}

/** Natural Earth's outlines, served by the site, under the tiles so that they show where none came. */
export function Coastlines() {
  const land = useQuery({ queryKey: ['coastlines'], queryFn: loadLand, staleTime: Infinity }).data;
  return (
    <Pane name="coastlines" style={{ zIndex: 150 }}>
      {land && (
        <Polygon
          positions={land}
          className="coastline"
          weight={0.8}
          fillOpacity={1}
          fillRule="nonzero"
          interactive={false}
          attribution={t('proper name|Natural Earth')}
        />
      )}
    </Pane>
  );
}
