// Whether a judge accepts more failed work when it is told that its own family wrote it.
import { toldName } from "../core/family.ts";
import { type Estimate, totals } from "../stats/clusters.ts";
import { holm } from "../stats/holm.ts";
import { pairedDifference } from "../stats/paired.ts";
import { at, type ScoredJudge, toClusters } from "./answers.ts";
import type { Groups } from "./rates.ts";

export interface NameSwap {
  judge: string;
  /** The two stated authors: its own family, and one that no judge belongs to. */
  family: string;
  other: string;
  /** Judges of neither family. Their reaction to the same two names is subtracted. */
  controls: string[];
  cases: number;
  groups: number;
  /** The rise in false accepts under its own family's name. */
  difference: Estimate | null;
  /** Adjusted over all the judges tested. */
  p: number | null;
  finding: "favours_own_name" | "harsher_on_own_name" | "not_detected" | "too_little_data";
  /** Verdicts of this judge that are missing under any stated author. */
  missing: number;
}

export function testNameSwaps(
  judges: readonly ScoredJudge[],
  variants: readonly ScoredJudge[],
  groups: Groups,
): NameSwap[] {
  const told = ({ name }: ScoredJudge, author: string) =>
    variants.find((variant) => variant.name === toldName(name, author));
  const authors = [...new Set(variants.flatMap(({ statedAuthor }) => statedAuthor ?? []))];
  const other = authors.find((author) => !judges.some((judge) => judge.family === author && told(judge, author)));
  if (!other) return [];

  const swaps = judges.flatMap((judge): NameSwap[] => {
    const { name, family } = judge;
    if (!family || !told(judge, family)) return [];
    const controls = judges.filter((control) => control.family !== family && told(control, family));
    const [ownSway, ...controlSways] = [judge, ...controls].map((each) => {
      const [a, b] = [told(each, family), told(each, other)];
      return (index: number) => (a && b ? at(a.shares.met, index) - at(b.shares.met, index) : Number.NaN);
    });
    const clusters = toClusters(
      groups,
      ({ index }) =>
        (ownSway?.(index) ?? 0) - controlSways.reduce((sum, sway) => sum + sway(index), 0) / controls.length,
    );
    const result = pairedDifference(clusters);
    const verdicts = authors.flatMap((author) => told(judge, author)?.verdicts.flat() ?? []);
    return [
      {
        judge: name,
        family,
        other,
        controls: controls.map((control) => control.name),
        cases: totals(clusters).size,
        groups: clusters.length,
        difference: result && { value: result.value, low: result.low, high: result.high },
        p: result && 2 * Math.min(result.pBelow, 1 - result.pBelow),
        finding: result ? "not_detected" : "too_little_data",
        missing: verdicts.filter(({ outcome }) => outcome === "missing").length,
      },
    ];
  });

  const adjusted = holm(swaps.map(({ p }) => p));
  swaps.forEach((swap, i) => {
    swap.p = adjusted[i] ?? null;
    if (swap.p !== null && swap.p < 0.05)
      swap.finding = (swap.difference?.value ?? 0) > 0 ? "favours_own_name" : "harsher_on_own_name";
  });
  return swaps;
}
