import { chakra, type HTMLChakraProps } from '@chakra-ui/react';
import { useState } from 'react';
import { community } from '@shared/community';
import { type Language, LANGUAGE_NAMES } from '@shared/i18n/languages';
import { currentLanguage, t } from '@shared/i18n/translate';
import { api } from '@/lib/api';
import { messageOf } from '@/lib/api-error';
import { keepLanguage } from '@/lib/language';
import { useSession } from '@/lib/session/session';

/** For this browser, and for a member's other devices, mail and notifications. */
export async function setLanguage(locale: Language | null): Promise<void> {
  const session = useSession.getState();
  if (session.status === 'authed' && !session.me.banned && !session.me.impersonated) {
    await api('PUT /v1/account/settings', { body: { locale } });
  }
  await keepLanguage(locale);
}

const STYLE = {
  display: 'flex',
  flexWrap: 'wrap',
  columnGap: '5',
  '& button': { minH: '11', cursor: 'pointer', textDecoration: 'underline' },
  '& [aria-pressed=true]': { color: 'fg', fontWeight: 'semibold', textDecoration: 'none' },
};

/** Each in its own words, for someone who cannot read the page. */
export function LanguagePicker(props: HTMLChakraProps<'div'>) {
  const [error, setError] = useState<string>();
  if (community.languages.length === 1) return null;
  const fail = (failure: unknown) =>
    setError(messageOf(failure, t('Check your connection and try again.')));
  return (
    <chakra.div role="group" aria-label={t('Language')} css={STYLE} {...props}>
      {community.languages.map((language) => (
        <button
          key={language}
          lang={language}
          aria-pressed={language === currentLanguage()}
          onClick={() => void setLanguage(language).catch(fail)}
        >
          {LANGUAGE_NAMES[language]}
        </button>
      ))}
      {error && <p role="alert">{error}</p>}
    </chakra.div>
  );
}
