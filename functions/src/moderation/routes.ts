import { adminRoutes } from '../admin/routes';
import type { Route } from '../platform/http/route';
import { listAudit } from './audit/list-audit';
import { decideFlag } from './flags/decide-flag';
import { listFlags } from './flags/list-flags';
import { viewEvidenceMedia, viewFlag } from './flags/view-flag';
import { lookUp, viewCase } from './member-case';
import { sanctionMember } from './sanctions/issue-sanction';
import { ownStandingRoutes } from './sanctions/own-standing';
import { resolveSanction, unban } from './sanctions/resolve-sanction';
import { listAppeals, listBans } from './sanctions/sanction-queues';

export const moderationRoutes: Route[] = [
  ...ownStandingRoutes,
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
];
