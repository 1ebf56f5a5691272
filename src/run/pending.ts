// Which calls a run may have to make.
import { type CaseInfo, isFailedWork } from "../core/case.ts";
import type { Judge, ModelJudge } from "../judges/judge.ts";
import { callersOf } from "../judges/panel.ts";
import type { Slot } from "../store/shortcuts.ts";
import type { AnswerBook } from "./answer-book.ts";
import { standing } from "./columns.ts";
import type { Plan } from "./plan.ts";

/** The calls that one judge may still have to make for one case. */
export interface PendingCalls extends Slot {
  judge: ModelJudge;
  book: AnswerBook;
  /** Where the case is in the dataset. */
  position: number;
  caseHash: string;
  /** The agent run that the case is one stop of. */
  run?: string;
  repeats: readonly number[];
  /** Those of them that no round has taken yet. Unset until one has looked. */
  unsent: readonly number[] | undefined;
  /** Whether a repeat is needed now. In a panel, that depends on the answers of the members before it. */
  isDue(repeat: number): boolean;
}

const always = () => true;

export const numbered = (repeats: number) => Array.from({ length: repeats }, (_, i) => i + 1);

export const isAsked = (judge: Judge, info: CaseInfo | undefined): boolean =>
  !judge.info.statedAuthor || (info !== undefined && isFailedWork(info));

/** Identical requests, from equal cases or equal judges, are sent once. */
export function findPending({
  judges,
  columns,
  cases,
  positions,
  repeats,
}: Pick<Plan, "judges" | "columns" | "cases" | "positions" | "repeats">) {
  const pending = new Map<string, PendingCalls>();
  const all = numbered(repeats);

  function want(judge: Judge, caller: ModelJudge, position: number, { caseHash = "", run }: CaseInfo): void {
    const column = columns.get(caller);
    const slot = column && "book" in column ? column.slots[position] : undefined;
    if (!slot || !column || !("book" in column)) return;
    const next = (repeat: number) => {
      const state = standing(columns, judge, position, repeat);
      return "ask" in state ? state.ask : undefined;
    };
    const open = all.filter((repeat) => !column.book.has(slot.key, repeat) && (judge === caller || next(repeat)));
    if (open.length === 0) return;
    const isDue = judge === caller ? always : (repeat: number) => next(repeat) === caller;
    const earlier = pending.get(slot.key);
    if (!earlier) {
      // There is one of these for each case, and a spread would make it five times the size.
      const [{ key, characters, shortened, masked }, { book }] = [slot, column];
      const repeats = open.length === all.length ? all : open;
      pending.set(key, {
        key,
        characters,
        shortened,
        masked,
        judge: caller,
        book,
        position,
        caseHash,
        run,
        repeats,
        unsent: undefined,
        isDue,
      });
    } else if (earlier.isDue !== always) {
      const wasDue = earlier.isDue;
      earlier.repeats = all.filter((repeat) => open.includes(repeat) || earlier.repeats.includes(repeat));
      earlier.isDue = isDue === always ? always : (repeat) => wasDue(repeat) || isDue(repeat);
    }
  }

  for (const judge of judges) {
    for (const caller of callersOf(judge)) {
      positions.forEach((position, i) => {
        const info = cases[i];
        if (info && isAsked(judge, info)) want(judge, caller, position, info);
      });
    }
  }
  return [...pending.values()];
}
