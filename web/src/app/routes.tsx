import { Navigate, type RouteObject } from 'react-router-dom';
import { LandingPage } from '@/features/landing/landing-page';
import { lazyComponent as page } from '@/lib/lazy-component';
import { CrashPage } from './crash-page';
import { RequireRole, RequireSignIn, SessionSwitch } from './guards';
import { InEnglish } from './in-english';
import { MemberShell, Shell } from './shell/shell';

const RequireOnboarding = page('RequireOnboarding', () => import('./require-onboarding'));
const ConsumePage = page('ConsumePage', () => import('@/features/sign-in/consume-page'));
const HomePage = page('HomePage', () => import('@/features/home/home-page'));
const WizardPage = page('WizardPage', () => import('@/features/onboarding/wizard-page'));
const ProfilePage = page('ProfilePage', () => import('@/features/profile/profile-page'));
const PreviewPage = page('PreviewPage', () => import('@/features/preview/preview-page'));
const FeedPage = page('FeedPage', () => import('@/features/feed/feed-page'));
const LikesPage = page('LikesPage', () => import('@/features/likes/likes-page'));
const FeedExplainedPage = page(
  'FeedExplainedPage',
  () => import('@/features/policies/feed-explained-page'),
);
const PrivacyPage = page('PrivacyPage', () => import('@/features/policies/privacy-page'));
const GuidelinesPage = page('GuidelinesPage', () => import('@/features/policies/guidelines-page'));
const TermsPage = page('TermsPage', () => import('@/features/policies/terms-page'));
const ContactPage = page('ContactPage', () => import('@/features/policies/contact-page'));
const ComplaintPage = page('ComplaintPage', () => import('@/features/complaint/complaint-page'));
const AddressPage = page('AddressPage', () => import('@/features/address/address-page'));
const TransparencyPage = page(
  'TransparencyPage',
  () => import('@/features/transparency/transparency-page'),
);
const SafetyPage = page('SafetyPage', () => import('@/features/policies/safety-page'));
const SharedDatePage = page(
  'SharedDatePage',
  () => import('@/features/shared-date/shared-date-page'),
);
const MessagesPage = page('MessagesPage', () => import('@/features/chat/messages-page'));
const SettingsPage = page('SettingsPage', () => import('@/features/settings/settings-page'));
const StandingPage = page('StandingPage', () => import('@/features/standing/standing-page'));
const StaffAccessPage = page(
  'StaffAccessPage',
  () => import('@/features/standing/staff-access-page'),
);
const BannedPage = page('BannedPage', () => import('@/features/banned/banned-page'));
const ModerationPage = page('ModerationPage', () => import('@/features/staff/moderation-page'));
const AdminPage = page('AdminPage', () => import('@/features/staff/admin-page'));
const ApiHealthPage = page('ApiHealthPage', () => import('@/features/api-health/api-health-page'));

/** A prerendered page has to be at hand before it is drawn at build time, or taken over in the browser. */
export const preparePrerendered = async (path: string) =>
  ({ '/privacy': PrivacyPage, '/terms': TermsPage, '/guidelines': GuidelinesPage })[
    path
  ]?.preload();

/** Fetches side by side what a visit to the feed would otherwise ask for one after another. */
export function prepareFeed(): void {
  // Whatever fails here is asked for again by the screen that needs it.
  void Promise.allSettled(
    [MemberShell, RequireOnboarding, FeedPage].map(({ preload }) => preload()),
  );
}

const memberRoutes: RouteObject[] = [
  { path: 'onboarding', Component: WizardPage },
  { path: 'profile/filters?', Component: ProfilePage },
  { path: 'profilepreview/me', Component: PreviewPage },
  { path: 'profilepreview/match/:matchId', Component: PreviewPage },
  { path: 'settings', Component: SettingsPage },
  { path: 'standing', Component: StandingPage },
  { path: 'staff-access', Component: StaffAccessPage },
  {
    Component: RequireOnboarding,
    children: [
      { path: 'feed', Component: FeedPage },
      { path: 'likes/:id?', Component: LikesPage },
      { path: 'chat/:matchId?', Component: MessagesPage },
      { path: 'messages', Component: MessagesPage },
    ],
  },
  {
    element: <RequireRole least="moderator" />,
    children: [
      { Component: InEnglish, children: [{ path: 'moderation', Component: ModerationPage }] },
    ],
  },
  {
    element: <RequireRole least="admin" />,
    children: [
      {
        Component: InEnglish,
        children: [
          { path: 'admin', Component: AdminPage },
          { path: 'api-health', Component: ApiHealthPage },
        ],
      },
      { path: 'profilepreview/:id', Component: PreviewPage },
    ],
  },
];

// The condition is settled at build time, so a production bundle holds none of this.
const localRoutes: RouteObject[] = import.meta.env.VITE_AUTH_EMULATOR
  ? [
      {
        path: 'outbox',
        Component: page('OutboxPage', () => import('@/features/outbox/outbox-page')),
      },
    ]
  : [];

export const routes: RouteObject[] = [
  {
    Component: Shell,
    ErrorBoundary: CrashPage,
    children: [
      { index: true, element: <SessionSwitch visitor={<LandingPage />} member={<HomePage />} /> },
      { path: 'login', element: <Navigate to="/" replace /> },
      { path: 'auth/consume', Component: ConsumePage },
      { path: 'privacy', Component: PrivacyPage },
      { path: 'terms', Component: TermsPage },
      { path: 'contact', Component: ContactPage },
      { path: 'notice', Component: ComplaintPage },
      { path: 'address', Component: AddressPage },
      { path: 'guidelines', Component: GuidelinesPage },
      { path: 'how-the-feed-works', Component: FeedExplainedPage },
      { path: 'transparency', Component: TransparencyPage },
      { path: 'safety', Component: SafetyPage },
      { path: 'date/:token', Component: SharedDatePage },
      ...localRoutes,
      { element: <RequireSignIn />, children: memberRoutes },
      {
        element: <RequireSignIn restricted />,
        children: [{ path: 'banned', Component: BannedPage }],
      },
      { path: '*', element: <Navigate to="/feed" replace /> },
    ],
  },
];
