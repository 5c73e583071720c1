import { defineGlobalStyles } from '@chakra-ui/react';

export const globalCss = /* @__PURE__ */ defineGlobalStyles({
  html: {
    bg: 'bg',
    color: 'fg',
    fontFamily: 'body',
    lineHeight: '1.55',
    overflowWrap: 'break-word',
    // Keeps a focused control clear of the sticky bars.
    scrollPaddingBlock: { base: '1rem 11rem', md: '5.5rem 7rem' },
  },
  '*': { borderColor: 'border' },
  // Chakra's reset sets it on every element, so none would take its parent's.
  'body *': { overflowWrap: 'inherit' },
  '*:focus-visible': { outline: '2px solid {colors.accent}', outlineOffset: '2px' },
  '*::placeholder': { color: 'fg.muted', opacity: 0.85 },
  '*::selection': { bg: 'accent.soft' },
  '*, *::before, *::after': {
    _motionReduce: { animation: 'none !important', transition: 'none !important' },
  },
  'html:has(dialog[open])': { overflow: 'hidden' },
  // A member who opens / gets the prerendered landing page first, and should not see it flash.
  'html[data-session] #root[data-prerendered]': { visibility: 'hidden' },
  // Icons that point the way of reading.
  '.onward:dir(rtl)': { scale: '-1 1' },
  // An empty field has no direction of its own.
  '[dir=auto]:placeholder-shown': { direction: 'inherit' },
  // Arabic letters join, and stand taller and deeper than Latin ones.
  ':lang(ar)': { letterSpacing: '0 !important' },
  ':is(h1, h2, h3):lang(ar)': { lineHeight: '1.35 !important' },
  ':is(h1, h2, h3):lang(de)': { hyphens: 'auto', hyphenateLimitChars: '13 5 5' },
});
