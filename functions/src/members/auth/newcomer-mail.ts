// Mail to invented addresses bounces, and a provider then distrusts all that we send. So there is a
// cap on sign-in mail to addresses without an account, which no proof of work gets past.
import { sha256 } from '../../platform/ids';
import { countOfHour, fitsInHour } from '../../platform/request-counts';
import { settings } from '../../platform/settings';
import { inviteCodes, inviteView } from '../admission/invite-codes';

export const LINKS = 'sign-in links';

/** Times the site's limit. */
const CAP = 2;
/** For each use that an invitation allows, since people mistype and ask again. */
const LINKS_PER_GUEST = 3;

/** Each code has its own allowance. Members' codes share one too, because accounts cost little. */
async function hasRoomForGuest(code: string, now: Date): Promise<boolean> {
  const invite = (await inviteCodes.doc(code).get()).data();
  if (!invite) return false;
  const max = LINKS_PER_GUEST * inviteView(code, invite).max_uses;
  if (!(await fitsInHour(`guests of ${sha256(code)}`, max, now))) return false;
  return !('owner_id' in invite) || fitsInHour('guests of members', settings.linksOverall, now);
}

/**
 * For a request that has been counted. Members' requests count as well, and the address plays no
 * part here, or watching the cap fill would tell who has an account.
 */
export async function mayMailNewcomer(usableCode: string | undefined, now: Date) {
  const cap = CAP * settings.linksOverall;
  if (cap === 0 || (await countOfHour(LINKS, cap + 1, now)) <= cap) return true;
  return usableCode !== undefined && hasRoomForGuest(usableCode, now);
}
