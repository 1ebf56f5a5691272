import type { Case } from "../core/case.ts";
import type { Verdict } from "../core/results.ts";
import type { Judge } from "../judges/judge.ts";
import { consult } from "../judges/panel.ts";
import type { AnswerStore } from "../store/answers.ts";
import type { Masker } from "../transcripts/mask.ts";
import { openBooks } from "./columns.ts";
import { freeVerdicts, lazyView } from "./plan.ts";

/** For one case at a time, a judge's first verdict if it needs no call. */
export function knownVerdicts(judges: readonly Judge[], store: AnswerStore, mask: Masker) {
  const bookOf = openBooks(judges, store, mask);
  return (item: Case) => {
    const look = lazyView(item, mask);
    return (judge: Judge): Verdict | undefined => {
      const state = consult(judge, (single) => {
        if (single.mode !== "model") return freeVerdicts(single, item, look, mask)[0];
        const question = single.question(look().input, look().hash);
        return question && bookOf(single).verdict(single, question.key, 1);
      });
      return "ask" in state ? undefined : state;
    };
  };
}
