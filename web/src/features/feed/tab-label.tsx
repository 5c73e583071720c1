import { chakra } from '@chakra-ui/react';
import { currentLanguage } from '@shared/i18n/translate';

/**
 * Wraps only at one space near its middle, so that no tab takes three lines on a phone. A
 * translation may be too long for that, and wraps freely.
 */
export function TabLabel({ children: text }: { children: string }) {
  const space = text.indexOf(' ', Math.floor(text.length / 2) - 1);
  if (space < 0 || currentLanguage() !== 'en') return text;
  return (
    <span>
      <chakra.span whiteSpace="nowrap">{text.slice(0, space)}</chakra.span>{' '}
      <chakra.span whiteSpace="nowrap">{text.slice(space + 1)}</chakra.span>
    </span>
  );
}
