import { chakra } from '@chakra-ui/react';
import { type SyntheticEvent, useRef, useState } from 'react';
import type { Reply } from '@shared/api/contract';
import { t } from '@shared/i18n/translate';
import { SIGN_IN_CODE } from '@shared/limits';
import { plainCode } from '@shared/sign-in-code';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/controls';
import { Field } from '@/components/ui/field';
import { api } from '@/lib/api';
import { messageOf } from '@/lib/api-error';
import { signInWithLink } from '@/lib/session/session';

const { digits } = SIGN_IN_CODE;
const isWhole = (typed: string) => plainCode(typed).length === digits;

/** An app on an iPhone's Home Screen shares nothing with Safari, where the mail's link opens. */
export function CodeForm({ requestId }: { requestId: string }) {
  const [code, setCode] = useState('');
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  // Kept, so that a retry after a dropped connection does not need the spent code again.
  const traded = useRef<Reply<'POST /v1/auth/code'>>(undefined);

  async function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (isBusy) return;
    if (!isWhole(code)) return setError(t('The code has {digits} digits.', { digits }));
    setBusy(true);
    setError(undefined);
    try {
      traded.current ??= await api('POST /v1/auth/code', { body: { request_id: requestId, code } });
      await signInWithLink(traded.current);
    } catch (failure) {
      setError(messageOf(failure, t('Check your connection and try again.')));
      setBusy(false);
    }
  }

  return (
    <chakra.form noValidate display="grid" gap="3" mt="4" onSubmit={(event) => void submit(event)}>
      <Field label={t('Or enter the {digits}-digit code', { digits })}>
        {(control) => (
          <Input
            {...control}
            name="code"
            dir="ltr"
            inputMode="numeric"
            autoComplete="one-time-code"
            spellCheck={false}
            fontSize="xl"
            letterSpacing="0.2em"
            textAlign="center"
            aria-invalid={error !== undefined}
            value={code}
            onChange={(event) => setCode(event.target.value)}
          />
        )}
      </Field>
      {error && <Banner>{error}</Banner>}
      <Button type="submit" minH="12" disabled={isBusy}>
        {isBusy ? t('Signing you in…') : t('Continue with code')}
      </Button>
    </chakra.form>
  );
}
