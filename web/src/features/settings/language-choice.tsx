import { useMutation } from '@tanstack/react-query';
import { community } from '@shared/community';
import { type Language, LANGUAGE_NAMES } from '@shared/i18n/languages';
import { currentLanguage, t } from '@shared/i18n/translate';
import { setLanguage } from '@/components/language-picker';
import { Banner } from '@/components/ui/banner';
import { Chip, ChipGroup } from '@/components/ui/chip';
import { messageOf } from '@/lib/api-error';
import { chosenLanguage } from '@/lib/language';
import { refetch } from '@/lib/queries';
import { confirmLeaving } from '@/lib/unsaved-registry';

export function LanguageChoice() {
  const { mutate, error, isPending, variables } = useMutation({
    mutationFn: setLanguage,
    onSuccess: () => refetch('GET /v1/account/settings'),
  });
  if (community.languages.length === 1) return null;
  const saved = chosenLanguage() ? currentLanguage() : null;
  const choice = (language: Language | null) => ({
    type: 'radio' as const,
    name: 'language',
    checked: language === (isPending ? variables : saved),
    // Another language reloads the page.
    onChange: () => void confirmLeaving().then((mayLeave) => mayLeave && mutate(language)),
  });
  return (
    <>
      <ChipGroup label={t('Language')}>
        <Chip {...choice(null)}>{t('Same as my browser')}</Chip>
        {community.languages.map((language) => (
          <Chip key={language} {...choice(language)}>
            <span lang={language}>{LANGUAGE_NAMES[language]}</span>
          </Chip>
        ))}
      </ChipGroup>
      {error && <Banner>{messageOf(error, t('Could not save changes'))}</Banner>}
    </>
  );
}
