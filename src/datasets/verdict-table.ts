import { CASE_FACTS, type CaseInfo, FACT_ALIASES } from "../core/case.ts";
import { check, FieldError, fieldError, InputError } from "../core/errors.ts";
import { familyOf } from "../core/family.ts";
import { fieldMatcher, knownFields } from "../core/fields.ts";
import { type JudgeInfo, missing, type Results, type Verdict } from "../core/results.ts";
import { excerpt } from "../core/text.ts";
import { ESCAPED_FORMULA, VERDICT_COLUMNS, type VerdictRow, verdictRowSchema } from "../core/verdict-row.ts";
import type { Masker } from "../transcripts/mask.ts";
import { linkGroups } from "./groups.ts";
import type { RowShape } from "./row.ts";
import { Problems, readRows } from "./rows.ts";
import type { Source } from "./sources.ts";

const SHAPE: RowShape = {
  match: fieldMatcher(VERDICT_COLUMNS, { ...FACT_ALIASES, caseId: "case", judgeName: "judge" }),
  required: ["case", "judge", "verdict"],
  listKey: "verdicts",
};

const CASE_COLUMNS = [...CASE_FACTS, "linkedGroup", "caseHash"] as const;
const JUDGE_COLUMNS = ["judgeType", "family", "promptHash", "statedAuthor"] as const;

interface TableJudge {
  facts: Pick<VerdictRow, (typeof JUDGE_COLUMNS)[number]>;
  /** By case id. */
  answers: Map<string, { repeat: number; verdict: Verdict }[]>;
}

function parseRow(value: unknown, fromCsv: boolean): VerdictRow {
  const fields = knownFields(value, SHAPE.match);
  for (const name in fromCsv ? fields : {}) {
    const cell = fields[name];
    if (typeof cell === "string" && ESCAPED_FORMULA.test(cell)) fields[name] = cell.slice(1);
  }
  // A sheet that is being filled in has blank verdicts. In JSON a null says the same, but a lost key is a mistake.
  if (fromCsv || Object.keys(value as object).some((name) => SHAPE.match(name) === "verdict"))
    fields.verdict ??= "missing";
  return check(verdictRowSchema, fields);
}

/** A fact may be given on any of the rows that share it, but the rows must not contradict each other. */
function merge<K extends keyof VerdictRow>(
  into: Partial<Pick<VerdictRow, K>>,
  row: VerdictRow,
  keys: readonly K[],
  owner: "case" | "judge",
) {
  for (const key of keys) {
    const known = into[key];
    const value = row[key];
    if (value === undefined || value === known) continue;
    // A group's name depends on which cases a run had, so two tables may differ on it.
    if (known === undefined || key === "linkedGroup") into[key] = known ?? value;
    else if (String(known) !== String(value)) {
      const [was, is] = [known, value].map((each) => excerpt(String(each), 40));
      throw fieldError([key], `is "${is}" here, but "${was}" on an earlier row of ${owner} "${row[owner]}"`);
    }
  }
}

function toResults(cases: CaseInfo[], judges: Map<string, TableJudge>): Results {
  const absent = [missing("not_in_table", "The table has no verdict for this case.")];
  return {
    cases: linkGroups(cases),
    judges: [...judges].map(([name, { facts, answers }]) => {
      const verdicts = cases.map(
        ({ id }) =>
          answers
            .get(id)
            ?.sort((a, b) => a.repeat - b.repeat)
            .map((each) => each.verdict) ?? (facts.statedAuthor ? [] : absent),
      );
      const model = verdicts.find(([first]) => first?.model)?.[0]?.model;
      // Our own tables state the type, and there a blank family means that none is known.
      const family = facts.family ?? (facts.judgeType ? null : familyOf(model ?? name));
      const info: JudgeInfo = {
        name,
        type: facts.judgeType ?? "recorded",
        family,
        promptHash: facts.promptHash,
        statedAuthor: facts.statedAuthor,
      };
      return { ...info, verdicts };
    }),
  };
}

/** Reads tables of verdicts into one set of results. A case that a judge has no row for is missing for it. */
export async function readVerdictTables(sources: readonly Source[], mask: Masker): Promise<Results> {
  const cases = new Map<string, CaseInfo>();
  const judges = new Map<string, TableJudge>();

  function add(row: VerdictRow): void {
    const info = cases.get(row.case) ?? { id: row.case };
    const judge: TableJudge = judges.get(row.judge) ?? { facts: {}, answers: new Map() };
    const repeats = judge.answers.get(row.case) ?? [];
    const { repeat = 1, verdict: outcome, reason, cause, model, effort, shortened, costUsd: cost, seconds } = row;
    if (repeats.some((earlier) => earlier.repeat === repeat)) {
      throw new FieldError(
        `judge "${row.judge}" already has a verdict for case "${row.case}". If this is a repeat, give it its own number in a "repeat" column.`,
      );
    }
    merge(info, row, CASE_COLUMNS, "case");
    merge(judge.facts, row, JUDGE_COLUMNS, "judge");
    repeats.push({
      repeat,
      verdict: { outcome, reason: reason ? mask(reason) : "", cause, model, effort, shortened, cost, seconds },
    });
    cases.set(row.case, info);
    judges.set(row.judge, judge);
    judge.answers.set(row.case, repeats);
  }

  const problems = new Problems();
  for (const source of sources) {
    for await (const rows of readRows(source, SHAPE)) {
      for (const row of rows) problems.attempt(source.name, row, (value) => add(parseRow(value, "fromCsv" in row)));
    }
  }
  problems.throwIfAny();
  if (cases.size === 0) throw new InputError(`No verdicts in ${sources.map((source) => source.name).join(", ")}`);
  for (const info of cases.values()) info.why &&= mask(info.why);
  return toResults([...cases.values()], judges);
}
