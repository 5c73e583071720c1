import { chakra } from '@chakra-ui/react';
import { t } from '@shared/i18n/translate';
import { characters } from '@shared/text';

export function LengthHint({ text, max }: { text: string; max: number }) {
  const length = [...characters(text.trim())].length;
  return (
    <chakra.span color={length > max ? 'danger' : undefined}>
      {t('{max, plural, one {Up to # character.} other {Up to # characters.}}', { max })}
      {length > 0 && ` ${t('You have used {length}.', { length })}`}
    </chakra.span>
  );
}
