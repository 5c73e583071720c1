import { Stack } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import { ListChecks, Pencil, RotateCcw, ShieldCheck } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import { Button, LinkButton } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { messageOf } from '@/lib/api-error';
import { restartOnboarding } from '@/lib/restart-onboarding';
import { HomeCard } from './home-card';

const row = {
  variant: 'ghost',
  justifyContent: 'flex-start',
  gap: '3',
  px: '3',
  borderRadius: 'md',
  fontWeight: 'medium',
} as const;

export function QuickActions({ completed }: { completed: boolean | undefined }) {
  const navigate = useNavigate();
  const restart = useMutation({
    mutationFn: restartOnboarding,
    onSuccess: () => navigate('/onboarding'),
  });
  return (
    <HomeCard title="Quick actions">
      <Stack gap="0" mx="-3" my="-2" css={{ '& svg': { color: 'accent' } }}>
        {completed === false && (
          <LinkButton {...row} to="/onboarding">
            <ListChecks /> Continue onboarding
          </LinkButton>
        )}
        <LinkButton {...row} to="/profile">
          <Pencil /> Edit profile
        </LinkButton>
        <Button {...row} disabled={restart.isPending} onClick={() => restart.mutate()}>
          <RotateCcw /> Re-do onboarding
        </Button>
        <LinkButton {...row} to="/standing">
          <ShieldCheck /> Reports and warnings
        </LinkButton>
      </Stack>
      {restart.error && <Notice>{messageOf(restart.error, 'Failed to load')}</Notice>}
    </HomeCard>
  );
}
