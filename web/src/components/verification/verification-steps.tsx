import { chakra } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import { BadgeCheck, Camera } from 'lucide-react';
import type { Verification } from '@shared/api/verification';
import { t } from '@shared/i18n/translate';
import { SELFIE } from '@/components/media/upload-destinations';
import { UploadList } from '@/components/media/upload-list';
import { cancelUpload, isUnderWay, uploadFiles, useUploads } from '@/components/media/upload-queue';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { ChoiceLabel } from '@/components/ui/chip';
import { MemberText } from '@/components/ui/member-text';
import { Badge } from '@/components/ui/surfaces';
import { api } from '@/lib/api';
import { messageOf } from '@/lib/api-error';
import { queryClient } from '@/lib/queries';
import { verificationQuery } from './verification-query';

/** A new selfie takes the place of one that failed. */
function replaceSelfie(file: File | undefined) {
  if (!file) return;
  for (const upload of useUploads.getState().uploads) {
    if (upload.destination === SELFIE) cancelUpload(upload);
  }
  uploadFiles([file], SELFIE);
}

/** From asking for a pose to the badge, for a column with gaps. */
export function VerificationSteps({ status, pose, reason }: Verification) {
  const isUploading = useUploads(({ uploads }) =>
    uploads.some((upload) => upload.destination === SELFIE && isUnderWay(upload)),
  );
  const askForPose = useMutation({
    mutationFn: () => api('POST /v1/verification/pose'),
    onSuccess: (next) => queryClient.setQueryData(verificationQuery.queryKey, next),
    onError: () => queryClient.invalidateQueries(verificationQuery),
  });

  return (
    <>
      {status === 'verified' && (
        <Badge tone="success" alignSelf="flex-start">
          <BadgeCheck /> {t('Verified')}
        </Badge>
      )}
      <chakra.p color="fg.muted">
        {status === 'verified'
          ? t('You keep the badge as long as your primary photo is one of the photos we checked.')
          : t(
              'To get the Verified badge, take a selfie in a pose we choose. A moderator compares it with your photos, and then we delete it. No other member sees it.',
            )}
      </chakra.p>
      {status === 'rejected' && (
        <Banner tone="warning">
          {t('We could not verify your last selfie.')} <MemberText>{reason}</MemberText>
        </Banner>
      )}
      {status === 'pending' && (
        <Banner tone="success">{t('Your selfie is waiting for a moderator.')}</Banner>
      )}
      {status === 'posing' && (
        <>
          <Banner tone="accent" textStyle="card">
            {pose}
          </Banner>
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
              disabled={isUploading}
              onChange={(event) => {
                replaceSelfie(event.target.files?.[0]);
                event.target.value = '';
              }}
            />
            <Camera size={18} /> {t('Send a selfie')}
          </ChoiceLabel>
        </>
      )}
      {(status === 'none' || status === 'rejected') && (
        <Button
          variant="outline"
          alignSelf="flex-start"
          disabled={askForPose.isPending}
          onClick={() => askForPose.mutate()}
        >
          <BadgeCheck /> {t('Get verified')}
        </Button>
      )}
      <UploadList destination={SELFIE} />
      {askForPose.error && <Banner>{messageOf(askForPose.error, t('Failed to load'))}</Banner>}
    </>
  );
}
