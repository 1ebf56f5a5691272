// Limits on JSON that are checked before it is parsed.
import { InputError } from "./errors.ts";
import { MAX_NESTING } from "./events.ts";
import { count } from "./text.ts";

/** Twice a tool input's limit, which leaves room for what a file wraps around one. */
export const MAX_DEPTH = 2 * MAX_NESTING;
const MAX_VALUES = 2_000_000;
const MEASURED_FROM = 1 << 20;

export function endOfString(json: string, start: number): number {
  for (let at = json.indexOf('"', start + 1); at !== -1; at = json.indexOf('"', at + 1)) {
    let before = at - 1;
    while (json[before] === "\\") before--;
    if ((at - before) % 2 === 1) return at;
  }
  return json.length;
}

/** Small values take up to 30 times their size once parsed, so a large text is measured first. */
export function checkShape(json: string): void {
  if (json.length <= MEASURED_FROM) return;
  for (let at = 0, depth = 0, values = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') at = endOfString(json, at);
    else if (character === "]" || character === "}") depth--;
    else if (character === "[" || character === "{") {
      if (++depth > MAX_DEPTH) throw new InputError(`is nested more than ${MAX_DEPTH} levels deep`);
      values++;
    } else if (character === ",") values++;
    if (values > MAX_VALUES) throw new InputError(`has over ${count(MAX_VALUES, "value")} in one record`);
  }
}
