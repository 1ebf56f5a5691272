// The first pass over the cases: check them all, run the free judges, and work out which calls are needed.
import { type Case, type CaseInfo, isFailedWork } from "../core/case.ts";
import { InputError } from "../core/errors.ts";
import { hashInput, type JudgeInput } from "../core/events.ts";
import { type GroupedCase, isGapInRecords, type Verdict } from "../core/results.ts";
import { detached } from "../core/text.ts";
import { type Dataset, scanCases } from "../datasets/cases.ts";
import { linkGroups } from "../datasets/groups.ts";
import type { Judge, ModelJudge, OfflineJudge, RecordedJudge } from "../judges/judge.ts";
import type { AnswerStore } from "../store/answers.ts";
import { Shortcuts, type Slot } from "../store/shortcuts.ts";
import { type Masker, maskInput } from "../transcripts/mask.ts";
import { AnswerBook } from "./answer-book.ts";

/** The calls that one judge still has to make for one case. */
export interface PendingCalls extends Slot {
  judge: ModelJudge;
  book: AnswerBook;
  /** Where the case is in the dataset. */
  position: number;
  caseHash: string;
  repeats: number[];
}

interface ModelColumn {
  judge: ModelJudge;
  book: AnswerBook;
  shortcuts: Shortcuts;
  slots: (Slot | undefined)[];
}

/** Each list has an entry for every case of the dataset, chosen or not. */
type Column = ModelColumn | { judge: OfflineJudge | RecordedJudge; verdicts: Verdict[][] };

export interface Plan {
  cases: GroupedCase[];
  positions: number[];
  columns: Column[];
  pending: PendingCalls[];
  repeats: number;
  /** How many of the chosen cases had a secret masked. */
  masked: number;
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

export function judgeView(item: Case, mask: Masker): JudgeView {
  const input = maskInput(item.input, mask);
  const masked = input !== item.input;
  return { input, hash: masked ? hashInput(input) : item.info.caseHash, masked };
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

async function openColumns({ judges, store, mask, maskSettings }: PlanOptions): Promise<Column[]> {
  const books = new Map<string, AnswerBook>();
  const columns: Column[] = [];
  for (const judge of judges) {
    if (judge.mode !== "model") {
      columns.push({ judge, verdicts: [] });
      continue;
    }
    const contexts = judges.flatMap((other) =>
      other.mode === "model" && other.setup === judge.setup ? other.context : [],
    );
    const book = books.get(judge.setup) ?? (await new AnswerBook(store, judge.setup, mask).load(contexts));
    books.set(judge.setup, book);
    const shortcuts = new Shortcuts(store.root, judge.setup, `${judge.room} ${maskSettings}`);
    columns.push({ judge, book, shortcuts, slots: [] });
  }
  return columns;
}

export const numbered = (repeats: number) => Array.from({ length: repeats }, (_, i) => i + 1);

export const isAsked = (judge: Judge, info: CaseInfo | undefined): boolean =>
  !judge.info.statedAuthor || (info !== undefined && isFailedWork(info));

/** Identical requests, from equal cases or equal judges, are sent once. */
function findPending({ columns, cases, positions, repeats }: Omit<Plan, "pending" | "masked">): PendingCalls[] {
  const pending = new Map<string, PendingCalls>();
  const all = numbered(repeats);
  for (const column of columns) {
    if (!("book" in column)) continue;
    const { judge, book, slots } = column;
    positions.forEach((position, i) => {
      const slot = slots[position];
      if (!slot || !isAsked(judge, cases[i]) || pending.has(slot.key)) return;
      const open = all.filter((repeat) => !book.has(slot.key, repeat));
      if (open.length > 0)
        pending.set(slot.key, { ...slot, judge, book, position, caseHash: cases[i]?.caseHash ?? "", repeats: open });
    });
  }
  return [...pending.values()];
}

export async function makePlan(options: PlanOptions): Promise<Plan> {
  const { dataset, mask, repeats, select, signal } = options;
  const columns = await openColumns(options);
  const infos: CaseInfo[] = [];
  const hadSecret = new Set<number>();

  await scanCases(dataset, (item) => {
    signal?.throwIfAborted();
    let view: JudgeView | undefined;
    const look = () => (view ??= judgeView(item, mask));
    let masked = false;
    for (const column of columns) {
      if ("book" in column) {
        const slot = column.shortcuts.get(item.info.caseHash) ?? makeSlot(column, item, look());
        column.slots.push(slot);
        masked ||= slot?.masked === true;
      } else {
        column.verdicts.push(freeVerdicts(column.judge, item, look, mask));
      }
    }
    if (masked || view?.masked) hadSecret.add(infos.length);
    item.info.why &&= mask(item.info.why);
    infos.push(item.info);
  });

  const grouped = linkGroups(infos);
  const positions = select(grouped);
  for (const column of columns) {
    if ("book" in column || column.judge.mode !== "recorded") continue;
    if (column.verdicts.flat().every(isGapInRecords)) throw new InputError(column.judge.whenEmpty());
  }
  const plan = { cases: positions.flatMap((position) => grouped[position] ?? []), positions, columns, repeats };
  return {
    ...plan,
    pending: findPending(plan),
    masked: positions.filter((position) => hadSecret.has(position)).length,
  };
}
