import { CASE_FACTS, type CaseInfo, FACT_ALIASES } from "../core/case.ts";
import { check, FieldError, fieldError, InputError } from "../core/errors.ts";
import { familyOf } from "../core/family.ts";
import { fieldMatcher, knownFields } from "../core/fields.ts";
import { firstModel, type JudgeInfo, missing, type Results, type Verdict } from "../core/results.ts";
import { excerpt } from "../core/text.ts";
import { ESCAPED_FORMULA, VERDICT_COLUMNS, type VerdictRow, verdictRowSchema } from "../core/verdict-row.ts";
import type { Source } from "../files/text.ts";
import type { Masker } from "../transcripts/mask.ts";
import { linkGroups } from "./groups.ts";
import type { RowShape } from "./row.ts";
import { Problems, readRows } from "./rows.ts";

const SHAPE: RowShape = {
  match: fieldMatcher(VERDICT_COLUMNS, { ...FACT_ALIASES, caseId: "case", judgeName: "judge" }),
  required: ["case", "judge", "verdict"],
  listKey: "verdicts",
};

type Column = keyof VerdictRow;
const CASE_COLUMNS = new Set<Column>([...CASE_FACTS, "linkedGroup", "caseHash"]);
const JUDGE_COLUMNS = new Set<Column>([
  "judgeType",
  "family",
  "promptHash",
  "statedAuthor",
  "judgeNote",
  "developedOn",
]);

type NumberedVerdict = Verdict & { repeat: number };

/** Few rows have these, and an empty field would take as much memory as a full one. */
const RARE_FIELDS = ["cause", "effort", "shortened", "calls", "callsSaved"] as const;

interface TableJudge {
  facts: Partial<VerdictRow>;
  hasFamilyColumn: boolean;
  /** By the position of the case. */
  answers: NumberedVerdict[][];
}

const hasColumn = (value: unknown, column: Column) =>
  Object.keys(value as object).some((name) => SHAPE.match(name) === column);

const MOST_CELLS_REMEMBERED = 500;

/** Most cells repeat a recent one of their column. Each is checked once, and equal cells then share one string. */
function rowParser(): (value: unknown, fromCsv: boolean) => VerdictRow {
  const recent = new Map(VERDICT_COLUMNS.map((column) => [column, new Map<unknown, unknown>()]));

  function parseCell(column: Column, cell: unknown): unknown {
    const cells = recent.get(column);
    const known = cells?.get(cell);
    if (known !== undefined) return known;
    const { data } = verdictRowSchema.shape[column].safeParse(cell);
    if (cells?.size === MOST_CELLS_REMEMBERED) cells.clear();
    cells?.set(cell, data);
    return data;
  }

  return (value, fromCsv) => {
    const fields = knownFields(value, SHAPE.match);
    // A sheet that is being filled in has blank verdicts. In JSON a null says the same, but a lost key is a mistake.
    if (fields.verdict === undefined && (fromCsv || hasColumn(value, "verdict"))) fields.verdict = "missing";
    const row: Record<string, unknown> = {};
    let isSound = SHAPE.required.every((column) => column in fields);
    for (const column in fields) {
      let cell = fields[column];
      if (fromCsv && typeof cell === "string" && ESCAPED_FORMULA.test(cell)) cell = fields[column] = cell.slice(1);
      const parsed = parseCell(column as Column, cell);
      isSound &&= parsed !== undefined;
      row[column] = parsed;
    }
    // The whole schema words the problems of a bad row.
    return isSound ? (row as VerdictRow) : check(verdictRowSchema, fields);
  };
}

/** A fact may be given on any of the rows that share it, but the rows must not contradict each other. */
function merge(
  into: Partial<VerdictRow>,
  row: VerdictRow,
  given: readonly Column[],
  columns: ReadonlySet<Column>,
  owner: "case" | "judge",
) {
  for (const key of given) {
    if (!columns.has(key)) continue;
    const known = into[key];
    const value = row[key];
    if (known === undefined) Object.assign(into, { [key]: value });
    // A group's name depends on which cases a run had, so two tables may differ on it.
    else if (value !== known && String(known) !== String(value) && key !== "linkedGroup") {
      const [was, is] = [known, value].map((each) => excerpt(String(each), 40));
      throw fieldError([key], `is "${is}" here, but "${was}" on an earlier row of ${owner} "${row[owner]}"`);
    }
  }
}

function inferredFamily(name: string, model: string | undefined, { facts, hasFamilyColumn }: TableJudge) {
  if (!facts.judgeType) return familyOf(model ?? name);
  // Our own tables have both columns, and there a blank family means that none is known.
  return model && !hasFamilyColumn && facts.judgeType !== "panel" ? familyOf(model) : null;
}

function toResults(cases: CaseInfo[], judges: Map<string, TableJudge>): Results {
  const absent = [missing("not_in_table", "The table has no verdict for this case.")];
  return {
    cases: linkGroups(cases),
    judges: [...judges].map(([name, judge]) => {
      const { facts, answers } = judge;
      const verdicts: Verdict[][] = cases.map((_, i) => answers[i] ?? (facts.statedAuthor ? [] : absent));
      const info: JudgeInfo = {
        name,
        type: facts.judgeType ?? "recorded",
        family: facts.family ?? inferredFamily(name, firstModel(verdicts) ?? undefined, judge),
        promptHash: facts.promptHash,
        note: facts.judgeNote,
        developedOn: facts.developedOn,
        statedAuthor: facts.statedAuthor,
      };
      return { ...info, verdicts };
    }),
  };
}

/** Reads tables of verdicts into one set of results. A case that a judge has no row for is missing for it. */
export async function readVerdictTables(sources: readonly Source[], mask: Masker): Promise<Results> {
  const cases: CaseInfo[] = [];
  const positions = new Map<string, number>();
  const judges = new Map<string, TableJudge>();
  const parseRow = rowParser();

  function add(value: unknown, fromCsv: boolean): void {
    const row = parseRow(value, fromCsv);
    const position = positions.get(row.case) ?? cases.length;
    const info = cases[position] ?? { id: row.case };
    const judge: TableJudge = judges.get(row.judge) ?? {
      facts: {},
      hasFamilyColumn: hasColumn(value, "family"),
      answers: [],
    };
    const repeats = judge.answers[position];
    const { repeat = 1, verdict: outcome, reason, model, costUsd: cost, seconds } = row;
    if (repeats?.some((earlier) => earlier.repeat === repeat)) {
      throw new FieldError(
        `judge "${row.judge}" already has a verdict for case "${row.case}". If this is a repeat, give it its own number in a "repeat" column.`,
      );
    }
    const given = Object.keys(row) as Column[];
    merge(info, row, given, CASE_COLUMNS, "case");
    merge(judge.facts, row, given, JUDGE_COLUMNS, "judge");
    const verdict = { outcome, reason: reason ? mask(reason) : "", model, cost, seconds, repeat };
    for (const field of RARE_FIELDS) if (field in row) Object.assign(verdict, { [field]: row[field] });
    judge.answers[position] = repeats ? [...repeats, verdict].sort((a, b) => a.repeat - b.repeat) : [verdict];
    if (position === cases.length) positions.set(row.case, cases.push(info) - 1);
    judges.set(row.judge, judge);
  }

  const problems = new Problems();
  for (const source of sources) {
    for await (const rows of readRows(source, SHAPE)) {
      for (const row of rows) problems.attempt(source.name, row, (value) => add(value, "fromCsv" in row));
    }
  }
  problems.throwIfAny();
  if (cases.length === 0) throw new InputError(`No verdicts in ${sources.map((source) => source.name).join(", ")}`);
  for (const info of cases) info.why &&= mask(info.why);
  return toResults(cases, judges);
}
