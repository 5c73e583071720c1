import { Box, chakra, Flex, Stack } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { lazy, useState } from 'react';
import type { Place } from '@shared/api/site';
import { t } from '@shared/i18n/translate';
import { type Point, borderPoint } from '@shared/points';
import { LazyPart } from '@/components/lazy-part';
import { Banner } from '@/components/ui/banner';
import { Loading } from '@/components/ui/states';
import { apiQuery } from '@/lib/queries';
import { GpsButton, type GpsMessages } from './gps-button';
import { type ChosenPoint, DECIMALS, tidyPoint } from './point';
import { TownSearch } from './town-search';

const PickerMap = lazy(async () => ({ default: (await import('./picker-map')).PickerMap }));

function ChosenPlace({ point }: { point: ChosenPoint }) {
  const nearest = useQuery({
    ...apiQuery('GET /v1/places/nearest', { query: borderPoint(point) }),
    enabled: point.town === undefined,
    staleTime: Infinity,
  });
  const town = point.town ?? nearest.data?.town;
  return (
    <>
      <chakra.strong color="fg">{town ?? t('Your location')}</chakra.strong>{' '}
      <chakra.span dir="ltr" display="inline-block">
        {point.lat.toFixed(DECIMALS)}, {point.lon.toFixed(DECIMALS)}
      </chakra.span>
    </>
  );
}

interface Props {
  point: ChosenPoint | null;
  radiusKm: number | null;
  error?: string;
  gpsMessages: GpsMessages;
  /** What is typed in the town search and not yet picked. */
  unpicked: string;
  onType: (text: string) => void;
  onChange: (point: ChosenPoint) => void;
}

export function LocationPicker(props: Props) {
  const { point, radiusKm, error, gpsMessages, unpicked, onType, onChange } = props;
  const [gpsError, setGpsError] = useState<string>();
  const [picked, setPicked] = useState<Place>();
  function choose(chosen: Point, place?: Place) {
    setGpsError(undefined);
    setPicked(place);
    onChange({ ...tidyPoint(chosen), town: place?.name });
  }

  return (
    <Stack gap="3" data-field="location" borderRadius="md">
      <TownSearch
        label={t('Where do you want to date?')}
        error={error}
        picked={picked}
        typed={unpicked}
        onType={(text) => {
          setPicked(undefined);
          onType(text);
        }}
        onPick={(place) => choose(place, place)}
      />
      <Box
        h="18rem"
        overflow="hidden"
        isolation="isolate"
        borderWidth="1px"
        borderRadius="lg"
        bg="bg.subtle"
      >
        <LazyPart fallback={<Loading>{t('Loading the map…')}</Loading>}>
          <PickerMap point={point} radiusKm={radiusKm} onPick={choose} />
        </LazyPart>
      </Box>
      <Flex wrap="wrap" align="center" justify="space-between" gap="3">
        <Box role="status" fontSize="sm" color="fg.muted">
          {point ? <ChosenPlace point={point} /> : t('Or tap the map.')}
        </Box>
        <GpsButton messages={gpsMessages} onFound={choose} onError={setGpsError} />
      </Flex>
      {gpsError && <Banner>{gpsError}</Banner>}
      <chakra.p fontSize="xs" color="fg.muted">
        {t('Others see only your town and a rough distance. Town names from GeoNames (CC BY 4.0).')}
      </chakra.p>
    </Stack>
  );
}
