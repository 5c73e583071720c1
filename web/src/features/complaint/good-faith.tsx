import { chakra } from '@chakra-ui/react';
import { useId } from 'react';
import { t } from '@shared/i18n/translate';

interface Props {
  checked: boolean;
  error: string | undefined;
  onChange: (checked: boolean) => void;
}

export function GoodFaith({ checked, error, onChange }: Props) {
  const errorId = useId();
  return (
    <div>
      <chakra.label display="flex" gap="3" cursor="pointer">
        <chakra.input
          type="checkbox"
          required
          boxSize="24px"
          flexShrink={0}
          accentColor="accent"
          aria-invalid={Boolean(error)}
          aria-describedby={error && errorId}
          checked={checked}
          onChange={({ target }) => onChange(target.checked)}
        />
        {t('I believe in good faith that this complaint is accurate and complete.')}
      </chakra.label>
      {error && (
        <chakra.p id={errorId} mt="1.5" fontSize="sm" color="danger">
          {error}
        </chakra.p>
      )}
    </div>
  );
}
