import { chakra } from '@chakra-ui/react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { BadgeCheck, Camera } from 'lucide-react';
import type { Verification } from '@shared/api/verification';
import { Button } from '@/components/ui/button';
import { ChoiceLabel } from '@/components/ui/chip';
import { MemberText } from '@/components/ui/member-text';
import { Notice } from '@/components/ui/notice';
import { Badge, Panel } from '@/components/ui/surfaces';
import { api } from '@/lib/api';
import { messageOf } from '@/lib/api-error';
import { apiQuery, ownProfileQuery, queryClient } from '@/lib/queries';

const verificationQuery = { ...apiQuery('GET /v1/verification'), staleTime: 0 };

async function sendSelfie(file: File): Promise<Verification> {
  const files = new FormData();
  files.set('file', await (await import('@/components/media/prepare-photo')).preparePhoto(file));
  return api('POST /v1/verification/selfie', { files });
}

export function VerificationPanel() {
  const isOnboarded = useQuery(ownProfileQuery).data?.hidden_reason !== 'onboarding';
  const { data, refetch } = useQuery(verificationQuery);
  const step = useMutation({
    mutationFn: (selfie?: File) =>
      selfie ? sendSelfie(selfie) : api('POST /v1/verification/pose'),
    onSuccess: (next) => queryClient.setQueryData(verificationQuery.queryKey, next),
    onError: () => refetch(),
  });
  if (!data || !isOnboarded) return null;
  const { status, pose, reason } = data;

  return (
    <Panel as="section" aria-label="Verification" display="flex" flexDirection="column" gap="4">
      <chakra.h2 textStyle="section">Verification</chakra.h2>
      {status === 'verified' && (
        <Badge tone="success" alignSelf="flex-start">
          <BadgeCheck /> Verified
        </Badge>
      )}
      <chakra.p color="fg.muted">
        {status === 'verified'
          ? 'You keep the badge while your primary photo is one of those that we checked.'
          : 'Earn a badge with a selfie in a pose that we pick. A moderator compares it with your photos, and it is then deleted. No other member sees it.'}
      </chakra.p>
      {status === 'rejected' && (
        <Notice tone="warning">
          We could not verify your last selfie. <MemberText>{reason}</MemberText>
        </Notice>
      )}
      {status === 'pending' && (
        <Notice tone="success">Your selfie is waiting for a moderator.</Notice>
      )}
      {status === 'posing' && (
        <>
          <Notice tone="accent" textStyle="card">
            {pose}
          </Notice>
          <ChoiceLabel
            display="flex"
            alignSelf="flex-start"
            alignItems="center"
            gap="2"
            minH="11"
            px="5"
            borderRadius="full"
            fontWeight="semibold"
          >
            <input
              type="file"
              accept="image/*"
              capture="user"
              disabled={step.isPending}
              onChange={(event) => {
                const file = event.target.files?.[0];
                if (file) step.mutate(file);
                event.target.value = '';
              }}
            />
            <Camera size={18} /> {step.isPending ? 'Uploading…' : 'Send a selfie'}
          </ChoiceLabel>
        </>
      )}
      {(status === 'none' || status === 'rejected') && (
        <Button
          variant="outline"
          alignSelf="flex-start"
          disabled={step.isPending}
          onClick={() => step.mutate(undefined)}
        >
          <BadgeCheck /> Get verified
        </Button>
      )}
      {step.error && <Notice>{messageOf(step.error, 'Upload failed')}</Notice>}
    </Panel>
  );
}
