import { Stack } from '@chakra-ui/react';
import { ListChecks, Pencil, RotateCcw, ShieldCheck } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { t } from '@shared/i18n/translate';
import { RedoOnboardingDialog } from '@/components/redo-onboarding-dialog';
import { Button, LinkButton } from '@/components/ui/button';
import { HomeCard } from './home-card';

const row = {
  variant: 'ghost',
  justifyContent: 'flex-start',
  textAlign: 'start',
  gap: '3',
  px: '3',
  borderRadius: 'md',
  fontWeight: 'medium',
} as const;

export function QuickActions({ completed }: { completed: boolean | undefined }) {
  const navigate = useNavigate();
  const [isAsking, setAsking] = useState(false);
  return (
    <HomeCard title={t('Quick actions')}>
      <Stack gap="0" mx="-3" my="-2" css={{ '& svg': { color: 'accent' } }}>
        {completed === false && (
          <LinkButton {...row} to="/onboarding">
            <ListChecks /> {t('Continue onboarding')}
          </LinkButton>
        )}
        <LinkButton {...row} to="/profile">
          <Pencil /> {t('Edit profile')}
        </LinkButton>
        <Button {...row} onClick={() => setAsking(true)}>
          <RotateCcw /> {t('Re-do onboarding')}
        </Button>
        <LinkButton {...row} to="/standing">
          <ShieldCheck /> {t('Reports and warnings')}
        </LinkButton>
      </Stack>
      {isAsking && (
        <RedoOnboardingDialog
          onRestarted={() => navigate('/onboarding')}
          onClose={() => setAsking(false)}
        />
      )}
    </HomeCard>
  );
}
