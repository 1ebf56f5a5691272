import { groupBy } from "../../core/lists.ts";
import type { Scorecard } from "../../score/types.ts";
import { mostAccurate } from "../tables.ts";
import { METRIC_NAMES } from "../words.ts";
import { heatMap, type Row } from "./heat-map.ts";
import type { Figure } from "./svg.ts";

/** The cells grow with the square of this. */
const MOST_JUDGES = 16;

const SIDES = [
  {
    metric: "falseAccept",
    heading: "False accepts, on the cases that the row's judge got wrong",
    all: "All failed work",
  },
  {
    metric: "falseReject",
    heading: "False rejects, on the cases that the row's judge got wrong",
    all: "All finished work",
  },
] as const;

export function sharedChart({ sharedErrors, judges: everyone }: Scorecard): Figure | undefined {
  const judges = mostAccurate(everyone, MOST_JUDGES);
  const pairs = groupBy(sharedErrors?.pairs ?? [], ({ a }) => a);

  const sections = SIDES.flatMap(({ metric, heading, all }) => {
    const errors = `${METRIC_NAMES[metric]}s`;
    const baseline: Row = {
      name: all,
      isBaseline: true,
      cells: judges.map(({ name, [metric]: rate }) => ({
        rate,
        subject: `${errors} of ${name} on ${all.toLowerCase()}`,
        cases: { judge: name, result: metric },
        outlined: true,
      })),
    };
    const rows = judges
      .map(({ name: a }) => ({
        name: a,
        cells: judges.map(({ name: b }) => {
          const pair = pairs.get(a)?.find((each) => each.b === b);
          const cases = { judge: a, also: b, result: metric };
          return pair && { rate: pair[metric], subject: `${errors} of ${b} where ${a} makes that error`, cases };
        }),
      }))
      .filter(({ cells }) => cells.some((cell) => cell?.rate));
    const cap = everyone.length > judges.length ? ` (the ${judges.length} most accurate of ${everyone.length})` : "";
    return rows.length > 0 ? { heading: heading + cap, rows: [baseline, ...rows] } : [];
  });
  if (sections.length === 0) return undefined;
  return {
    title: "Errors that judges share",
    caption:
      "Each cell is how often the column's judge repeats an error of the row's judge; a rate above its usual one, outlined at the top, means that the two tend to fail together.",
    alt: `Heat map of how often each of ${judges.length} judges repeats the errors of each other one.`,
    plot: heatMap(
      judges.map(({ name }) => name),
      sections,
    ),
  };
}
