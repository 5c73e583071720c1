import { loadProfile } from '../../members/profiles/profile-store';
import { FileReply } from '../../platform/http/file-reply';
import { route } from '../../platform/http/route';
import { settings } from '../../platform/settings';
import { community } from '../../shared/community';
import { currentLanguage, t } from '../../shared/i18n/translate';
import { HOUR_MS } from '../../shared/limits';
import { loadConversation } from '../chat/chat-store';
import { firstIdOf, loadDate } from './date-store';

/** A calendar needs an end, and nobody is asked for one. */
const LENGTH_MS = 2 * HOUR_MS;

export const dateCalendar = route(
  'GET /v1/dates/:id/calendar.ics',
  async ({ caller, params, now }) => {
    const date = await loadDate(caller.id, params.id);
    const { partner_id } = await loadConversation(caller.id, date.match_id);
    const name = (await loadProfile(partner_id)).answers.display_name;
    const { ICalCalendar, ICalEventStatus } = await import('ical-generator');
    // A file with a higher sequence replaces the event of an earlier one.
    const stages = {
      proposed: { status: ICalEventStatus.TENTATIVE, sequence: 0 },
      accepted: { status: ICalEventStatus.CONFIRMED, sequence: 1 },
      declined: { status: ICalEventStatus.CANCELLED, sequence: 2 },
      cancelled: { status: ICalEventStatus.CANCELLED, sequence: 2 },
    };
    const { status, sequence } = stages[date.status];
    const calendar = new ICalCalendar({
      prodId: { company: community.name, product: 'Dates', language: currentLanguage() },
    });
    // In UTC, which every calendar shows on its owner's clock.
    calendar.createEvent({
      id: `date-${firstIdOf(date)}@${new URL(settings.siteUrl).hostname}`,
      status,
      // Above every file of the dates that this one has replaced.
      sequence: sequence + stages.cancelled.sequence * (date.moved?.times ?? 0),
      stamp: now,
      start: date.starts_at.toDate(),
      end: new Date(date.starts_at.toMillis() + LENGTH_MS),
      summary: name ? t('Date with {name}', { name }) : t('meeting|Date'),
      location: date.place,
      description: date.note,
      url: `${settings.siteUrl}/chat/${date.match_id}`,
    });
    const text = `${calendar.toString()}\r\n`;
    return FileReply.ofText(text, 'text/calendar; charset=utf-8', 'date.ics');
  },
);
