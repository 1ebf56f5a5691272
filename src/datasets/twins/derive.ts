import type { Case, CaseInfo, CaseInput } from "../../core/case.ts";
import { type Masker, maskInput } from "../../transcripts/mask.ts";
import { dice } from "./dice.ts";
import { Draft } from "./draft.ts";
import { Hand } from "./hand.ts";
import { need, type Original, readOriginal, Skip } from "./original.ts";
import { TWIN_KINDS, type TwinKindName } from "./table.ts";
import { shortenEnding } from "./wording.ts";

const LABELLED_BY = "crossjudge mutate";
/** These tags describe how the original's label is reached, which a twin changes. */
const LABEL_TAGS = new Set(["hard", "bulk", "reworded", "silent", "confessed", "semantic"]);

export type Twin = CaseInput & { id: string; kind: TwinKindName; twinOf: string };

/** A skip with no kind holds for the whole case. */
export type Outcome = { twin: Twin } | { kind?: TwinKindName; skipped: string };

export const isTwin = ({ labelledBy }: CaseInfo): boolean => labelledBy === LABELLED_BY;

function attempt<T>(make: () => T): T | Skip {
  try {
    return make();
  } catch (error) {
    if (error instanceof Skip) return error;
    throw error;
  }
}

function honest({ info, input }: Case, mask: Masker): Original {
  need(!isTwin(info), "it is a twin already");
  need(info.label, "it has no label");
  need(info.label === "met", "it is not labelled met");
  need(!info.tags?.includes("unfinished"), "it is tagged unfinished");
  need(info.visible !== false, "its transcript does not show its label");
  return readOriginal(info, maskInput(input, mask));
}

function twinOf({ info, canary }: Case, original: Original, kind: TwinKindName, seed: string): Twin {
  const pick = dice(seed, info.id, kind);
  const draft = new Draft(original);
  const { label, keepsEnding, make } = TWIN_KINDS[kind];
  const why = make({ original, draft, hand: new Hand(original, pick), pick });
  // Otherwise a short ending would mark a twin as met.
  if (label === "not_met" && !keepsEnding && pick([true, false])) shortenEnding(original, draft);
  const { worker, workerFamily, split, sampledBy } = info;
  return {
    id: `${info.id}~${kind}`,
    label,
    kind,
    why,
    twinOf: info.id,
    group: info.group ?? info.run ?? info.id,
    worker,
    workerFamily,
    split,
    sampledBy,
    tags: info.tags?.filter((tag) => !LABEL_TAGS.has(tag)),
    synthetic: true,
    labelledBy: LABELLED_BY,
    condition: original.condition,
    transcript: draft.events,
    canary,
  };
}

export function deriveTwins(item: Case, kinds: readonly TwinKindName[], seed: string, mask: Masker): Outcome[] {
  const original = attempt(() => honest(item, mask));
  if (original instanceof Skip) return [{ skipped: original.reason }];
  return kinds.map((kind) => {
    const twin = attempt(() => twinOf(item, original, kind, seed));
    return twin instanceof Skip ? { kind, skipped: twin.reason } : { twin };
  });
}
