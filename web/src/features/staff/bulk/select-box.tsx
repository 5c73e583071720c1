import { chakra, type HTMLChakraProps } from '@chakra-ui/react';

interface Props extends Omit<HTMLChakraProps<'label'>, 'onToggle'> {
  label: string;
  checked: boolean;
  /** `range`: Shift was held. */
  onToggle: (range: boolean) => void;
}

const Target = chakra('label', {
  base: {
    display: 'grid',
    placeItems: 'center',
    boxSize: '8',
    flexShrink: 0,
    cursor: 'pointer',
    userSelect: 'none',
    '@media (pointer: coarse)': { boxSize: '11' },
    '& input': { boxSize: '5', accentColor: 'accent', cursor: 'pointer' },
  },
});

export function SelectBox({ label, checked, onToggle, ...target }: Props) {
  return (
    <Target {...target}>
      <input
        type="checkbox"
        aria-label={label}
        checked={checked}
        onChange={({ nativeEvent }) =>
          onToggle(nativeEvent instanceof MouseEvent && nativeEvent.shiftKey)
        }
      />
    </Target>
  );
}
