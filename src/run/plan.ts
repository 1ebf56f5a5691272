// The first pass over the cases: check them all, run the free judges, and work out which calls are needed.
import type { Case, CaseInfo } from "../core/case.ts";
import { InputError } from "../core/errors.ts";
import { hashInput, type JudgeInput } from "../core/events.ts";
import { type GroupedCase, isGapInRecords, type Verdict } from "../core/results.ts";
import { detached } from "../core/text.ts";
import { scanCases } from "../datasets/cases.ts";
import type { Dataset } from "../datasets/dataset.ts";
import { linkGroups } from "../datasets/groups.ts";
import type { Judge, OfflineJudge, RecordedJudge } from "../judges/judge.ts";
import type { AnswerStore } from "../store/answers.ts";
import type { Slot } from "../store/shortcuts.ts";
import { type Masker, maskInput } from "../transcripts/mask.ts";
import { openCaseList } from "./case-list.ts";
import { type Columns, type ModelColumn, modelColumns, openColumns } from "./columns.ts";
import { findPending, type PendingCalls } from "./pending.ts";

export interface Plan {
  cases: GroupedCase[];
  positions: number[];
  judges: Judge[];
  columns: Columns;
  pending: PendingCalls[];
  repeats: number;
  /** How many of the chosen cases had a secret masked. */
  masked: number;
  /** The positions of the cases that have a secret. Undefined if no judge reads the cases, so that none was searched. */
  secrets: ReadonlySet<number> | undefined;
  /** Keeps what makes the next plan for these cases quick. It makes no store where there is none. */
  saveShortcuts(): void;
}

export interface PlanOptions {
  dataset: Dataset;
  judges: Judge[];
  store: AnswerStore;
  mask: Masker;
  /** Differs whenever `mask` would treat some text differently. */
  maskSettings: string;
  repeats: number;
  select(cases: readonly GroupedCase[]): number[];
  signal?: AbortSignal;
}

/** What judges get of a case. */
interface JudgeView {
  input: JudgeInput;
  hash: string;
  masked: boolean;
}

export function judgeView(whole: JudgeInput, caseHash: string, mask: Masker): JudgeView {
  const input = maskInput(whole, mask);
  const masked = input !== whole;
  return { input, hash: masked ? hashInput(input) : caseHash, masked };
}

/** Masks the case only if some judge turns out to read it. */
export function lazyView(item: Case, mask: Masker, onMade?: (view: JudgeView) => void): () => JudgeView {
  let view: JudgeView | undefined;
  return () => {
    if (view) return view;
    view = judgeView(item.input, item.info.caseHash, mask);
    onMade?.(view);
    return view;
  };
}

function makeSlot({ judge, shortcuts }: ModelColumn, item: Case, { input, hash, masked }: JudgeView): Slot | undefined {
  const question = judge.question(input, hash);
  if (!question) return undefined;
  const { key, system, user, shortened } = question;
  const slot = { key, characters: system.length + user.length, shortened, masked };
  shortcuts.set(item.info.caseHash, slot);
  return slot;
}

export function freeVerdicts(
  judge: OfflineJudge | RecordedJudge,
  item: Case,
  look: () => JudgeView,
  mask: Masker,
): Verdict[] {
  if (judge.mode === "recorded")
    return judge.lookUp(item).map((verdict) => ({ ...verdict, reason: mask(verdict.reason) }));
  const { outcome, reason } = judge.judge(look().input);
  return [{ outcome, reason: detached(reason), cost: 0 }];
}

interface Read {
  infos: CaseInfo[];
  /** The positions of the cases in which a secret was masked. */
  hadSecret: Set<number>;
  saveList?(): void;
}

async function scan(
  { dataset, mask, signal }: PlanOptions,
  columns: Columns,
): Promise<Read & { infos: Case["info"][] }> {
  const infos: Case["info"][] = [];
  const hadSecret = new Set<number>();
  await scanCases(dataset, (item) => {
    signal?.throwIfAborted();
    let masked = false;
    const look = lazyView(item, mask, (view) => (masked ||= view.masked));
    for (const column of columns.values()) {
      if ("book" in column) {
        const slot = column.shortcuts.get(item.info.caseHash) ?? makeSlot(column, item, look());
        column.slots.push(slot);
        masked ||= slot?.masked === true;
      } else {
        column.verdicts.push(freeVerdicts(column.judge, item, look, mask));
      }
    }
    if (masked) hadSecret.add(infos.length);
    item.info.why &&= mask(item.info.why);
    infos.push(item.info);
  });
  return { infos, hadSecret };
}

/** Fills the columns. Free judges need every case's content, and the others only that of cases which are new to them. */
async function readCases(options: PlanOptions, columns: Columns): Promise<Read> {
  const { dataset, store, maskSettings } = options;
  const callers = modelColumns(columns);
  if (callers.length < columns.size || dataset.inline.length > 0) return scan(options, columns);

  const { known, remember } = await openCaseList(dataset, store.root, maskSettings);
  const slots = callers.map(({ shortcuts }) => known.map(({ caseHash }) => shortcuts.get(caseHash)));
  if (known.length === 0 || slots.some((each) => each.includes(undefined))) {
    const read = await scan(options, columns);
    return known.length > 0 ? read : { ...read, saveList: remember(read.infos) };
  }
  for (const [i, column] of callers.entries()) column.slots = slots[i] ?? [];
  return { infos: known, hadSecret: new Set(slots[0]?.flatMap((slot, position) => (slot?.masked ? position : []))) };
}

export async function makePlan(options: PlanOptions): Promise<Plan> {
  const { judges, repeats, select } = options;
  const columns = openColumns(options);
  const { infos, hadSecret, saveList } = await readCases(options, columns);
  const grouped = linkGroups(infos);
  const positions = select(grouped);
  for (const column of columns.values()) {
    if ("book" in column || column.judge.mode !== "recorded") continue;
    if (column.verdicts.flat().every(isGapInRecords)) throw new InputError(column.judge.whenEmpty());
  }
  const plan = { cases: positions.flatMap((position) => grouped[position] ?? []), positions, judges, columns, repeats };
  const wereSearched = [...columns.keys()].some(({ mode }) => mode !== "recorded");
  return {
    ...plan,
    pending: findPending(plan),
    masked: positions.filter((position) => hadSecret.has(position)).length,
    secrets: wereSearched ? hadSecret : undefined,
    saveShortcuts() {
      for (const { shortcuts } of modelColumns(columns)) shortcuts.close();
      saveList?.();
    },
  };
}
