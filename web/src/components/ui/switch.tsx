import { chakra } from '@chakra-ui/react';
import { type ReactNode, useId } from 'react';

const Track = chakra('input', {
  base: {
    appearance: 'none',
    flexShrink: 0,
    width: '48px',
    height: '28px',
    p: '1',
    bg: 'border.strong',
    borderRadius: 'full',
    cursor: 'pointer',
    transition: 'background-color 0.15s',
    _before: {
      content: '""',
      display: 'block',
      boxSize: '20px',
      bg: 'bg.panel',
      borderRadius: 'full',
      transition: 'margin 0.15s',
    },
    _checked: { bg: 'accent', _before: { ms: '20px' } },
    _disabled: { opacity: 0.5, cursor: 'not-allowed' },
  },
});

interface Props {
  label: string;
  hint?: ReactNode;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, hint, checked, disabled, onChange }: Props) {
  const id = useId();
  return (
    <chakra.label display="flex" alignItems="center" gap="5" minH="11" cursor="pointer">
      <chakra.span flex="1" minW={0}>
        <chakra.span id={`${id}-label`} display="block" fontWeight="semibold">
          {label}
        </chakra.span>
        <chakra.span id={`${id}-hint`} display="block" fontSize="sm" color="fg.muted">
          {hint}
        </chakra.span>
      </chakra.span>
      <Track
        type="checkbox"
        role="switch"
        aria-labelledby={`${id}-label`}
        aria-describedby={`${id}-hint`}
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
    </chakra.label>
  );
}
