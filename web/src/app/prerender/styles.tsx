// Emotion's server rendering puts a <style> before each element that needs one. Gathered in the
// head, they cost the browser one pass over the page instead of one each.
import { ChakraProvider } from '@chakra-ui/react';
import { renderToString } from 'react-dom/server';
import { createFullTheme } from '@/theme/system';

const STYLE = /<style data-emotion="(css|css-global) ([^"]*)">(.*?)<\/style>/gs;

export function globalStyles(): string {
  const html = renderToString(<ChakraProvider value={createFullTheme()}>{null}</ChakraProvider>);
  return `<style>${[...html.matchAll(STYLE)].map(([, , , css]) => css).join('')}</style>`;
}

/** The ids tell Emotion in the browser which rules it need not insert again. */
export function hoistStyles(html: string): { styles: string; body: string } {
  const found = [...html.matchAll(STYLE)].filter(([, kind]) => kind === 'css');
  const ids = found.map(([, , id]) => id).join(' ');
  const rules = found.map(([, , , css]) => css).join('');
  return {
    styles: `<style data-emotion="css ${ids}" data-s>${rules}</style>`,
    body: html.replace(STYLE, ''),
  };
}
