import { chakra } from '@chakra-ui/react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { t } from '@shared/i18n/translate';
import { ShareButtons } from '@/components/share-buttons';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/controls';
import { Dialog, DialogActions } from '@/components/ui/dialog';
import { Notice } from '@/components/ui/notice';
import { api } from '@/lib/api';
import { refetch } from '@/lib/queries';
import { ownDatesQuery } from './own-dates';

export function TellAFriend({ dateId: id, onClose }: { dateId: number; onClose: () => void }) {
  const dates = useQuery(ownDatesQuery);
  const [changed, setChanged] = useState<string | null>();
  const change = useMutation({
    async mutationFn(isShared: boolean) {
      if (isShared) return (await api('POST /v1/dates/:id/share', { params: { id } })).url;
      await api('DELETE /v1/dates/:id/share', { params: { id } });
      return null;
    },
    onSuccess: setChanged,
  });
  const url =
    changed === undefined ? dates.data?.find((date) => date.id === id)?.share_url : changed;

  // Not before, since a date without its link may leave the screen that holds this dialog.
  function close() {
    void refetch('GET /v1/dates');
    onClose();
  }

  return (
    <Dialog title={t('Tell a friend')} onClose={close}>
      <chakra.p color="fg.muted">
        {t(
          'The link shows the time, the place, and your date’s first name, age and main photo. Your friend needs no account, and your date is not told. It ends two days after you meet.',
        )}
      </chakra.p>
      {url && (
        <>
          <Input
            readOnly
            dir="ltr"
            aria-label={t('Link for your friend')}
            value={url}
            onFocus={(event) => event.target.select()}
          />
          <ShareButtons
            label={t('Share')}
            withCopy
            link={{ url, text: t('Here is where I will be, and with whom.') }}
          />
        </>
      )}
      {changed === null && <Notice tone="success">{t('The link no longer works.')}</Notice>}
      {change.error && <Notice>{change.error.message}</Notice>}
      <DialogActions>
        <Button
          variant={url ? 'danger' : 'solid'}
          order={url ? 0 : 1}
          disabled={change.isPending || dates.isPending}
          onClick={() => change.mutate(!url)}
        >
          {url ? t('Withdraw the link') : t('Make a link')}
        </Button>
        <Button variant="ghost" onClick={close}>
          {url ? t('Done') : t('Close')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
