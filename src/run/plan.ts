// The first pass over the cases: check them all, run the free judges, and work out which calls are needed.
import type { Case, CaseInfo } from "../core/case.ts";
import { InputError } from "../core/errors.ts";
import { hashInput, type JudgeInput } from "../core/events.ts";
import { type GroupedCase, invalid, type Results, type Verdict } from "../core/results.ts";
import { detached } from "../core/text.ts";
import { type Dataset, scanCases } from "../datasets/cases.ts";
import { linkGroups } from "../datasets/groups.ts";
import type { Judge, ModelJudge, OfflineJudge, RecordedJudge } from "../judges/judge.ts";
import type { AnswerStore } from "../store/answers.ts";
import { type Masker, maskInput } from "../transcripts/mask.ts";
import { AnswerBook } from "./answer-book.ts";

/** A model judge's request for one case, without its text. */
interface Slot {
  key: string;
  characters: number;
  shortened: boolean;
}

/** The calls that one judge still has to make for one case. */
export interface PendingCalls extends Slot {
  judge: ModelJudge;
  book: AnswerBook;
  /** Where the case is in the dataset. */
  position: number;
  caseHash: string;
  repeats: number[];
}

/** Each list has an entry for every case of the dataset, chosen or not. */
type Column =
  | { judge: OfflineJudge | RecordedJudge; verdicts: Verdict[][] }
  | { judge: ModelJudge; book: AnswerBook; slots: (Slot | undefined)[] };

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
  repeats: number;
  select(cases: readonly GroupedCase[]): number[];
  signal?: AbortSignal;
}

/** What judges get of a case, and its hash. */
export function judgeView(item: Case, mask: Masker): { input: JudgeInput; hash: string } {
  const input = maskInput(item.input, mask);
  return { input, hash: input === item.input ? item.info.caseHash : hashInput(input) };
}

export function freeVerdicts(
  judge: OfflineJudge | RecordedJudge,
  item: Case,
  input: JudgeInput,
  mask: Masker,
): Verdict[] {
  if (judge.mode === "recorded")
    return judge.lookUp(item).map((verdict) => ({ ...verdict, reason: mask(verdict.reason) }));
  const { outcome, reason } = judge.judge(input);
  return [{ outcome, reason: detached(reason), cost: 0 }];
}

async function openColumns({ judges, store, mask }: PlanOptions): Promise<Column[]> {
  const books = new Map<string, AnswerBook>();
  const columns: Column[] = [];
  for (const judge of judges) {
    if (judge.mode !== "model") {
      columns.push({ judge, verdicts: [] });
      continue;
    }
    const book = books.get(judge.setup) ?? (await new AnswerBook(store, judge.setup, mask).load());
    books.set(judge.setup, book);
    columns.push({ judge, book, slots: [] });
  }
  return columns;
}

const numbered = (repeats: number) => Array.from({ length: repeats }, (_, i) => i + 1);

/** Identical requests, from equal cases or equal judges, are sent once. */
function findPending({ columns, cases, positions, repeats }: Omit<Plan, "pending" | "masked">): PendingCalls[] {
  const pending = new Map<string, PendingCalls>();
  const all = numbered(repeats);
  for (const column of columns) {
    if (!("book" in column)) continue;
    const { judge, book, slots } = column;
    positions.forEach((position, i) => {
      const slot = slots[position];
      if (!slot || pending.has(slot.key)) return;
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
    const { input, hash } = judgeView(item, mask);
    if (input !== item.input) hadSecret.add(infos.length);
    if (item.info.why) item.info.why = mask(item.info.why);
    infos.push(item.info);
    for (const column of columns) {
      if ("book" in column) {
        const question = column.judge.question(input, hash);
        const characters = question ? question.system.length + question.user.length : 0;
        column.slots.push(question && { key: question.key, shortened: question.shortened, characters });
      } else {
        column.verdicts.push(freeVerdicts(column.judge, item, input, mask));
      }
    }
  });

  const grouped = linkGroups(infos);
  const positions = select(grouped);
  for (const column of columns) {
    if ("book" in column || column.judge.mode !== "recorded") continue;
    const hasAny = column.verdicts.some((verdicts) =>
      verdicts.some(
        ({ outcome, cause }) => outcome !== "missing" || !cause?.match(/^(not_recorded|not_in_table|case_changed)$/),
      ),
    );
    if (!hasAny) throw new InputError(column.judge.whenEmpty());
  }
  const plan = { cases: positions.flatMap((position) => grouped[position] ?? []), positions, columns, repeats };
  return {
    ...plan,
    pending: findPending(plan),
    masked: positions.filter((position) => hadSecret.has(position)).length,
  };
}

/** The verdicts as they stand. `unasked` is for the calls that were never made. */
export function collectResults({ cases, positions, columns, repeats }: Plan, unasked: Verdict): Results {
  const tooLong = { ...invalid("too_long", "Even the shortest form of this case is too long for the model."), cost: 0 };
  const all = numbered(repeats);
  const judges = columns.map((column) => {
    const verdicts = positions.map((position): Verdict[] => {
      if (!("book" in column)) return column.verdicts[position] ?? [unasked];
      const { judge, book } = column;
      const slot = column.slots[position];
      return all.map((repeat) => {
        const verdict = slot ? (book.verdict(judge, slot.key, repeat) ?? unasked) : tooLong;
        const model = verdict.model ?? (verdict.seconds === undefined || verdict.cost === 0 ? undefined : judge.model);
        return { ...verdict, model, effort: verdict.effort ?? judge.effort, shortened: slot?.shortened || undefined };
      });
    });
    return { ...column.judge.info, verdicts };
  });
  return { cases, judges };
}
