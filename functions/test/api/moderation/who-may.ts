// Who may make each call. Written from the product's rules, and never derived from the contract:
// the permission test holds the two against each other.

export const CALLERS = [
  'signed-out',
  'newcomer',
  'member',
  'restricted',
  'impersonator',
  'moderator',
  'admin',
  'superadmin',
] as const;
export type CallerName = (typeof CALLERS)[number];

const superadmins: CallerName[] = ['superadmin'];
const admins: CallerName[] = ['admin', ...superadmins];
const staff: CallerName[] = ['moderator', ...admins];
const onboarded: CallerName[] = ['member', 'impersonator', ...staff];
const unrestricted: CallerName[] = ['newcomer', ...onboarded];
const signedIn: CallerName[] = ['restricted', ...unrestricted];
const anyone: CallerName[] = ['signed-out', ...signedIn];
const inPerson = (callers: CallerName[]) => callers.filter((name) => name !== 'impersonator');

export const WHO_MAY: Record<string, CallerName[]> = {
  'GET /v1/health': anyone,
  'GET /v1/openapi.json': anyone,
  'GET /v1/prompts': anyone,
  'GET /v1/local/outbox': anyone,
  'GET /v1/local/accounts': anyone,
  'POST /v1/auth/magic-link': anyone,
  'POST /v1/auth/peek': anyone,
  'POST /v1/auth/redeem': anyone,
  'POST /v1/auth/code': anyone,
  'GET /v1/auth/consume': anyone,
  'GET /v1/auth/whoami': signedIn,
  'POST /v1/auth/end-impersonation': signedIn,

  'GET /v1/account/settings': unrestricted,
  'PUT /v1/account/settings': unrestricted,
  'GET /v1/account/export': inPerson(signedIn),
  'GET /v1/account/export/archive': inPerson(signedIn),
  'DELETE /v1/account': inPerson(signedIn),
  'GET /v1/account/staff-access': signedIn,
  'POST /v1/account/sign-out-everywhere': inPerson(signedIn),
  'GET /v1/push/key': unrestricted,
  // An impersonator's browser must not go on receiving the member's notices.
  'PUT /v1/push/subscription': inPerson(unrestricted),
  'DELETE /v1/push/subscription': inPerson(signedIn),
  'POST /v1/mail/unsubscribe': anyone,

  'GET /v1/stats/community': unrestricted,
  'GET /v1/places': unrestricted,
  'GET /v1/places/nearest': unrestricted,

  'GET /v1/onboarding/state': unrestricted,
  'PUT /v1/onboarding/state': unrestricted,
  'POST /v1/onboarding/state': unrestricted,
  'POST /v1/onboarding/reset': unrestricted,
  'DELETE /v1/onboarding/reset': onboarded,
  'GET /v1/profiles/me': unrestricted,
  'PUT /v1/profiles/me': unrestricted,
  'POST /v1/profiles/me': unrestricted,
  'DELETE /v1/profiles/me': inPerson(signedIn),
  'GET /v1/profiles/public/:id': unrestricted,
  'GET /v1/profiles/:id': unrestricted,
  'GET /v1/profiles/by-id/:id': unrestricted,
  'GET /v1/matches/profile/:id': unrestricted,

  'GET /v1/media/me': unrestricted,
  'POST /v1/media/upload': unrestricted,
  'PUT /v1/media/order': unrestricted,
  'PUT /v1/media/:id': inPerson(unrestricted),
  'DELETE /v1/media/:id': inPerson(unrestricted),
  'GET /v1/verification': unrestricted,
  'POST /v1/verification/pose': inPerson(onboarded),
  'POST /v1/verification/selfie': inPerson(onboarded),

  'GET /v1/search/count': unrestricted,
  'GET /v1/search/impact': unrestricted,
  'GET /v1/matches/search': onboarded,
  'GET /v1/matches/liked': onboarded,
  'GET /v1/matches/new': onboarded,
  'GET /v1/matches/watch': onboarded,
  'PUT /v1/matches/watch': inPerson(onboarded),
  'POST /v1/matches/:id/like': inPerson(onboarded),
  'POST /v1/matches/:id/undo': inPerson(onboarded),
  'POST /v1/matches/:id/unmatch': inPerson(onboarded),
  'GET /v1/matches/ended': unrestricted,
  'GET /v1/blocks': unrestricted,
  'POST /v1/blocks/:id': inPerson(unrestricted),
  'DELETE /v1/blocks/:id': inPerson(unrestricted),
  'PUT /v1/profiles/me/trip': onboarded,
  'DELETE /v1/profiles/me/trip': onboarded,
  'GET /v1/matches/notifications': unrestricted,

  'GET /v1/messages': onboarded,
  'GET /v1/messages/:matchId': onboarded,
  'GET /v1/messages/:matchId/meta': onboarded,
  'POST /v1/messages/:matchId': inPerson(onboarded),
  'POST /v1/messages/:matchId/read': inPerson(onboarded),
  'PUT /v1/messages/:matchId/settings': inPerson(onboarded),
  'POST /v1/messages/:matchId/attachments': inPerson(onboarded),
  'GET /v1/attachments/:matchId/:messageId': anyone,
  'PUT /v1/messages/:matchId/:messageId/reaction': inPerson(onboarded),
  'DELETE /v1/messages/:matchId/:messageId': inPerson(onboarded),
  'GET /v1/matches/farewells': unrestricted,
  'DELETE /v1/matches/farewells/:matchId': inPerson(unrestricted),

  'POST /v1/messages/:matchId/dates': inPerson(onboarded),
  'GET /v1/dates': inPerson(unrestricted),
  'POST /v1/dates/:id/answer': inPerson(onboarded),
  'GET /v1/dates/:id/calendar.ics': inPerson(onboarded),
  'POST /v1/dates/:id/share': inPerson(onboarded),
  'DELETE /v1/dates/:id/share': inPerson(signedIn),
  'GET /v1/shared-dates/:token': anyone,
  'PUT /v1/dates/:id/check-in': inPerson(unrestricted),

  'GET /v1/mod/status': signedIn,
  'POST /v1/mod/appeal': inPerson(signedIn),
  'POST /v1/mod/warnings/:id/acknowledge': inPerson(signedIn),
  'GET /v1/reports': unrestricted,
  'POST /v1/reports': inPerson(unrestricted),

  'GET /v1/admin/flags': staff,
  'GET /v1/admin/flags/:id': staff,
  'GET /v1/admin/flags/:id/media/:mediaId': staff,
  'POST /v1/admin/flags/:id': staff,
  'GET /v1/admin/appeals': staff,
  'GET /v1/admin/bans': staff,
  'POST /v1/admin/bans/:id/resolve': staff,
  'GET /v1/admin/lookup': staff,
  'GET /v1/admin/users/:id/case': staff,
  'POST /v1/admin/users/:id/sanction': staff,
  'POST /v1/admin/users/:id/unban': staff,
  'GET /v1/admin/verifications': staff,
  'GET /v1/admin/verifications/:id': staff,
  'POST /v1/admin/verifications/:id': staff,

  'GET /v1/admin/users': admins,
  'POST /v1/admin/invite': admins,
  'POST /v1/admin/invite/withdraw': admins,
  'POST /v1/admin/users/:id/role': admins,
  'POST /v1/admin/users/:id/delete_profile': admins,
  'GET /v1/admin/audit': admins,
  'GET /v1/admin/activity': admins,
  'GET /v1/admin/funnel': admins,
  'POST /v1/admin/impersonate': superadmins,
};
