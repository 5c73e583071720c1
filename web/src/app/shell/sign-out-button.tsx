import { chakra } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import { LogOut } from 'lucide-react';
import { t } from '@shared/i18n/translate';
import { Button } from '@/components/ui/button';
import { Spinner } from '@/components/ui/states';
import { useSignOut } from '@/components/use-sign-out';
import { signOut } from '@/lib/session/session';

/** Beside a long name, the header would otherwise take a second row. */
const WORDS_WHERE_THEY_FIT = { '@container (max-width: 11.5rem)': { srOnly: true } };

export function SignOutButton() {
  const { start, question } = useSignOut(signOut);
  const { mutate, isPending } = useMutation({ mutationFn: start });
  return (
    <>
      <Button variant="ghost" size="sm" minW="44px" aria-busy={isPending} onClick={() => mutate()}>
        {isPending ? <Spinner boxSize="1.15em" /> : <LogOut className="onward" />}
        <chakra.span css={WORDS_WHERE_THEY_FIT}>{t('Sign out')}</chakra.span>
      </Button>
      {question}
    </>
  );
}
