import 'leaflet/dist/leaflet.css';
import { Box } from '@chakra-ui/react';
import { divIcon } from 'leaflet';
import { useEffect, useRef, useState } from 'react';
import { Circle, MapContainer, Marker, TileLayer, useMapEvents, ZoomControl } from 'react-leaflet';
import { community } from '@shared/community';
import { t } from '@shared/i18n/translate';
import { prefersReducedMotion } from '@/lib/motion';
import type { Point } from '@shared/points';
import { Coastlines } from './coastlines';

const TILES = import.meta.env.VITE_MAP_TILES ?? 'https://tile.openstreetmap.org/{z}/{x}/{y}.png';
const SOURCE = '<a href="https://www.openstreetmap.org/copyright">OpenStreetMap</a>';
const credit = () =>
  import.meta.env.VITE_MAP_CREDIT ?? t('© {source} contributors', { source: SOURCE });

const SET_ZOOM = 11;
/** Coastlines alone say nothing at street level. */
const COASTLINE_ZOOM = 5;
const RADIUS_STYLE = { color: '#2f8f4e', weight: 2, fillOpacity: 0.12, interactive: false };

const pin = divIcon({
  className: '',
  iconSize: [28, 36],
  iconAnchor: [14, 36],
  html: `<svg viewBox="0 0 28 36" aria-hidden="true"><path d="M14 35C6 25 1 20 1 14a13 13 0 0 1 26 0c0 6-5 11-13 21z" fill="${community.colours.light.accent}" stroke="#fff" stroke-width="2"/><circle cx="14" cy="14" r="4.5" fill="#fff"/></svg>`,
});

// Leaflet's own sheet is outside Chakra's cascade layers, and would win without !important.
const mapStyles = {
  '& .leaflet-container': {
    height: '100%',
    bg: { base: '#d5e3e6 !important', _dark: '#1d2a30 !important' },
  },
  '& .leaflet-control-attribution': {
    bg: '#fff !important',
    pe: '3 !important',
    fontSize: '0.6875rem',
  },
  '& .leaflet-control-attribution a': { textDecoration: 'underline !important' },
  '& .leaflet-tile-pane': {
    _dark: { filter: 'invert(1) hue-rotate(180deg) brightness(0.9) saturate(0.6)' },
  },
  '& .coastline': { fill: 'bg.subtle', stroke: 'border.strong' },
};

interface Props {
  point: Point | null;
  radiusKm: number | null;
  onPick: (point: Point) => void;
}

function FollowPoint({ point, zoom, onPick }: Omit<Props, 'radiusKm'> & { zoom: number }) {
  const map = useMapEvents({ click: ({ latlng }) => onPick({ lat: latlng.lat, lon: latlng.lng }) });
  const { lat, lon } = point ?? {};
  const lastZoom = useRef(zoom);
  useEffect(() => {
    // Someone who has zoomed in further is placing the pin with care, and keeps their view.
    const next = zoom === lastZoom.current ? Math.max(map.getZoom(), zoom) : zoom;
    lastZoom.current = zoom;
    if (lat === undefined || lon === undefined) return;
    map.setView([lat, lon], next, { animate: prefersReducedMotion() ? false : undefined });
  }, [map, lat, lon, zoom]);
  return null;
}

export function PickerMap({ point, radiusKm, onPick }: Props) {
  const [tiles, setTiles] = useState({ someFailed: false, someLoaded: false });
  const position = point && { lat: point.lat, lng: point.lon };
  const note = (fact: keyof typeof tiles) => () =>
    setTiles((known) => (known[fact] ? known : { ...known, [fact]: true }));
  return (
    <Box role="group" aria-label={t('Map')} dir="ltr" h="full" css={mapStyles}>
      <MapContainer
        center={position ?? { lat: community.map.lat, lng: community.map.lon }}
        zoom={position ? SET_ZOOM : community.map.zoom}
        minZoom={1}
        scrollWheelZoom={false}
        zoomAnimation={false}
        zoomControl={false}
        worldCopyJump
      >
        <ZoomControl zoomInTitle={t('Zoom in')} zoomOutTitle={t('Zoom out')} />
        <TileLayer
          url={TILES}
          attribution={credit()}
          eventHandlers={{ tileerror: note('someFailed'), tileload: note('someLoaded') }}
        />
        {tiles.someFailed && <Coastlines />}
        {position && <Marker position={position} icon={pin} interactive={false} keyboard={false} />}
        {position && radiusKm !== null && (
          <Circle center={position} radius={radiusKm * 1000} pathOptions={RADIUS_STYLE} />
        )}
        <FollowPoint
          point={point}
          zoom={tiles.someFailed && !tiles.someLoaded ? COASTLINE_ZOOM : SET_ZOOM}
          onPick={onPick}
        />
      </MapContainer>
    </Box>
  );
}
