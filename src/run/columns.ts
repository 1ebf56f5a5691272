// What a plan knows of each single judge's answers, case by case.
import { invalid, type Verdict } from "../core/results.ts";
import type { Judge, ModelJudge, OfflineJudge, RecordedJudge, SingleJudge } from "../judges/judge.ts";
import { consult, singlesOf } from "../judges/panel.ts";
import type { AnswerStore } from "../store/answers.ts";
import { Shortcuts, type Slot } from "../store/shortcuts.ts";
import type { Masker } from "../transcripts/mask.ts";
import { AnswerBook } from "./answer-book.ts";

export const TOO_LONG: Verdict = {
  ...invalid("too_long", "Even the shortest form of this case is too long for the model."),
  cost: 0,
};

export interface ModelColumn {
  judge: ModelJudge;
  book: AnswerBook;
  shortcuts: Shortcuts;
  slots: (Slot | undefined)[];
}

/** Each list has an entry for every case of the dataset, chosen or not. */
export type Column = ModelColumn | { judge: OfflineJudge | RecordedJudge; verdicts: Verdict[][] };

/** One for each single judge, the members of panels included. */
export type Columns = Map<SingleJudge, Column>;

export const modelColumns = (columns: Columns): ModelColumn[] =>
  [...columns.values()].filter((column) => "book" in column);

/** One book for each setup, so that equal judges share their answers. */
export function openBooks(judges: readonly Judge[], store: AnswerStore, mask: Masker) {
  const models = judges.flatMap(singlesOf).filter((judge) => judge.mode === "model");
  const books = new Map<string, AnswerBook>();
  for (const { setup } of models) {
    const contexts = models.flatMap((other) => (other.setup === setup ? other.context : []));
    if (!books.has(setup)) books.set(setup, new AnswerBook(store, setup, mask).load(contexts));
  }
  return (judge: ModelJudge) => books.get(judge.setup) as AnswerBook;
}

export function openColumns(options: {
  judges: readonly Judge[];
  store: AnswerStore;
  mask: Masker;
  /** Differs whenever `mask` would treat some text differently. */
  maskSettings: string;
}): Columns {
  const { judges, store, mask, maskSettings } = options;
  const bookOf = openBooks(judges, store, mask);
  return new Map(
    judges.flatMap(singlesOf).map((judge): [SingleJudge, Column] => {
      if (judge.mode !== "model") return [judge, { judge, verdicts: [] }];
      const shortcuts = new Shortcuts(
        store.root,
        judge.setup,
        `${judge.room} ${judge.info.promptHash} ${maskSettings}`,
      );
      return [judge, { judge, book: bookOf(judge), shortcuts, slots: [] }];
    }),
  );
}

function knownVerdict(column: Column | undefined, position: number, repeat: number): Verdict | undefined {
  if (!column || !("book" in column)) {
    // In a panel, a judge with fewer answers than there are repeats gives them in turn.
    const given = column?.verdicts[position];
    return given?.[(repeat - 1) % given.length];
  }
  const { judge, book } = column;
  const slot = column.slots[position];
  const verdict = slot ? book.verdict(judge, slot.key, repeat) : TOO_LONG;
  if (!verdict) return undefined;
  const { outcome, reason, cause, cost, seconds, effort = judge.effort } = verdict;
  const model = verdict.model ?? (outcome === "missing" || outcome === "invalid" ? undefined : judge.model);
  return { outcome, reason, cause, model, effort, cost, seconds, shortened: slot?.shortened || undefined };
}

/** A judge's verdict on the case at this position, or who must be asked next. */
export const standing = (columns: Columns, judge: Judge, position: number, repeat: number) =>
  consult(judge, (single) => knownVerdict(columns.get(single), position, repeat));
