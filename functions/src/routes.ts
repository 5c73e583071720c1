import { chatRoutes } from './dating/chat/routes';
import { recropInLinks } from './dating/dates/friend-links';
import { withdrawDate } from './dating/dates/plan-date';
import { dateRoutes } from './dating/dates/routes';
import { leaveRoom } from './dating/evening/check-in';
import { prepareEmptyRoom } from './dating/evening/empty-room';
import { findFellowGuest, partGuests } from './dating/evening/parting';
import { eveningRoutes } from './dating/evening/routes';
import { regroupGuest } from './dating/events/regroup';
import { eventRoutes } from './dating/events/routes';
import { introductionRoutes } from './dating/introductions/routes';
import { settleBlocks } from './dating/matching/blocks';
import { avoidedRoutes } from './dating/matching/hiding/routes';
import { matchingRoutes } from './dating/matching/routes';
import { announcementRoutes } from './delivery/announcements/routes';
import { mailRoutes } from './delivery/mail/routes';
import { notificationRoutes } from './delivery/notifications/routes';
import { inviteRoutes } from './members/admission/routes';
import { waitlistRoutes } from './members/admission/waitlist/routes';
import { addressRoutes } from './members/auth/address-change/routes';
import { passkeyRoutes } from './members/auth/passkeys/routes';
import { authRoutes } from './members/auth/routes';
import { mediaRoutes } from './members/media/routes';
import { onboardingRoutes } from './members/onboarding/routes';
import { ownDataRoutes } from './members/own-data/routes';
import { placeRoutes } from './members/places/routes';
import { type AfterAnswers, profileRoutes } from './members/profiles/routes';
import { settingsRoutes } from './members/settings/routes';
import { localRoutes } from './operations/local/routes';
import { openApi } from './operations/openapi/openapi';
import { communityStats } from './operations/status/community-stats';
import { health } from './operations/status/health';
import type { Route } from './platform/http/route';
import { complaintRoutes } from './safety/complaints/routes';
import { moderationRoutes } from './safety/moderation/routes';
import { uploadChecker } from './safety/moderation/signs/check-photo';
import { checkLikeComment, checkMessage, checkProfile } from './safety/moderation/signs/screens';
import { verificationRoutes } from './safety/verification/routes';
import { withImpersonation } from './staff/admin/impersonator-calls';
import { adminRoutes } from './staff/admin/routes';
import { attention } from './staff/attention/routes';
import { communityHealth } from './staff/community/routes';

const afterAnswers: AfterAnswers = async (saved, now) => {
  await Promise.all([checkProfile(saved.after, now), regroupGuest(saved, now)]);
};

export const routes: Route[] = [
  ...authRoutes,
  ...passkeyRoutes,
  ...addressRoutes(settleBlocks),
  ...inviteRoutes,
  ...waitlistRoutes,
  ...onboardingRoutes(afterAnswers),
  ...profileRoutes(afterAnswers),
  ...settingsRoutes,
  ...avoidedRoutes,
  ...notificationRoutes,
  ...mediaRoutes(uploadChecker, checkProfile, recropInLinks),
  ...verificationRoutes,
  ...placeRoutes,
  ...matchingRoutes(checkLikeComment, { find: findFellowGuest, part: partGuests }),
  ...introductionRoutes,
  ...chatRoutes(checkMessage, withdrawDate),
  ...dateRoutes(checkMessage),
  ...eventRoutes(leaveRoom, prepareEmptyRoom),
  ...eveningRoutes,
  ...moderationRoutes,
  ...complaintRoutes,
  ...adminRoutes,
  attention,
  communityHealth,
  ...mailRoutes,
  ...announcementRoutes,
  ...ownDataRoutes,
  communityStats,
  health,
  openApi,
  ...localRoutes,
].map(withImpersonation);
