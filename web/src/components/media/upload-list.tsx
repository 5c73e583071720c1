import { Box, chakra, Flex } from '@chakra-ui/react';
import { useLayoutEffect } from 'react';
import { create } from 'zustand';
import { msg, t } from '@shared/i18n/translate';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Inline } from '@/components/ui/member-text';
import { ProgressBar } from '@/components/ui/progress-bar';
import type { Destination } from './upload-destinations';
import { cancelUpload, isUnderWay, retryUpload, type Upload, useUploads } from './upload-queue';

const STAGES = {
  waiting: msg('Waiting…'),
  preparing: msg('Preparing…'),
  sending: msg('Uploading…'),
};

function UploadRow({ upload }: { upload: Upload }) {
  const { file, state } = upload;
  if (state.status !== 'failed') {
    return (
      <Flex align="center" gap="3">
        <Box flex="1" minW={0}>
          <Flex justify="space-between" gap="3" mb="1.5">
            <Box truncate>
              <Inline>{file.name}</Inline>
            </Box>
            <Box color="fg.muted">{t(STAGES[state.status])}</Box>
          </Flex>
          <ProgressBar label={file.name} percent={Math.round(state.fraction * 100)} />
        </Box>
        <Button
          variant="outline"
          size="sm"
          aria-label={t('Cancel {fileName}', { fileName: file.name })}
          onClick={() => cancelUpload(upload)}
        >
          {t('Cancel')}
        </Button>
      </Flex>
    );
  }

  const actions = (
    <Flex wrap="wrap" gap="2">
      {state.canRetry && (
        <Button variant="outline" size="sm" onClick={() => retryUpload(upload)}>
          {t('Try again')}
        </Button>
      )}
      <Button variant="outline" size="sm" onClick={() => cancelUpload(upload)}>
        {t('Dismiss')}
      </Button>
    </Flex>
  );
  return (
    <Banner action={actions}>
      <strong>
        <Inline>{file.name}</Inline>
      </strong>
      : {state.message}
    </Banner>
  );
}

/** The destinations whose list is on screen. */
const useListed = create<{ listed: Destination[] }>(() => ({ listed: [] }));

/** The failed uploads that no list is showing. */
export function FailedUploads() {
  const { listed } = useListed();
  return useUploads()
    .uploads.filter((upload) => !isUnderWay(upload) && !listed.includes(upload.destination))
    .map((upload) => <UploadRow key={upload.id} upload={upload} />);
}

export function UploadList({ destination }: { destination: Destination }) {
  useLayoutEffect(() => {
    useListed.setState(({ listed }) => ({ listed: [...listed, destination] }));
    return () =>
      useListed.setState(({ listed }) => ({
        listed: listed.filter((each) => each !== destination),
      }));
  }, [destination]);
  const uploads = useUploads().uploads.filter((upload) => upload.destination === destination);
  if (uploads.length === 0) return null;
  return (
    <chakra.ul
      aria-label={t('Uploads')}
      display="grid"
      gridTemplateColumns="minmax(0, 1fr)"
      gap="3"
      fontSize="sm"
    >
      {uploads.map((upload) => (
        <li key={upload.id}>
          <UploadRow upload={upload} />
        </li>
      ))}
    </chakra.ul>
  );
}
