import { Box, Flex } from '@chakra-ui/react';
import { ExternalLink } from 'lucide-react';
import { CircleSize } from '@/components/circle/circle-size';
import { isEmptyCircle } from '@/components/circle/use-circle';
import { BottomBar } from '@/components/ui/bottom-bar';
import { Button, LinkButton, TextLink } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { Column } from '@/components/ui/surfaces';
import type { Autosave } from './autosave';
import { useEditorCircle } from './use-editor-circle';
import type { Hold } from './use-leave-after-save';
import { useUnsaved } from './use-unsaved';

interface Props {
  autosave: Autosave;
  hold: Hold | undefined;
}

export function SaveBar({ autosave, hold }: Props) {
  const { isSaving, hasSaved, unsaved, error } = useUnsaved(autosave);
  const isSaved = hasSaved && unsaved.length === 0;
  const { circle } = useEditorCircle();
  return (
    <BottomBar
      role="group"
      aria-label="Save your profile"
      py="2.5"
      bg={isEmptyCircle(circle) ? 'warning.soft' : undefined}
    >
      <Column>
        {error && <Notice mb="2.5">{error}</Notice>}
        {hold === 'uploading' && (
          <Notice tone="accent" mb="2.5">
            Waiting for your uploads to finish…
          </Notice>
        )}
        {hold === 'upload-failed' && (
          <Notice tone="warning" mb="2.5">
            Your answers are saved, but an upload failed.{' '}
            <TextLink to="/profile#photos">See which</TextLink>
          </Notice>
        )}
        <Flex wrap="wrap" align="center" columnGap="2" rowGap="1.5">
          <Box flex="1 1 20rem" fontSize={{ base: 'sm', md: 'md' }}>
            <CircleSize circle={circle} calculating="Calculating your dating circle…" />
          </Box>
          <LinkButton to="/profilepreview/me" target="_blank" variant="ghost" ms="-3" px="3">
            Preview <ExternalLink aria-label="(opens in a new tab)" />
          </LinkButton>
          <Box role="status" ms="auto" color="success" fontWeight="semibold">
            {isSaved && 'Saved ✓'}
          </Box>
          <Button type="submit" aria-busy={isSaving}>
            Save changes
          </Button>
        </Flex>
      </Column>
    </BottomBar>
  );
}
