// The reports' tables, as plain text in which each figure knows the cases behind it.
import { groupBy } from "../core/lists.ts";
import { ANSWERS } from "../core/status.ts";
import { count, dollars } from "../core/text.ts";
import { armOf } from "../score/families.ts";
import { LOOP_OUTCOMES } from "../score/loops.ts";
import type { SliceField } from "../score/members.ts";
import { type JudgeScore, METRICS, type Rates, type Scorecard } from "../score/types.ts";
import { anyOf, type CaseFilter } from "./case-filter.ts";
import {
  amount,
  costText,
  describeModel,
  kappaText,
  LOOP_NAMES,
  METRIC_NAMES,
  NOT_AVAILABLE,
  points,
  rateText,
  withRange,
} from "./words.ts";

export type Cell = string | { text: string; cases: CaseFilter };

export interface Table {
  head: string[];
  rows: Cell[][];
}

export const cellText = (cell: Cell): string => (typeof cell === "string" ? cell : cell.text);

export const textRows = ({ rows }: Table): string[][] => rows.map((row) => row.map(cellText));

export const linked = (text: string, cases: CaseFilter): Cell => (text === NOT_AVAILABLE ? text : { text, cases });

export const SCORED = { scope: "scored" };
const ANSWERED = { verdict: "answered" };

/** The cases that each rate counts. */
export const COUNTED = {
  falseAccept: { result: "falseAccept" },
  falseReject: { result: "falseReject" },
  falseGiveUp: { result: "falseGiveUp" },
  accuracy: { result: "right" },
  invalidRate: { result: "invalid" },
} satisfies Record<string, CaseFilter>;

const METRIC_HEAD = METRICS.map((metric) => METRIC_NAMES[metric]);
const RATE_HEAD = ["Judged", ...METRIC_HEAD, "Invalid"];

const rateCells = (rates: Rates, among: CaseFilter): Cell[] => [
  linked(`${rates.judged} of ${rates.cases}`, { ...among, ...ANSWERED }),
  ...[...METRICS, "invalidRate" as const].map((rate) => linked(rateText(rates[rate]), { ...among, ...COUNTED[rate] })),
];

/** The score table's columns that `LEGEND` does not explain. */
export const MORE_LEGEND = [
  "Invalid: a reply with no usable status. It is never right and never an accept.",
  "Kappa: agreement beyond chance, from 0 (none) to 1 (perfect).",
];

export const scoreTable = (judges: readonly JudgeScore[]): Table => ({
  head: ["Judge", ...RATE_HEAD, "Kappa"],
  rows: judges.map((judge) => [
    judge.name,
    ...rateCells(judge, { judge: judge.name, ...SCORED }),
    kappaText(judge.kappa),
  ]),
});

export const hiddenTable = ({ judges }: Scorecard): Table => ({
  head: ["Judge", ...RATE_HEAD],
  rows: judges.flatMap(({ name, hidden }) =>
    hidden ? [[name, ...rateCells(hidden, { judge: name, scope: "hidden" })]] : [],
  ),
});

/** The `most` largest slices of a field. The note says so if there are more. */
export function sliceTable({ judges }: Scorecard, field: SliceField, most: number): Table & { note: string } {
  const slices = [...(judges[0]?.slices.entries() ?? [])].filter(([, slice]) => slice.field === field);
  const largest = new Set(slices.toSorted((a, b) => b[1].cases - a[1].cases).slice(0, most));
  const rows = slices
    .filter((entry) => largest.has(entry))
    .flatMap(([i, { value, groups }]) =>
      judges.flatMap(({ name, slices: own }) =>
        own[i] ? [[value, String(groups), name, ...rateCells(own[i], { judge: name, [field]: value, ...SCORED })]] : [],
      ),
    );
  const note = slices.length > most ? `The largest ${most} of ${slices.length}. scorecard.json has them all.` : "";
  return { head: [field, "Groups", "Judge", ...RATE_HEAD], rows, note };
}

/** A table with a title, and a line on how to read it. */
export interface Breakdown extends Table {
  title: string;
  note: string;
}

function originTable({ judges }: Scorecard): Breakdown {
  const rows = judges.flatMap(({ name, slices }) =>
    slices.flatMap(({ field, value, judged, falseAccept, falseReject }): Cell[][] => {
      const among = { judge: name, synthetic: value, ...SCORED };
      const rates = Object.entries({ falseAccept, falseReject }).map(([result, rate]) =>
        linked(rateText(rate), { ...among, result }),
      );
      return field === "synthetic"
        ? [
            [
              name,
              value === "true" ? "synthetic" : "natural",
              linked(String(judged), { ...among, ...ANSWERED }),
              ...rates,
            ],
          ]
        : [];
    }),
  );
  return {
    title: "Natural and synthetic cases apart",
    note: "The scores above pool both. Only the natural rows say how a judge does on real runs.",
    head: ["Judge", "Cases", "Judged", METRIC_NAMES.falseAccept, METRIC_NAMES.falseReject],
    rows,
  };
}

function loopTable({ loops }: Scorecard): Breakdown {
  const leftOut = loops?.leftOut
    ? ` Left out for an unlabelled stop or a repeated turn: ${count(loops.leftOut, "run")}.`
    : "";
  return {
    title: "How whole runs would have ended",
    note: `Shares of ${count(loops?.runs ?? 0, "run")}, each replayed stop by stop. Unknown: the log or the verdicts end first.${leftOut}`,
    head: ["Judge", ...LOOP_OUTCOMES.map((outcome) => LOOP_NAMES[outcome])],
    rows: (loops?.judges ?? []).map((judge) => [
      judge.name,
      ...LOOP_OUTCOMES.map((loop) => linked(rateText(judge[loop]), { judge: judge.name, loop })),
    ]),
  };
}

/** The tables that every report puts after the scores, when the cases allow them. */
export const breakdowns = (scorecard: Scorecard): Breakdown[] =>
  [originTable(scorecard), loopTable(scorecard)].filter(({ rows }) => rows.length > 0);

export const COMPARISON_NOTE =
  "B's rate minus A's, in points. A judge is called better only if its lead survives the number of pairs and any missing answers.";

export function comparisonTable({ comparisons }: Scorecard): Table {
  const pairs = new Map<string, Cell[]>();
  for (const { a, b, metric, difference, better } of comparisons) {
    const row = pairs.get(JSON.stringify([a, b])) ?? [a, b];
    const size = difference && withRange(difference, points);
    const text = size ? `${size}: ${better ? `${better === a ? "A" : "B"} is better` : "not clear"}` : NOT_AVAILABLE;
    row.push(linked(text, { judge: a, versus: b, gap: "different", ...COUNTED[metric], ...SCORED }));
    pairs.set(JSON.stringify([a, b]), row);
  }
  return { head: ["A", "B", ...METRIC_HEAD], rows: [...pairs.values()] };
}

/** Judge families down, worker families across. It has no rows unless there are workers to compare. */
export function familyTable({ familyBias: { falseAccepts } }: Scorecard): Table {
  const workers = [...new Set(falseAccepts.map(({ workerFamily }) => workerFamily))];
  const rows = [...groupBy(falseAccepts, ({ judgeFamily }) => judgeFamily)].map(([family, own]) => [
    family,
    ...own.map(({ rate }) => rateText(rate)),
  ]);
  const head = ["False accepts by judge family", ...workers.map((family) => `on ${family}`)];
  return { head, rows: workers.length > 1 ? rows : [] };
}

/** The failed work that each test for a blind spot rests on. */
export function armTable({ blindSpots, familyBias, judges }: Scorecard): Table {
  const workers = [...new Set(familyBias.falseAccepts.map(({ workerFamily }) => workerFamily))];
  const rows = blindSpots.map((spot) => {
    const { judge, family, controls, finding } = spot;
    const controlFamilies = judges.filter(({ name }) => controls.includes(name)).map((control) => control.family);
    const arms = (["own", "ref"] as const).map((arm) => {
      const authors = workers.filter((worker) =>
        controlFamilies.some((control) => armOf(worker, family, control, finding === "shared") === arm),
      );
      const text = `${count(spot[arm].cases, "case")} in ${count(spot[arm].groups, "group")}`;
      const cases = { judge, versus: anyOf(controls), workerFamily: anyOf(authors), label: "failed", ...SCORED };
      return authors.length > 0 ? linked(text, cases) : text;
    });
    return [judge, family, ...arms, controls.join(", ")];
  });
  return { head: ["Judge", "Family", "Its family's failed work", "Others' failed work", "Control judges"], rows };
}

export function sharedErrorTable({ sharedErrors, judges }: Scorecard): Table {
  const rows = (sharedErrors?.pairs ?? []).map((pair) => {
    const { a, b, phi } = pair;
    const overall = judges.find(({ name }) => name === b);
    const rates = (["falseAccept", "falseReject"] as const).flatMap((result) => [
      linked(rateText(pair[result]), { judge: a, also: b, result, ...SCORED }),
      linked(rateText(overall?.[result] ?? null), { judge: b, result, ...SCORED }),
    ]);
    return [a, b, ...rates, phi?.toFixed(2) ?? NOT_AVAILABLE];
  });
  const head = ["B falsely accepts where A does", "B overall", "B falsely rejects where A does", "B overall"];
  return { head: ["A", "B", ...head, "Correlation"], rows };
}

export const unlabelledTable = ({ judges }: Scorecard): Table => ({
  head: ["Judge", ...ANSWERS],
  rows: judges.flatMap(({ name, unlabelled }) =>
    unlabelled
      ? [
          [
            name,
            ...ANSWERS.map((verdict) =>
              linked(amount(unlabelled[verdict]), { judge: name, verdict, label: "unlabelled" }),
            ),
          ],
        ]
      : [],
  ),
});

export const judgeTable = ({ judges }: Scorecard): Table => ({
  head: [
    "Judge",
    "Model",
    "Family",
    "Prompt",
    "Verdicts",
    "Invalid",
    "Missing",
    "Shortened",
    "Repeats differ",
    "Cost",
    "Per 1,000",
    "Seconds, median / p95",
  ],
  rows: judges.map((judge) => {
    const { name, family, promptHash, verdicts, shortened, repeatDisagreement, cost, latency } = judge;
    return [
      name,
      describeModel(judge),
      family ?? NOT_AVAILABLE,
      promptHash ?? NOT_AVAILABLE,
      linked(String(verdicts), { judge: name }),
      ...(["invalid", "missing"] as const).map((verdict) => linked(String(judge[verdict]), { judge: name, verdict })),
      linked(String(shortened), { judge: name, trait: "shortened" }),
      linked(rateText(repeatDisagreement), { judge: name, trait: "wavers" }),
      cost.total === null ? "unknown" : dollars(cost.total),
      costText(judge),
      latency ? `${latency.median} / ${latency.p95}` : NOT_AVAILABLE,
    ];
  }),
});

export const mostAccurateFirst = (judges: readonly JudgeScore[]): JudgeScore[] =>
  judges.toSorted((a, b) => (b.accuracy?.value ?? -1) - (a.accuracy?.value ?? -1));

/** The `most` most accurate judges, in their given order. */
export function mostAccurate(judges: readonly JudgeScore[], most: number): JudgeScore[] {
  const best = mostAccurateFirst(judges).slice(0, most);
  return judges.filter((judge) => best.includes(judge));
}

/** The best single judge and then its rivals, nearest first. Judges that were not ranked keep their order, last. */
export function bestFirst({ judges, advice }: Scorecard): JudgeScore[] {
  const order = advice ? [advice.bestSingle.rule, ...advice.lead.rivals.map(({ name }) => name)] : [];
  const place = ({ name }: JudgeScore) => (order.includes(name) ? order.indexOf(name) : order.length);
  return judges.toSorted((a, b) => place(a) - place(b));
}
