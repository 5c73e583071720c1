// A plain gathering has no tables, so guests choose each other from a list of those who agree to be on it.
import { avoids } from '../../members/profiles/hiding';
import { isRestrictedOrHeld, type Profile } from '../../members/profiles/profile';
import { profileRef } from '../../members/profiles/profile-store';
import { conflict } from '../../platform/errors';
import { db, readAll } from '../../platform/firebase';
import { route } from '../../platform/http/route';
import { transact } from '../../platform/transact';
import type { FellowGuest } from '../../shared/api/evening';
import { t } from '../../shared/i18n/translate';
import { eventRef, noSuchEvent } from '../events/event-store';
import { idsIn, loadRelations, RELATION } from '../matching/relations/relation-list';
import { requireOpen, type Seat, seatRef, seatsAt } from './evening-store';
import { cardOf } from './evening-views';

const isListed = (seat: Seat | undefined): seat is Seat =>
  seat !== undefined && seat.listed && !seat.closed;

/**
 * Those of these guests who may be shown to the viewer. Someone whom the viewer avoids stays, or
 * the list would tell whose address that is.
 */
async function shownTo(viewerId: number, guestIds: number[], now: Date): Promise<FellowGuest[]> {
  const [[relations], [viewer, ...profiles]] = await Promise.all([
    loadRelations(viewerId),
    readAll(db, [viewerId, ...guestIds.filter((id) => id !== viewerId)].map(profileRef)),
  ]);
  if (!viewer) return [];
  const closed = new Set(idsIn(relations, RELATION.closed));
  const isShown = (guest: Profile) =>
    !closed.has(guest.id) && !avoids(guest, viewer) && !isRestrictedOrHeld(guest, now);
  return profiles.flatMap((guest) =>
    guest && isShown(guest) ? { id: guest.id, ...cardOf(guest, now) } : [],
  );
}

/** The guest with this id, if the owner of the seat finds them on the list. */
export async function findListed(own: Seat, id: number, now: Date) {
  if (!isListed(own) || !isListed((await seatRef(id, own.event_id).get()).data())) return undefined;
  return (await shownTo(own.member_id, [id], now)).at(0);
}

export const listedGuests = route('GET /v1/events/:id/listed', async ({ caller, params, now }) => {
  if (!isListed((await seatRef(caller.id, params.id).get()).data())) return [];
  const { docs } = await seatsAt(params.id).where('listed', '==', true).get();
  const guestIds = docs.map((seat) => seat.data().member_id);
  return shownTo(caller.id, guestIds, now);
});

export const setListing = route(
  'PUT /v1/events/:id/listing',
  ({ caller, params, body: { listed }, now }) =>
    transact(async (transaction) => {
      const ref = seatRef(caller.id, params.id);
      const [event, seat] = await readAll(transaction, [eventRef(params.id), ref]);
      if (!event) throw noSuchEvent();
      if (listed) {
        requireOpen(event, now);
        if (event.rounds > 0)
          throw conflict(
            'has_rounds',
            t('At this event, you choose among the people you sit with.'),
          );
        if (!seat) throw conflict('not_checked_in', t('Check in first.'));
      }
      if (seat && seat.listed !== listed) transaction.update(ref, { listed });
      return { listed };
    }),
);
