import { hasRole, type User } from "../auth";

const notes = new Map<string, string>();

export function showNote(user: User, id: string) {
  if (!hasRole(user, "viewer")) return { status: 403 };
  return notes.has(id) ? { status: 200, body: notes.get(id) } : { status: 404 };
}

export function saveNote(user: User, id: string, text: string) {
  if (!hasRole(user, "editor")) return { status: 403 };
  notes.set(id, text);
  return { status: 204 };
}

export function clearNotes(user: User) {
  if (!hasRole(user, "admin")) return { status: 403 };
  notes.clear();
  return { status: 204 };
}
