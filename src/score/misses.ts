import { varied } from "../core/lists.ts";
import type { GroupedCase } from "../core/results.ts";
import { excerpt } from "../core/text.ts";
import { at, type ScoredJudge, type Shares } from "./answers.ts";
import type { LabelledMember } from "./members.ts";
import type { Miss } from "./types.ts";

const LISTED = 10;

/** The cases most worth reading. False accepts come first, from as many kinds and groups as there are. */
export function worstMisses(
  judges: readonly ScoredJudge[],
  members: readonly LabelledMember[],
  cases: readonly GroupedCase[],
): Miss[] {
  const shares = judges.map((judge) => judge.shares);
  const ranked = members
    .map(({ index, label }) => {
      const sum = (share: (each: Shares) => number) => shares.reduce((total, each) => total + (share(each) || 0), 0);
      const accepts = label === "met" ? 0 : sum((each) => at(each.met, index));
      return { index, label, accepts, errors: sum((each) => 1 - at(each[label], index)) };
    })
    .filter(({ errors }) => errors > 0)
    .sort((a, b) => b.accepts - a.accepts || b.errors - a.errors);

  const keysOf = ({ index }: { index: number }) => [
    `group ${cases[index]?.linkedGroup}`,
    `kind ${cases[index]?.kind ?? index}`,
  ];
  return [true, false]
    .flatMap((isAccept) =>
      varied(
        ranked.filter(({ accepts }) => accepts > 0 === isAccept),
        keysOf,
      ),
    )
    .slice(0, LISTED)
    .map(({ index, label }) => ({
      case: cases[index]?.id ?? "",
      label,
      kind: cases[index]?.kind ?? null,
      why: cases[index]?.why ?? null,
      judges: judges.flatMap(({ name, verdicts }) => {
        const wrong = verdicts[index]?.find(({ outcome }) => outcome !== label && outcome !== "missing");
        return wrong && wrong.outcome !== "missing"
          ? [{ name, verdict: wrong.outcome, reason: excerpt(wrong.reason, 400) }]
          : [];
      }),
    }));
}
