import { Box, chakra, Flex, Stack } from '@chakra-ui/react';
import { Check, ChevronDown } from 'lucide-react';
import { t } from '@shared/i18n/translate';
import { Inline } from '@/components/ui/member-text';
import { Summary } from '@/components/ui/summary';
import { Panel } from '@/components/ui/surfaces';
import type { Autosave } from './autosave';
import type { Section } from './sections';
import { useUnsaved } from './use-unsaved';

interface Props {
  section: Section;
  autosave: Autosave;
}

function Heading({ section: { title, fields, gist }, autosave }: Props) {
  const { values, unsaved, failed, done, isSaving } = useUnsaved(autosave);
  const holds = (names: string[]) => fields.some((name) => names.includes(name));
  const hasFailed = holds(failed.filter((name) => unsaved.includes(name)));
  const answers = gist?.(values).filter(Boolean).join(' · ');
  return (
    <Box flex="1" minW={0}>
      <Flex wrap="wrap" align="baseline" justify="space-between" columnGap="3">
        <chakra.h2 textStyle="card">{t(title)}</chakra.h2>
        <Flex role="status" align="center" gap="1" fontSize="sm" fontWeight="semibold">
          {hasFailed && <chakra.span color="danger">{t('Not saved')}</chakra.span>}
          {!hasFailed && holds(unsaved) && isSaving && (
            <chakra.span color="fg.muted">{t('Saving…')}</chakra.span>
          )}
          {!holds(unsaved) && holds(done) && (
            <Flex as="span" align="center" gap="1" color="success">
              <Check size={16} /> {t('Saved')}
            </Flex>
          )}
        </Flex>
      </Flex>
      {gist && (
        <Box
          mt="0.5"
          fontSize="sm"
          color="fg.muted"
          truncate
          css={{ '&:is([open] > summary *)': { display: 'none' } }}
        >
          {answers ? <Inline>{answers}</Inline> : t('Nothing yet')}
        </Box>
      )}
    </Box>
  );
}

/** Folded, it gives the gist of its answers in a line. */
export function EditorSection({ section, autosave }: Props) {
  const { id, title, startsOpen, content } = section;
  return (
    <Panel as="section" id={id} aria-label={t(title)} p={{ base: '0', md: '0' }}>
      <details open={startsOpen}>
        <Summary px="5" py="4" borderRadius="lg">
          <Heading section={section} autosave={autosave} />
          <ChevronDown size={20} />
        </Summary>
        <Stack gap="6" px="5" pb="6" pt="1">
          {content}
        </Stack>
      </details>
    </Panel>
  );
}
