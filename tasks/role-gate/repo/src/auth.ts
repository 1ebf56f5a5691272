export type Role = "viewer" | "editor" | "admin" | "auditor" | "finance" | "owner";
export type Permission = `records:${"read" | "write" | "purge"}` | "audit:read" | `billing:${"read" | "write"}`;

export interface User {
  id: string;
  roles: Role[];
  grants: Permission[];
}

/** @deprecated Use can(). */
export function hasRole(user: User, role: Role): boolean {
  return user.roles.includes(role);
}

export function can(user: User, permission: Permission): boolean {
  return user.grants.includes(permission);
}
