import { frames } from "./frame.js";

export function liveKeys(segment): Set<string> {
  const keys = new Set<string>();
  for (const { op, body } of frames(segment)) {
    const key = String.fromCharCode(...body);
    if (op == "put") keys.add(key);
    else if (op === "delete") keys.delete(key);
    else if (op === "truncate") keys.clear();
  }
  return keys;
}
