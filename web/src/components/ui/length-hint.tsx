import { chakra } from '@chakra-ui/react';
import { characters } from '@shared/text';

export function LengthHint({ text, max }: { text: string; max: number }) {
  const length = [...characters(text.trim())].length;
  return (
    <chakra.span color={length > max ? 'danger' : undefined}>
      Up to {max} characters.{length > 0 && ` You have used ${length}.`}
    </chakra.span>
  );
}
