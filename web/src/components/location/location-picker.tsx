import { Box, chakra, Flex, Stack } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense, useState } from 'react';
import { Notice } from '@/components/ui/notice';
import { Loading } from '@/components/ui/states';
import { apiQuery } from '@/lib/queries';
import { GpsButton, type GpsMessages } from './gps-button';
import { DECIMALS, type Point, tidyPoint } from './point';
import { TownSearch } from './town-search';

const PickerMap = lazy(async () => ({ default: (await import('./picker-map')).PickerMap }));

function ChosenPlace({ point }: { point: Point }) {
  const query = { lat: Math.round(point.lat * 100) / 100, lon: Math.round(point.lon * 100) / 100 };
  const town = useQuery({ ...apiQuery('GET /v1/places/nearest', { query }), staleTime: Infinity })
    .data?.town;
  return (
    <>
      <chakra.strong color="fg">{town ?? 'Your location'}</chakra.strong>{' '}
      <chakra.span whiteSpace="nowrap">
        {point.lat.toFixed(DECIMALS)}, {point.lon.toFixed(DECIMALS)}
      </chakra.span>
    </>
  );
}

interface Props {
  point: Point | null;
  radiusKm: number | null;
  error?: string;
  gpsMessages: GpsMessages;
  onChange: (point: Point) => void;
}

export function LocationPicker({ point, radiusKm, error, gpsMessages, onChange }: Props) {
  const [gpsError, setGpsError] = useState<string>();
  function choose(chosen: Point) {
    setGpsError(undefined);
    onChange(tidyPoint(chosen));
  }

  return (
    <Stack gap="3" data-field="location" borderRadius="md">
      <TownSearch label="Where do you want to date?" error={error} onPick={choose} />
      <Box
        h="18rem"
        overflow="hidden"
        isolation="isolate"
        borderWidth="1px"
        borderRadius="lg"
        bg="bg.subtle"
      >
        <Suspense fallback={<Loading>Loading the map…</Loading>}>
          <PickerMap point={point} radiusKm={radiusKm} onPick={choose} />
        </Suspense>
      </Box>
      <Flex align="center" justify="space-between" gap="3">
        <Box role="status" fontSize="sm" color="fg.muted">
          {point ? <ChosenPlace point={point} /> : 'Or tap the map.'}
        </Box>
        <GpsButton messages={gpsMessages} onFound={choose} onError={setGpsError} />
      </Flex>
      {gpsError && <Notice>{gpsError}</Notice>}
      <chakra.p fontSize="xs" color="fg.muted">
        Others see only your town and a rough distance. Town names from GeoNames (CC BY 4.0).
      </chakra.p>
    </Stack>
  );
}
