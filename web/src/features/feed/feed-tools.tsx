import { Flex } from '@chakra-ui/react';
import { SlidersHorizontal } from 'lucide-react';
import { lazy, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { t } from '@shared/i18n/translate';
import { LazyPart } from '@/components/lazy-part';
import { Button } from '@/components/ui/button';
import { Select } from '@/components/ui/controls';
import { useMe } from '@/lib/session/session';
import { readStored, writeStored } from '@/lib/storage';
import type { OwnProfile } from '@/lib/wire';
import { asOrder, chooseOrder } from './chosen-order';
import type { Feed } from './feed-store';

const FiltersDialog = lazy(async () => ({
  default: (await import('./filters-dialog')).FiltersDialog,
}));

const REOPEN = 'reopen-filters';
const reopenAfterReload = () => writeStored(REOPEN, '1', 'sessionStorage');

export function FeedTools({ feed, profile }: { feed: Feed; profile: OwnProfile | undefined }) {
  const { id } = useMe();
  const order = useStore(feed.store, (state) => state.order);
  const [isFiltering, setFiltering] = useState(() => readStored(REOPEN, 'sessionStorage') !== null);
  useEffect(() => writeStored(REOPEN, null, 'sessionStorage'), []);
  return (
    <Flex wrap="wrap" justify="space-between" align="center" gap="2" mb="1">
      <Select
        aria-label={t('sorting|Sort by')}
        width="auto"
        maxW="full"
        minH="11"
        ps="2.5"
        backgroundColor="transparent"
        borderColor="transparent"
        fontWeight="semibold"
        value={order}
        onChange={({ target }) => {
          chooseOrder(id, asOrder(target.value));
          feed.reload(asOrder(target.value));
        }}
      >
        <option value="recommended">{t('Recommended')}</option>
        <option value="score">{t('Most in common')}</option>
      </Select>
      <Button variant="ghost" px="3" onClick={() => setFiltering(true)}>
        <SlidersHorizontal /> {t('Filters')}
      </Button>
      <LazyPart onReload={reopenAfterReload}>
        {isFiltering && profile && (
          <FiltersDialog
            profile={profile}
            onSaved={() => feed.reload()}
            onClose={() => setFiltering(false)}
          />
        )}
      </LazyPart>
    </Flex>
  );
}
