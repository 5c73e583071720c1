/** In rising rank. */
export const ROLES = ['user', 'moderator', 'admin', 'superadmin'] as const;
export type Role = (typeof ROLES)[number];

export function hasRank(role: Role, least: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(least);
}
