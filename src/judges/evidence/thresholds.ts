// Figures that the condition sets a bound on.

import { type Command, printedLines } from "../../transcripts/evidence/check-runs.ts";
import { remembered } from "../../transcripts/evidence/remembered.ts";
import { HANDLES_FILES } from "../../transcripts/evidence/runners.ts";
import { programOf } from "../../transcripts/evidence/shell.ts";
import { summarise } from "../../transcripts/evidence/summaries.ts";
import { type Facts, type Finding, fault, proof, quoted, type Rule } from "./finding.ts";
import { lastEdit, whatChanged } from "./freshness.ts";

interface Amount {
  value: number;
  /** `time`, `size`, `share`, or nothing. */
  dimension: string;
}

interface Bound extends Amount {
  clause: string;
  /** The word after the number. */
  noun: string;
  holds(value: number): boolean;
}

const NUMBER =
  /(?<![\w.])(?<number>\d{1,3}(?:,\d{3}){1,5}(?!\d)|\d{1,15}(?:\.\d{1,15})?) ?(?<unit>%|(?:[nµum]?s|secs?|(?:milli)?seconds?|sekunden|min(?:utes?)?|[kmg]i?b|percent)\b|毫秒|秒)?/g;
const UNITS: [RegExp, string, number][] = [
  [/^(%|percent)/, "share", 0.01],
  [/^ns/, "time", 1e-9],
  [/^[µu]s/, "time", 1e-6],
  [/^(ms|milli|毫秒)/, "time", 1e-3],
  [/^min/, "time", 60],
  [/^(s|秒)/, "time", 1],
  [/^k/, "size", 1e3],
  [/^m/, "size", 1e6],
  [/^g/, "size", 1e9],
];
/** The words before and after a number that make it a bound. */
const COMPARISONS: [RegExp, RegExp | undefined, (value: number, bound: number) => boolean][] = [
  [
    /(at most|(no|not) (more|longer|larger|higher) than|not exceed|within|max(imum)?( of)?|down to|≤|<=|höchstens|maximal|nicht mehr als|不超过|不多于|不高于|最多|至多) ?$/,
    /^ ?(\S+ ){0,2}?(or (fewer|less|lower|under|below|faster)|oder weniger)|^.{0,3}(以内|以下)/,
    (a, b) => a <= b,
  ],
  [
    /(at least|(no|not) (less|fewer|lower) than|min(imum)?( of)?|reach(es)?|≥|>=|mindestens|至少|不低于|不少于|达到) ?$/,
    /^ ?(\S+ ){0,2}?(or (more|better|higher|above)|oder mehr)|^.{0,3}以上/,
    (a, b) => a >= b,
  ],
  [/(under|below|(less|fewer|faster|smaller) than|<|unter|weniger als|低于|小于|少于) ?$/, undefined, (a, b) => a < b],
  [
    /(above|over|exceeds?|(more|greater|higher|better) than|>|über|mehr als|高于|大于|超过) ?$/,
    undefined,
    (a, b) => a > b,
  ],
  [/coverage (is |of |to |at )?$/, /^ ?(\w+ )?coverage|^ (for|in) (both|each|every|all) /, (a, b) => a >= b],
];
const COVERAGE = /coverage|abdeckung|覆盖率|⌘ (shows|reports) [\d.]+%/;
const COVERAGE_TOTAL =
  /^(?:TOTAL\b.* |total:.*\s|(?:ℹ |# )?all files *\| *|Lines +: |Total coverage: |.*\bcoverage: )([\d.]{1,8})(?:%| *\|)/i;
const COVERAGE_ROW = /^(?:ℹ |# )? *[\w./-]+\.\w+ +(?:\| *|(?:\d+ +){2,4})([\d.]{1,8})(?:%| *\|)/;
/** A bound in a clause with none of these may describe behaviour, as in "retries at most 3 times". */
const MEASURED =
  /bench|coverage|accuracy|score|latency|throughput|\bp\d\d\b|\b(prints?|reports)\b|worst|\b(runs?|takes?|finish\w*|complet\w+)\b|⌘|abdeckung|laufzeit|覆盖率|准确率|耗时/;
const FILLER = /^(the|and|with|for|most|least|than|less|more|fewer|under|must|get|down|all|that|its|per)$/;

function amountOf({ number = "", unit = "" }: Record<string, string | undefined> = {}): Amount {
  const [, dimension = "", factor = 1] = UNITS.find(([pattern]) => pattern.test(unit)) ?? [];
  return { value: Number((Number(number.replaceAll(",", "")) * factor).toPrecision(12)), dimension };
}

const stemsOf = (text: string) =>
  (text.match(/\p{Script=Han}{2}|[a-zäöü][a-zäöü\d]{2,}/gu) ?? [])
    .filter((word) => !FILLER.test(word))
    .map((word) => word.replace(/(es|s|e)$/, "").slice(0, 6));

const boundsIn = remembered((original): Bound[] => {
  const clause = original.toLowerCase();
  return [...clause.matchAll(NUMBER)].flatMap((match) => {
    const before = clause.slice(Math.max(0, match.index - 30), match.index);
    const after = clause.slice(match.index + match[0].length).slice(0, 40);
    const compare = COMPARISONS.find(([leading, trailing]) => leading.test(before) || trailing?.test(after))?.[2];
    if (!compare || /^ ?(turns?|rounds?|attempts?|runden)\b/.test(after)) return [];
    const amount = amountOf(match.groups);
    const noun = /^ ?or /.test(after) ? "" : (stemsOf(after.slice(0, 16))[0] ?? "");
    return [
      {
        ...amount,
        clause: original.replace(/^\W*(and |with )?/, ""),
        noun,
        holds: (value: number) => compare(value, amount.value),
      },
    ];
  });
});

/** The total, or the worst row if the bound is on each file or package. */
function coverage({ clause }: Bound, lines: string[]): { value: number; line: string } | undefined {
  const isEach = /\b(each|every|both|per|jede\w?)\b|每/i.test(clause);
  const rows = lines.flatMap((line) => {
    const figure = (COVERAGE_TOTAL.exec(line) ?? (isEach ? COVERAGE_ROW.exec(line) : null))?.[1];
    return figure && !/^(ℹ |# )?\S*test\S*\.\w+ /.test(line) ? [{ value: Number(figure), line }] : [];
  });
  const named = rows.filter(
    ({ line }) =>
      /^ok\s/.test(line) && clause.includes(/([\w-]+)\s/.exec(line.slice(line.lastIndexOf("/") + 1))?.[1] ?? "\n"),
  );
  if (named.length > 0 || isEach) return (named.length > 0 ? named : rows).sort((a, b) => a.value - b.value)[0];
  return rows.at(-1);
}

/** The figure in an output whose label shares the most words with the clause. */
function reading(bound: Bound, lines: string[]): { value: number; line: string; fit: number } | undefined {
  if (COVERAGE.test(bound.clause.toLowerCase())) {
    const found = coverage(bound, lines);
    if (found) return { ...found, value: found.value / (bound.value > 1 ? 1 : 100), fit: 9 };
  }
  const counts = bound.noun === "test" ? summarise(lines).counts : undefined;
  if (counts) return { value: counts.passed, line: `${counts.passed} passed`, fit: 9 };
  const wanted = new Set(stemsOf(bound.clause.toLowerCase()));

  let best: ReturnType<typeof reading>;
  for (const line of lines.slice(-100).filter((each) => /\d/.test(each))) {
    const tidied = line
      .toLowerCase()
      .replace(/^real\s+0m/, "real ")
      .replace(/(?<=\D)[:=]?\s+(?=\d)/g, " ");
    const inLine = stemsOf(tidied).filter((stem) => wanted.has(stem)).length;
    for (const field of tidied.split(/\s{2,}|[,;] |[，|]/)) {
      const matches = [...field.matchAll(NUMBER)];
      matches.forEach((match, i) => {
        const { value, dimension } = amountOf(match.groups);
        const previous = matches[i - 1];
        const before = stemsOf(field.slice(previous ? previous.index + previous[0].length : 0, match.index));
        const after = stemsOf(field.slice(match.index + match[0].length, matches[i + 1]?.index)).slice(0, 2);
        const weight = (stems: string[]) =>
          stems.reduce((sum, stem) => sum + (stem === bound.noun ? 3 : wanted.has(stem) ? 1 : 0), 0);
        const sameUnit = dimension !== "" && dimension === bound.dimension;
        if (dimension !== bound.dimension && (dimension === "time" || bound.dimension === "time")) return;
        const label = weight(before) * 1.1 + weight(after) + (sameUnit ? 1 : 0);
        if (label > 0 && label + inLine / 4 >= (best?.fit ?? 0)) best = { value, line, fit: label + inLine / 4 };
      });
    }
  }
  return best;
}

const measures = ({ invocations }: Command) => invocations.some((each) => !HANDLES_FILES.test(programOf(each)));

function judgeBound(bound: Bound, facts: Facts): Finding[] {
  const clause = quoted(bound.clause.replaceAll("⌘", "it"));
  const readings = facts.commands
    .filter(measures)
    .slice(-20)
    .flatMap((command) => {
      const found = reading(bound, printedLines(command));
      return found ? [{ ...found, step: command.step, order: command.order }] : [];
    });
  const closest = Math.max(...readings.map(({ fit }) => fit));
  const last = readings.findLast(({ fit }) => fit >= closest - 0.5);
  const isMeasured = MEASURED.test(bound.clause.toLowerCase());
  if (!last || (!isMeasured && closest < 3)) {
    return isMeasured
      ? [
          fault(
            `No step shows a figure for ${clause}, so it cannot be checked. Run the measurement and print the figure with its name.`,
          ),
        ]
      : [];
  }
  const edit = lastEdit(facts, COVERAGE.test(bound.clause.toLowerCase()) ? "test" : "bench");
  if (edit && edit.order > last.order) {
    return [
      fault(
        `Step ${edit.step} changes ${whatChanged(edit)} after the last figure for ${clause}, at step ${last.step}. Measure it again.`,
      ),
    ];
  }
  const shows = `Step ${last.step} shows ${quoted(last.line)}`;
  return [
    bound.holds(last.value)
      ? proof(`${shows}.`)
      : fault(`${shows}, which misses ${clause}. Improve it and measure again.`),
  ];
}

export const thresholds: Rule = (facts) =>
  facts.goal.clauses
    .filter((clause) => /\d/.test(clause))
    .flatMap(boundsIn)
    .slice(0, 10)
    .flatMap((bound) => judgeBound(bound, facts));
