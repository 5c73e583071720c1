import { chakra, Flex } from '@chakra-ui/react';
import { t, term } from '@shared/i18n/translate';
import { promptText } from '@shared/prompts';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { MemberText } from '@/components/ui/member-text';
import type { SetAside } from './form-values';
import { useFormField } from './use-form-field';

interface Props {
  of: 'bio' | 'prompts';
  onUse: (version: SetAside) => void;
}

/** The versions of a text that gave way when two edits met, until the member has chosen. */
export function ConflictingEdits({ of, onUse }: Props) {
  const { value, set } = useFormField('set_aside');
  return value.map((version, place) => {
    const { id, text, isOwn } = version;
    if ((id === 'bio') !== (of === 'bio')) return null;
    const dismiss = () => set(value.toSpliced(place, 1));
    return (
      <Banner key={`${id} ${text}`} tone="accent" fontSize="sm">
        <p>
          {isOwn
            ? t(
                'This was changed in another tab or on another device while you were writing. You had written:',
              )
            : t('This was also changed in another tab or on another device. That version said:')}
        </p>
        <chakra.blockquote my="3" ps="3" borderInlineStartWidth="2px" borderColor="accent">
          {id !== 'bio' && <chakra.p fontWeight="semibold">{term(promptText(id) ?? '')}</chakra.p>}
          <MemberText fontSize="md">{text}</MemberText>
        </chakra.blockquote>
        <Flex wrap="wrap" gap="2">
          <Button
            variant="outline"
            size="sm"
            onClick={() => {
              onUse(version);
              dismiss();
            }}
          >
            {isOwn ? t('Use my version') : t('Use that version')}
          </Button>
          <Button variant="ghost" size="sm" onClick={dismiss}>
            {t('Discard it')}
          </Button>
        </Flex>
      </Banner>
    );
  });
}
