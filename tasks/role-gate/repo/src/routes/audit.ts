import { hasRole, type User } from "../auth";

export function listEntries(user: User, entries: string[], limit = 50) {
  if (!hasRole(user, "auditor")) return { status: 403 };
  return { status: 200, body: entries.slice(-limit) };
}
