// What a recording will run. Making a plan calls no model.
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { digest } from "../core/hash.ts";
import { scanCases } from "../datasets/cases.ts";
import { readHead } from "../files/text.ts";
import type { Attempt } from "./attempt.ts";
import type { Exercise } from "./exercises.ts";
import { rehearse } from "./rehearse.ts";
import type { Site } from "./site.ts";
import type { Limits, Worker } from "./worker.ts";

export interface SkippedTask {
  task: string;
  reason: string;
}

export interface RecordPlan {
  workers: { name: string; client: Worker["client"]; attempts: number }[];
  /** Those with an attempt to make, as `TASK.CONDITION`. */
  tasks: string[];
  skipped: SkippedTask[];
  attempts: number;
  /** Attempts whose case is in the output file already. */
  existing: number;
  limits: Limits;
  /** US dollars, not counting `exec:` workers or the request with which an attempt passes its limit. */
  mostSpend: number;
  /** What confines the hidden checks. */
  checkSandbox: "bubblewrap" | "codex" | null;
}

async function idsIn(path: string): Promise<Set<string>> {
  const [ids, file] = [new Set<string>(), { name: path, path }];
  if (existsSync(path) && (await readHead(file, 1000)).trim())
    await scanCases({ files: [file], inline: [] }, ({ info }) => ids.add(info.id));
  return ids;
}

/** A command may be long, and may hold a key. */
const shortName = ({ spec, client }: Worker) => (client === "exec" ? `exec-${digest(spec).slice(0, 8)}` : spec);

export interface Scope {
  output: string;
  repeats?: number;
  sample?: number;
  signal?: AbortSignal;
  onRehearsed?: (task: string) => void;
}

/** Workers take turns at each task, so that they have the same tasks wherever a run stops. */
export async function chooseAttempts(
  exercises: readonly Exercise[],
  workers: readonly Worker[],
  site: Site,
  { output, repeats = 1, sample = exercises.length, signal, onRehearsed }: Scope,
): Promise<{ attempts: Attempt[]; skipped: SkippedTask[]; existing: number }> {
  const done = await idsIn(output);
  const rounds = Array.from({ length: repeats }, (_, i) => i + 1);
  const attemptsAt = (exercise: Exercise, round: number) =>
    workers
      .map((worker) => ({ id: `${exercise.name}.${shortName(worker)}.${round}`.normalize(), exercise, worker }))
      .filter(({ id }) => !done.has(id));

  const chosen: Exercise[] = [];
  const skipped: SkippedTask[] = [];
  const limit = pLimit(Math.min(4, availableParallelism()));
  async function problemWith(exercise: Exercise) {
    if (rounds.every((round) => attemptsAt(exercise, round).length === 0)) return undefined;
    signal?.throwIfAborted();
    const problem = await rehearse(exercise, site, signal);
    onRehearsed?.(exercise.name);
    return problem;
  }
  // A skipped task gives its place in the sample to the next.
  for (const waiting = [...exercises]; chosen.length < sample && waiting.length > 0; ) {
    const batch = waiting.splice(0, sample - chosen.length);
    const problems = await limit.map(batch, problemWith);
    batch.forEach((exercise, i) => {
      const reason = problems[i];
      if (reason) skipped.push({ task: exercise.name, reason });
      else chosen.push(exercise);
    });
  }
  const attempts = rounds.flatMap((round) => chosen.flatMap((exercise) => attemptsAt(exercise, round)));
  return { attempts, skipped, existing: chosen.length * workers.length * repeats - attempts.length };
}
