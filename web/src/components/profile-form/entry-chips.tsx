import { chakra, Flex } from '@chakra-ui/react';
import { Plus, X } from 'lucide-react';
import { msg } from '@shared/i18n/translate';
import { Button } from '@/components/ui/button';
import { Inline } from '@/components/ui/member-text';
import { rich } from '@/lib/rich';

interface Props {
  label: string;
  /** A tap on one of these removes it, and otherwise adds it. */
  areChosen?: boolean;
  entries: string[];
  nameOf?: (entry: string) => string;
  onTap: (entry: string) => void;
}

export function EntryChips({ label, areChosen, entries, nameOf = String, onTap }: Props) {
  if (entries.length === 0) return null;
  const action = areChosen
    ? msg('<unseen>Remove </unseen>{entry}')
    : msg('<unseen>Add </unseen>{entry}');
  return (
    <Flex role="group" aria-label={label} wrap="wrap" gap="2">
      {entries.map((entry) => (
        <Button
          key={entry}
          variant="outline"
          gap="1.5"
          px="3"
          py="1"
          borderRadius="xl"
          fontSize="sm"
          fontWeight="medium"
          overflow="clip"
          {...(areChosen
            ? { bg: 'accent.soft', borderColor: 'accent' }
            : { borderColor: 'border' })}
          // The focus stays in the field, so that half a word is not added and a keyboard stays up.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onTap(entry)}
        >
          {!areChosen && <Plus />}
          {rich(action, {
            unseen: <chakra.span srOnly />,
            entry: <Inline>{nameOf(entry)}</Inline>,
          })}
          {areChosen && <X />}
        </Button>
      ))}
    </Flex>
  );
}
