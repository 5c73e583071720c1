import { Box, chakra } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { type KeyboardEvent, useId, useState } from 'react';
import type { Place } from '@shared/api/site';
import { t } from '@shared/i18n/translate';
import { Input } from '@/components/ui/controls';
import { Field } from '@/components/ui/field';
import { apiQuery } from '@/lib/queries';
import { useDebounced } from '@/lib/use-debounced';

const DEBOUNCE_MS = 200;

interface Props {
  label: string;
  error?: string;
  /** Typing takes the pick back, so that the field never shows one town and means another. */
  picked: Place | undefined;
  typed: string;
  onType: (text: string) => void;
  onPick: (place: Place) => void;
}

export function TownSearch({ label, error, picked, typed, onType, onPick }: Props) {
  const text = picked ? `${picked.name}, ${picked.region}` : typed;
  const [isOpen, setOpen] = useState(false);
  const [active, setActive] = useState(0);
  const listId = useId();
  const q = useDebounced(text.trim(), DEBOUNCE_MS);
  const search = useQuery({
    ...apiQuery('GET /v1/places', { query: { q } }),
    enabled: isOpen && q !== '',
    staleTime: Infinity,
  });
  const isCurrent = isOpen && q !== '' && q === text.trim();
  const places = (isCurrent && search.data) || [];

  function pick(place: Place) {
    setOpen(false);
    onPick(place);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    // Enter here chooses a town; it never submits the form around the field.
    if (step || event.key === 'Enter') event.preventDefault();
    if (step && places.length > 0) setActive((active + step + places.length) % places.length);
    if (step || event.key === 'Escape') setOpen(Boolean(step));
    if (event.key === 'Enter' && places[active]) pick(places[active]);
  }

  const nothingFound = isCurrent && search.data?.length === 0;
  const hint = (
    <span role="status">
      {nothingFound
        ? t('We could not find that town. Check the spelling, or try a larger town nearby.')
        : t('Type a name, then choose from the list.')}
    </span>
  );
  return (
    <Field
      label={label}
      hint={hint}
      error={isCurrent && search.isError ? t('The town search failed. Try again.') : error}
    >
      {(control) => (
        <Box position="relative">
          <Input
            {...control}
            role="combobox"
            dir="auto"
            autoComplete="off"
            placeholder={t('Town or city')}
            aria-autocomplete="list"
            aria-expanded={places.length > 0}
            aria-controls={listId}
            aria-activedescendant={places[active] && listId + active}
            value={text}
            onChange={(event) => {
              onType(event.target.value);
              setActive(0);
              setOpen(true);
            }}
            onKeyDown={onKeyDown}
            onFocus={() => setOpen(!picked)}
            onBlur={() => setOpen(false)}
          />
          <chakra.ul
            id={listId}
            role="listbox"
            aria-label={t('Towns')}
            hidden={places.length === 0}
            position="absolute"
            insetX="0"
            zIndex="25"
            mt="1"
            p="1"
            bg="bg.panel"
            borderWidth="1px"
            borderRadius="md"
            boxShadow="raised"
          >
            {places.map((place, index) => (
              <chakra.li
                key={`${place.lat},${place.lon},${place.name}`}
                id={listId + index}
                role="option"
                aria-selected={index === active}
                px="3"
                py="2.5"
                borderRadius="sm"
                cursor="pointer"
                _selected={{ bg: 'bg.subtle' }}
                onMouseEnter={() => setActive(index)}
                // Keeps the focus in the field, which would otherwise close the list first.
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => pick(place)}
              >
                <bdi>
                  {place.name}
                  <chakra.span color="fg.muted">, {place.region}</chakra.span>
                </bdi>
              </chakra.li>
            ))}
          </chakra.ul>
        </Box>
      )}
    </Field>
  );
}
