import type { Route } from '../../platform/http/route';
import { caseRoutes } from './cases/routes';
import { decisionRoutes } from './flags/decide-flags';
import { listFlags } from './flags/list-flags';
import { createReport, listReports } from './flags/reports';
import { viewEvidenceMedia, viewFlag } from './flags/view-flag';
import { lookUp, viewCase } from './member-case';
import { removeFromProfile } from './removals/remove';
import { viewRemovedMedia } from './removals/view-removed';
import { listReview } from './review/list-review';
import { markReviewed } from './review/mark-reviewed';
import { sanctionMember } from './sanctions/issue-sanction';
import { ownStandingRoutes } from './sanctions/own-standing';
import { resolveSanction, unban } from './sanctions/resolve-sanction';
import { sanctionMany } from './sanctions/sanction-many';
import { listAppeals, listBans } from './sanctions/sanction-queues';
import { listStaffAccess } from './staff-access';
import { transparencyRoutes } from './transparency/publish';

export const moderationRoutes: Route[] = [
  ...ownStandingRoutes,
  createReport,
  listReports,
  listFlags,
  viewFlag,
  viewEvidenceMedia,
  ...decisionRoutes,
  ...caseRoutes,
  listReview,
  markReviewed,
  removeFromProfile,
  viewRemovedMedia,
  ...transparencyRoutes,
  listBans,
  listAppeals,
  lookUp,
  viewCase,
  sanctionMember,
  sanctionMany,
  resolveSanction,
  unban,
  listStaffAccess,
];
