// Narrows the stops of a log by time, project and place in their run.
import { resolve } from "node:path";
import { InputError } from "../core/errors.ts";
import type { Stop } from "../transcripts/logs/log.ts";

const HOURS: Record<string, number> = { h: 1, d: 24, w: 168 };

/** A time in milliseconds. A date with no zone is local time. */
export function readSince(since: string | Date): number {
  if (since instanceof Date && !Number.isNaN(since.getTime())) return since.getTime();
  const given = String(since).trim();
  const [, amount, unit = ""] = /^(\d+) ?([hdw])$/i.exec(given) ?? [];
  if (amount) return Date.now() - Number(amount) * (HOURS[unit.toLowerCase()] ?? 0) * 3_600_000;
  const [, day, clock] = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:.*))?$/.exec(given) ?? [];
  const time = Date.parse(`${day}T${clock ?? "00:00"}`);
  // Date.parse takes 30 February for a day in March.
  if (day && !Number.isNaN(time) && new Date(day).toISOString().startsWith(day)) return time;
  throw new InputError(`--since ${given}: expected a date such as 2027-01-31, or an age such as 12h, 7d or 2w`);
}

const asFolder = (path: string) => `${path.replaceAll("\\", "/").replace(/\/$/, "")}/`;

/** Whether the agent worked in or under `project`, which is a path or a folder's bare name. */
export function isInProject({ project: folder }: Stop, project: string): boolean {
  if (!folder) return false;
  const isName = !/[\\/]|^\.\.?$/.test(project);
  if (isName) return asFolder(folder).includes(`/${project}/`);
  return [project, resolve(project)].some((path) => asFolder(folder).startsWith(asFolder(path)));
}

/** The last stop of each run, and of each branch that a rewind left behind. */
export async function* lastStops<T extends [unknown, Stop]>(
  stops: AsyncIterable<T>,
  passOver: () => void,
): AsyncGenerator<T> {
  let held: T | undefined;
  for await (const next of stops) {
    if (held) {
      const [[, earlier], [, later]] = [held, next];
      if (earlier.run && earlier.run === later.run && (later.turn ?? 0) > (earlier.turn ?? 0)) passOver();
      else yield held;
    }
    // A stop that nothing can follow is not held, so that damage further on in the log does not cost it.
    const [, { run, verdict }] = next;
    held = run && (verdict?.status ?? "not_met") === "not_met" ? next : undefined;
    if (!held) yield next;
  }
  if (held) yield held;
}
