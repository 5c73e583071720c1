import { CalendarPlus, CalendarX, ShieldCheck } from 'lucide-react';
import type { PlannedDate } from '@shared/api/messages';
import { t } from '@shared/i18n/translate';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { useDownload } from '@/components/use-download';
import { api } from '@/lib/api';

async function getCalendarFile(id: number): Promise<File> {
  const text = await api('GET /v1/dates/:id/calendar.ics', { params: { id }, asText: true });
  return new File([text], 'date.ics', { type: 'text/calendar' });
}

export function CalendarButton({ date }: { date: Pick<PlannedDate, 'id' | 'status'> }) {
  const isOff = date.status === 'cancelled';
  const save = useDownload(() => getCalendarFile(date.id));
  return (
    <>
      <Button variant="outline" size="sm" disabled={save.isPending} onClick={save.start}>
        {isOff ? <CalendarX /> : <CalendarPlus />}
        {isOff ? t('Update your calendar') : t('Add to calendar')}
      </Button>
      {save.prompt}
      {save.error && (
        <Banner order={1} width="full" fontSize="sm">
          {save.error.message}
        </Banner>
      )}
    </>
  );
}

/** Its screen holds the dialog, since the button may go while that is open. */
export function TellAFriendButton({
  isShared,
  onClick,
}: {
  isShared?: boolean;
  onClick: () => void;
}) {
  return (
    <Button variant={isShared ? 'outline' : 'solid'} size="sm" onClick={onClick}>
      <ShieldCheck /> {isShared ? t('Your friend’s link') : t('Tell a friend')}
    </Button>
  );
}
