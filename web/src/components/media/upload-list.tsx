import { Box, chakra, Flex } from '@chakra-ui/react';
import { Button } from '@/components/ui/button';
import { Inline } from '@/components/ui/member-text';
import { Notice } from '@/components/ui/notice';
import { ProgressBar } from '@/components/ui/progress-bar';
import { dismissUpload, type Upload, uploadFiles, useUploads } from './upload-queue';

const STAGES = { waiting: 'Waiting…', preparing: 'Preparing…', sending: 'Uploading…' };

function UploadRow({ id, file, state }: Upload) {
  if (state.status !== 'failed') {
    return (
      <>
        <Flex justify="space-between" gap="3" mb="1.5">
          <Box truncate>
            <Inline>{file.name}</Inline>
          </Box>
          <Box color="fg.muted">{STAGES[state.status]}</Box>
        </Flex>
        <ProgressBar label={file.name} percent={Math.round(state.fraction * 100)} />
      </>
    );
  }

  function retry() {
    dismissUpload(id);
    uploadFiles([file]);
  }
  const actions = (
    <Flex gap="2">
      {state.canRetry && (
        <Button variant="outline" size="sm" onClick={retry}>
          Try again
        </Button>
      )}
      <Button variant="outline" size="sm" onClick={() => dismissUpload(id)}>
        Dismiss
      </Button>
    </Flex>
  );
  return (
    <Notice action={actions}>
      <strong>
        <Inline>{file.name}</Inline>
      </strong>
      : {state.message}
    </Notice>
  );
}

export function UploadList() {
  const { uploads } = useUploads();
  if (uploads.length === 0) return null;
  return (
    <chakra.ul
      aria-label="Uploads"
      display="grid"
      gridTemplateColumns="minmax(0, 1fr)"
      gap="3"
      fontSize="sm"
    >
      {uploads.map((upload) => (
        <li key={upload.id}>
          <UploadRow {...upload} />
        </li>
      ))}
    </chakra.ul>
  );
}
