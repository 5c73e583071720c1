import {
  createSystem,
  defaultBaseConfig,
  defineConfig,
  type SystemContext,
} from '@chakra-ui/react';
import { globalCss } from './global-styles';
import { semanticTokens, tokens } from './tokens';

const heading = (fontSize: string, lineHeight: string, letterSpacing: string) => ({
  value: {
    fontFamily: 'heading',
    fontWeight: '500',
    fontSize,
    lineHeight,
    letterSpacing,
    overflowWrap: 'anywhere',
  },
});

// Built on the base config: Chakra's default theme alone would take the landing page's script
// budget. Each component in components/ui carries its own recipe instead.
const config = defineConfig({
  cssVarsRoot: ':root',
  conditions: {
    dark: '@media (prefers-color-scheme: dark)',
    // By the element's own direction, since the staff console stays left to right.
    rtl: '&:dir(rtl)',
  },
  theme: {
    breakpoints: { sm: '480px', md: '768px', lg: '1024px' },
    tokens,
    semanticTokens,
    textStyles: {
      hero: heading('clamp(2.5rem, 1.4rem + 4.6vw, 4.5rem)', '1.02', '-0.03em'),
      title: heading('clamp(1.875rem, 1.5rem + 1.5vw, 2.625rem)', '1.1', '-0.02em'),
      section: heading('1.5rem', '1.2', '-0.015em'),
      card: heading('1.1875rem', '1.25', '-0.01em'),
      eyebrow: {
        value: {
          fontSize: '0.75rem',
          fontWeight: '700',
          letterSpacing: '0.09em',
          textTransform: 'uppercase',
        },
      },
    },
    keyframes: {
      arrive: { from: { opacity: '0', translate: '0 8px' } },
      spin: { to: { rotate: '360deg' } },
      highlight: {
        '25%, 75%': { boxShadow: '0 0 0 4px var(--chakra-colors-accent)' },
        '50%': { boxShadow: '0 0 0 0 transparent' },
      },
      pulse: { '25%, 75%': { opacity: '1' }, '50%': { opacity: '0' } },
      burst: {
        '0%': { opacity: '1', translate: '0 0', scale: '0.4' },
        '70%': { opacity: '1' },
        '100%': { opacity: '0', translate: 'var(--x) var(--y)', scale: '1.3' },
      },
    },
  },
});

export const createFullTheme = () =>
  createSystem(defaultBaseConfig, { ...config, preflight: true, globalCss });

/** Built pages carry the reset and the global styles as plain CSS, which spares each load working them out. */
export function createTheme(): SystemContext {
  if (import.meta.env.DEV) return createFullTheme();
  return createSystem(defaultBaseConfig, { ...config, preflight: false });
}
