import { Box, Flex } from '@chakra-ui/react';
import { ExternalLink } from 'lucide-react';
import { t } from '@shared/i18n/translate';
import { CircleSize } from '@/components/circle/circle-size';
import { isEmptyCircle } from '@/components/circle/use-circle';
import { Banner } from '@/components/ui/banner';
import { BottomBar } from '@/components/ui/bottom-bar';
import { Button, LinkButton, TextLink } from '@/components/ui/button';
import { Column } from '@/components/ui/surfaces';
import { rich } from '@/lib/rich';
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
      aria-label={t('Save your profile')}
      py="2.5"
      bg={isEmptyCircle(circle) ? 'warning.soft' : undefined}
    >
      <Column>
        {error && <Banner mb="2.5">{error}</Banner>}
        {hold === 'uploading' && (
          <Banner tone="accent" mb="2.5">
            {t('Waiting for your uploads to finish…')}
          </Banner>
        )}
        {hold === 'upload-failed' && (
          <Banner tone="warning" mb="2.5">
            {rich('Your answers are saved, but an upload failed. <link>See which one</link>', {
              link: <TextLink to="/profile#photos" />,
            })}
          </Banner>
        )}
        <Flex wrap="wrap" align="center" columnGap="2" rowGap="1.5">
          <Box flex="1 1 20rem" fontSize={{ base: 'sm', md: 'md' }}>
            <CircleSize circle={circle} calculating={t('Calculating your dating circle…')} />
          </Box>
          <LinkButton to="/profilepreview/me" target="_blank" variant="ghost" ms="-3" px="3">
            {t('Preview')} <ExternalLink aria-label={t('(opens in a new tab)')} />
          </LinkButton>
          <Box role="status" ms="auto" color="success" fontWeight="semibold">
            {isSaved && t('Saved ✓')}
          </Box>
          <Button type="submit" aria-busy={isSaving}>
            {t('Save changes')}
          </Button>
        </Flex>
      </Column>
    </BottomBar>
  );
}
