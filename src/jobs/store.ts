import { statSync } from "node:fs";
import { InputError, messageOf } from "../core/errors.ts";
import { ascending } from "../core/lists.ts";
import { AnswerStore, type StoredAnswer } from "../store/answers.ts";
import { scanLog } from "../store/follower.ts";
import { shortcutsPath } from "../store/memo.ts";
import { pruneLog } from "../store/prune.ts";
import { Sieve, type Sifted } from "../store/sieve.ts";
import { checkNumbers } from "./options.ts";

const DAY_MS = 86_400_000;

export interface StoreOptions {
  /** The folder of stored answers. Default `.crossjudge`. */
  store?: string;
}

export interface StoredJudge {
  /** The name under which its answers were asked for. */
  name: string;
  answers: number;
  bytes: number;
  /** When its latest answer arrived, in milliseconds since 1970. */
  newest: number;
}

export interface StoreSummary {
  path: string;
  /** Of the logs and their shortcuts. */
  bytes: number;
  answers: number;
  duplicates: number;
  damaged: number;
  /** The largest first. */
  judges: StoredJudge[];
}

export interface PruneOptions extends StoreOptions {
  /** Removes the answers of these judges, named as `storeSummary` names them. */
  judges?: readonly string[];
  /** Removes answers older than so many days. With `judges`, only theirs. */
  olderThan?: number;
  /** Counts what would go, and changes nothing. */
  dryRun?: boolean;
}

/** Counts of the lines that were removed, and of the answers that were kept. */
export type PruneResult = Sifted;

const sizeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/** The size of the answer store, by judge. */
export async function storeSummary(options: StoreOptions = {}): Promise<StoreSummary> {
  const store = new AnswerStore(options.store);
  const totals = { bytes: 0, answers: 0, duplicates: 0, damaged: 0 };
  const judges = new Map<string, StoredJudge>();
  for (const setup of store.setups()) {
    const sieve = new Sieve(() => false);
    scanLog(store.path(setup), (line) => {
      if (!sieve.keeps(line) || !line.answer) return;
      const { judge: name, at } = line.answer;
      const judge = judges.get(name) ?? { name, answers: 0, bytes: 0, newest: at };
      judges.set(name, judge);
      judge.answers++;
      judge.bytes += Buffer.byteLength(line.text) + 1;
      judge.newest = Math.max(judge.newest, at);
    });
    totals.bytes += sizeOf(store.path(setup)) + sizeOf(shortcutsPath(store.root, setup));
    totals.answers += sieve.counts.kept;
    totals.duplicates += sieve.counts.duplicates;
    totals.damaged += sieve.counts.damaged;
  }
  const largestFirst = [...judges.values()].sort((a, b) => b.bytes - a.bytes || ascending(a.name, b.name));
  return { path: store.root, ...totals, judges: largestFirst };
}

/** Removes damaged and duplicate lines, and only those answers that the options choose. It is safe beside a live run. */
export async function pruneStore(options: PruneOptions = {}): Promise<PruneResult> {
  checkNumbers(options);
  const { judges, olderThan, dryRun } = options;
  const before = olderThan === undefined ? Infinity : Date.now() - olderThan * DAY_MS;
  const choosesAnswers = judges !== undefined || olderThan !== undefined;
  const isChosen = ({ judge, at }: StoredAnswer) => choosesAnswers && at < before && (judges?.includes(judge) ?? true);

  // Every log is read before any is changed, so that a wrong name or a newer format changes nothing.
  const store = new AnswerStore(options.store);
  const names = new Set<string>();
  const sieves = new Map(store.setups().map((setup) => [setup, new Sieve(isChosen)]));
  for (const [setup, sieve] of sieves) {
    scanLog(store.path(setup), (line) => {
      if (line.answer) names.add(line.answer.judge);
      sieve.keeps(line);
    });
  }
  const unknown = judges?.find((name) => !names.has(name));
  if (unknown !== undefined)
    throw new InputError(`${store.root} has no answers of ${unknown}. It has: ${[...names].join(", ") || "none"}`);

  const result = { kept: 0, answers: 0, duplicates: 0, damaged: 0 };
  for (const [setup, preview] of sieves) {
    const sieve = dryRun || preview.removed === 0 ? preview : new Sieve(isChosen);
    if (sieve !== preview) {
      await pruneLog(store, setup, sieve).catch((error: unknown) => {
        throw new InputError(`Cannot prune ${store.path(setup)}: ${messageOf(error)}`);
      });
    }
    for (const field of ["kept", "answers", "duplicates", "damaged"] as const) result[field] += sieve.counts[field];
  }
  return result;
}
