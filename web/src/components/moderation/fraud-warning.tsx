import { chakra, Stack } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import { type ComponentProps, useState } from 'react';
import type { FraudWarningView } from '@shared/api/standing';
import {
  firstWroteNote,
  FRAUD_ADVICE,
  FRAUD_REASSURANCE,
  fraudHeadline,
  renamedNote,
} from '@shared/fraud-warnings';
import { t } from '@shared/i18n/translate';
import { Banner } from '@/components/ui/banner';
import { Button, LinkButton } from '@/components/ui/button';
import { Dialog, DialogActions } from '@/components/ui/dialog';
import { api } from '@/lib/api';
import { formatDateTime, isolated } from '@/lib/format';
import { queryClient, refetch } from '@/lib/queries';
import { useMe } from '@/lib/session/session';
import { standingQuery } from './use-standing';

const headlineOf = ({ display_name }: FraudWarningView) =>
  fraudHeadline(display_name && isolated(display_name));

function WhatToDo({ warning, onClose }: { warning: FraudWarningView; onClose: () => void }) {
  const { user_id: id, later_name, first_wrote_at, acknowledged_at } = warning;
  const { impersonated } = useMe();
  const acknowledge = useMutation({
    mutationFn: () => api('POST /v1/mod/fraud-warnings/:id/acknowledge', { params: { id } }),
    onSuccess(standing) {
      queryClient.setQueryData(standingQuery.queryKey, standing);
      onClose();
    },
    onError: () => void refetch('GET /v1/mod/status'),
  });
  const isUnread = !acknowledged_at && !impersonated;
  return (
    <Dialog title={t('Fraud warning')} maxW="32rem" onClose={onClose}>
      <chakra.p overflowWrap="anywhere">
        {headlineOf(warning)} {later_name && renamedNote(isolated(later_name))}{' '}
        {first_wrote_at && firstWroteNote(formatDateTime(first_wrote_at))}
      </chakra.p>
      <chakra.p color="fg.muted">{t(FRAUD_REASSURANCE)}</chakra.p>
      <Stack as="ul" gap="2" ps="5" listStyleType="disc">
        {FRAUD_ADVICE.map((advice) => (
          <li key={advice}>{t(advice)}</li>
        ))}
      </Stack>
      {acknowledge.error && <Banner>{acknowledge.error.message}</Banner>}
      <DialogActions>
        <LinkButton to="/safety" variant="ghost" onClick={onClose}>
          {t('Read our safety advice')}
        </LinkButton>
        <Button
          disabled={acknowledge.isPending}
          onClick={isUnread ? () => acknowledge.mutate() : onClose}
        >
          {isUnread ? t('I understand') : t('Close')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

type Props = ComponentProps<typeof Banner> & { warning: FraudWarningView };

export function FraudWarning({ warning, ...banner }: Props) {
  const [isOpen, setOpen] = useState(false);
  const action = (
    <Button variant="outline" size="sm" aria-haspopup="dialog" onClick={() => setOpen(true)}>
      {t('What to do')}
    </Button>
  );
  return (
    <>
      <Banner fontSize="sm" action={action} {...banner}>
        <chakra.strong>{t('Fraud warning')}</chakra.strong>
        <p>{headlineOf(warning)}</p>
      </Banner>
      {isOpen && <WhatToDo warning={warning} onClose={() => setOpen(false)} />}
    </>
  );
}
