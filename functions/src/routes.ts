import { accountRoutes } from './account/routes';
import { authRoutes } from './auth/routes';
import { chatRoutes } from './chat/routes';
import { localRoutes } from './local/routes';
import { matchingRoutes } from './matching/routes';
import { mediaRoutes } from './media/routes';
import { moderationRoutes } from './moderation/routes';
import { noticeRoutes } from './notices/routes';
import { onboardingRoutes } from './onboarding/routes';
import { placeRoutes } from './places/routes';
import type { Route } from './platform/http/route';
import { profileRoutes } from './profiles/routes';
import { settingsRoutes } from './settings/routes';
import { communityStats } from './site/community-stats';
import { health } from './site/health';
import { openApi } from './site/openapi';
import { verificationRoutes } from './verification/routes';

export const routes: Route[] = [
  ...authRoutes,
  ...onboardingRoutes,
  ...profileRoutes,
  ...accountRoutes,
  ...settingsRoutes,
  ...noticeRoutes,
  ...mediaRoutes,
  ...verificationRoutes,
  ...placeRoutes,
  ...matchingRoutes,
  ...chatRoutes,
  ...moderationRoutes,
  communityStats,
  health,
  openApi,
  ...localRoutes,
];
