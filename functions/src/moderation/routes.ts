import { adminRoutes } from '../admin/routes';
import { erasureRoutes } from '../erasure/routes';
import type { Route } from '../platform/http/route';
import { listAudit } from './audit/list-audit';
import { decideFlag } from './flags/decide-flag';
import { listFlags } from './flags/list-flags';
import { createReport, listReports } from './flags/reports';
import { viewEvidenceMedia, viewFlag } from './flags/view-flag';
import { lookUp, viewCase } from './member-case';
import { sanctionMember } from './sanctions/issue-sanction';
import { ownStandingRoutes } from './sanctions/own-standing';
import { resolveSanction, unban } from './sanctions/resolve-sanction';
import { listAppeals, listBans } from './sanctions/sanction-queues';

export const moderationRoutes: Route[] = [
  ...ownStandingRoutes,
  createReport,
  listReports,
  listFlags,
  viewFlag,
  viewEvidenceMedia,
  decideFlag,
  listBans,
  listAppeals,
  lookUp,
  viewCase,
  sanctionMember,
  resolveSanction,
  unban,
  listAudit,
  ...adminRoutes,
  ...erasureRoutes,
];
