import { hasRole, type User } from "../auth";

let plan = "free";

export function showPlan(user: User) {
  return hasRole(user, "finance") ? { status: 200, body: plan } : { status: 403 };
}

export function changePlan(user: User, next: string) {
  if (!hasRole(user, "owner")) return { status: 403 };
  plan = next;
  return { status: 204 };
}
