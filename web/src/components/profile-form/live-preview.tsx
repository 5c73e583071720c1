// The member's own card, from the form as it stands.
import { Box, chakra, Flex } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { Eye, X } from 'lucide-react';
import { useDeferredValue, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { t } from '@shared/i18n/translate';
import { ProfileCard } from '@/components/profile-card/profile-card';
import { Avatar } from '@/components/ui/avatar';
import { Button } from '@/components/ui/button';
import { Modal } from '@/components/ui/dialog';
import { Inline, Name } from '@/components/ui/member-text';
import { CRAMPED } from '@/components/ui/surfaces';
import { INTENT_LABELS } from '@/lib/labels';
import { ownProfileQuery } from '@/lib/queries';
import { rich } from '@/lib/rich';
import type { FormValues } from './form-values';
import { previewOf } from './preview-of';

function usePreview() {
  // Deferred, so that typing never waits for the card.
  const values = useDeferredValue(useWatch<FormValues>() as FormValues);
  const own = useQuery(ownProfileQuery).data;
  const [now] = useState(() => new Date());
  return own && previewOf(own, values, now);
}

function OwnCard() {
  const profile = usePreview();
  return profile && <ProfileCard profile={profile} />;
}

/** Beside the form, where the screen is wide enough. */
export function SidePreview() {
  return (
    <chakra.aside aria-label={t('Your card')} hideBelow="lg" position="sticky" top="20">
      <chakra.p mb="2" textStyle="eyebrow" color="fg.muted">
        {t('As others see you')}
      </chakra.p>
      <Box tabIndex={0} maxH="calc(100dvh - 13rem)" overflowY="auto" borderRadius="xl">
        <OwnCard />
      </Box>
    </chakra.aside>
  );
}

/** On a narrow screen: the card in one line, which opens the whole. */
export function CardPeek() {
  const profile = usePreview();
  const [isOpen, setOpen] = useState(false);
  if (!profile?.display_name) return null;
  const { age, town, work, intent, prompts, media } = profile;
  const name = <Name of={profile} />;
  const line =
    prompts[0]?.answer ??
    [intent && t(INTENT_LABELS[intent].onCard), work, town].filter(Boolean).join(' · ');
  return (
    <Box hideFrom="lg">
      <Button
        variant="outline"
        width="full"
        gap="3"
        p="2"
        pe="4"
        borderColor="border"
        borderRadius="lg"
        textAlign="start"
        onClick={() => setOpen(true)}
      >
        <Avatar size="48px" url={media[0]?.thumbnail_url} name={profile.display_name} />
        <chakra.span flex="1" minW={0}>
          <chakra.span display="block" textStyle="card" truncate>
            {age === null ? name : rich('{name}, {age}', { name, age })}
          </chakra.span>
          <chakra.span
            display="block"
            mt="0.5"
            fontSize="sm"
            fontWeight="normal"
            color="fg.muted"
            truncate
          >
            <Inline>{line}</Inline>
          </chakra.span>
        </chakra.span>
        <Flex as="span" direction="column" align="center" gap="0.5" color="accent" fontSize="xs">
          <Eye style={{ width: 20, height: 20 }} />
          <chakra.span css={{ [CRAMPED]: { srOnly: true } }}>{t('Your card')}</chakra.span>
        </Flex>
      </Button>
      {isOpen && (
        <Modal
          aria-label={t('Your card')}
          width="full"
          maxW="34rem"
          h="100dvh"
          maxH="none"
          px="4"
          pb="4"
          bg="bg"
          onClose={() => setOpen(false)}
        >
          <Flex
            position="sticky"
            top="0"
            zIndex={1}
            wrap="wrap"
            align="center"
            justify="space-between"
            py="2"
            bg="bg"
          >
            <chakra.p textStyle="eyebrow" color="fg.muted">
              {t('As others see you')}
            </chakra.p>
            <Button variant="ghost" me="-3" px="3" onClick={() => setOpen(false)}>
              <X /> {t('Close')}
            </Button>
          </Flex>
          <OwnCard />
        </Modal>
      )}
    </Box>
  );
}
