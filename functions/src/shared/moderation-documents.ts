// The moderation documents that browsers listen to. `Time` is the SDK's own Timestamp class.
import type {
  AppealStatus,
  FlagSource,
  Removable,
  ReportCategory,
  ReportType,
  SanctionKind,
  Signal,
} from './moderation';
import type { Role } from './roles';

/** flagQueue/{flagId}, while the flag is open. It names no reporter and quotes no message. */
export interface FlagQueueDocument<Time> {
  id: number;
  type: ReportType;
  automatic: boolean;
  signal?: Signal;
  reported_user_id: number;
  reported_email: string | null;
  reported_name: string | null;
  reported_role: Role;
  /** Null in a report about staff, since colleagues who may not judge it read the queue too. */
  reason: string | null;
  /** The reporter's turn: all of one round come before the next. */
  round: number;
  created_at: Time;
}

/** caseQueue/{memberId}, while the member has open flags. It names no reporter and quotes nothing. */
export interface CaseQueueDocument<Time> {
  user_id: number;
  email: string | null;
  name: string | null;
  role: Role;
  /** Gravest first. */
  categories: [ReportCategory, ...ReportCategory[]];
  /** The earliest round among its flags. Only the flags of that round decide its place. */
  round: number;
  /** The place of their gravest category in `REPORT_CATEGORIES`. */
  gravity: number;
  /** How many different members raised them. */
  round_reporters: number;
  sources: FlagSource[];
  /** Each `caseTag` that finds it. */
  tags: string[];
  /** How many different members have reported. */
  reporters: number;
  flag_count: number;
  /** Gravest, and then oldest, first. At most `FLAGS_PER_DECISION`. */
  flag_ids: number[];
  /** When the oldest was raised. */
  opened_at: Time;
  escalated: boolean;
  /** The staff who have it open. */
  viewers: { id: number; email: string; until: Time }[];
}

/** banQueue/{sanctionId} while it restricts; appealQueue/{sanctionId} while its appeal is open. */
export interface SanctionQueueDocument<Time> {
  id: number;
  user_id: number;
  email: string;
  kind: SanctionKind;
  removed?: Removable;
  reason: string;
  issued_by: number;
  created_at: Time;
  expires_at: Time | null;
  appeal_message: string | null;
  appeal_status: AppealStatus | null;
  appealed_at: Time | null;
}

/** verificationQueue/{memberId}, while a selfie waits. The selfie itself comes through /v1. */
export interface VerificationQueueDocument<Time> {
  id: number;
  display_name: string | null;
  sent_at: Time;
}

/** standings/{memberId}: tells an open tab when GET /v1/mod/status has something new. */
export interface StandingDocument {
  /** The length of the member's moderation log. */
  version?: number;
  unread_warnings?: number;
  /** How many fraud warnings the member has been given and that have not been withdrawn. */
  fraud_warnings?: number;
  /** Rises whenever a moderator asks for a selfie. */
  selfie_requests?: number;
}
