import { chakra } from '@chakra-ui/react';

const control = {
  width: 'full',
  minW: 0,
  minH: '12',
  px: '4',
  bg: 'bg.panel',
  color: 'fg',
  // Below 16 px, iOS zooms the page when a field takes focus.
  fontSize: 'md',
  borderWidth: '1px',
  borderColor: 'border.strong',
  borderRadius: 'md',
  _focusVisible: { outlineOffset: '-1px' },
  '&[aria-invalid=true]': { borderColor: 'danger' },
  _disabled: { opacity: 0.6 },
};

export const Input = chakra('input', { base: control });

export const Textarea = chakra('textarea', { base: { ...control, display: 'block', py: '3' } });

/** The browser's own list, which is the best one on a phone. */
export const Select = chakra('select', {
  base: {
    ...control,
    appearance: 'none',
    pe: '9',
    cursor: 'pointer',
    textOverflow: 'ellipsis',
    backgroundImage: `url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='m4 6 4 4 4-4' fill='none' stroke='%23918273' stroke-width='1.6'/%3E%3C/svg%3E")`,
    backgroundRepeat: 'no-repeat',
    backgroundSize: '16px',
    backgroundPosition: 'right 13px center',
    _rtl: { backgroundPosition: 'left 13px center' },
  },
});
