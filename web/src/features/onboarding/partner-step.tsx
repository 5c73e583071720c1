import { Box } from '@chakra-ui/react';
import { useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { t } from '@shared/i18n/translate';
import type { Path } from '@shared/onboarding';
import { CircleSize } from '@/components/circle/circle-size';
import { FilterImpactChart } from '@/components/circle/filter-impact';
import { isEmptyCircle } from '@/components/circle/use-circle';
import { FilterFields } from '@/components/profile-form/filter-fields';
import type { FormValues } from '@/components/profile-form/form-values';
import { useFormCircle } from '@/components/profile-form/use-form-circle';
import { Panel } from '@/components/ui/surfaces';
import { isDealbreakerOn, QUESTION_KEYS } from '@shared/questions';

const COUNT_DEBOUNCE_MS = 300;

function CirclePanel() {
  const { circle, relax } = useFormCircle('match-minimum', COUNT_DEBOUNCE_MS);
  return (
    <Panel display="grid" gap="4" bg={isEmptyCircle(circle) ? 'warning.soft' : undefined}>
      <Box fontSize="lg">
        <CircleSize circle={circle} calculating={t('Calculating…')} />
      </Box>
      <FilterImpactChart circle={circle} onRelax={relax} />
    </Panel>
  );
}

export function PartnerStep({ path }: { path: Path }) {
  const { getValues } = useFormContext<FormValues>();
  // Someone who comes through again on a shorter path still sees, and keeps, what they had set.
  const [earlier] = useState(() => structuredClone(getValues('filters')));
  return (
    <>
      <FilterFields
        crossedAges="match-minimum"
        dealbreakers={QUESTION_KEYS.filter(
          (key) => isDealbreakerOn(path, key) || earlier.dealbreakers[key].length > 0,
        )}
        withHeight={path === 'long' || Boolean(earlier.height_min_cm || earlier.height_max_cm)}
      />
      <CirclePanel />
    </>
  );
}
