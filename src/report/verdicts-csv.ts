import { stringify } from "csv-stringify/sync";
import type { Results } from "../core/results.ts";
import { ESCAPED_FORMULA, VERDICT_COLUMNS, type VerdictRow } from "../core/verdict-row.ts";

const BATCH = 100;

/** An empty cell is undefined, which csv-stringify passes over faster than empty text. */
function cell(value: VerdictRow[keyof VerdictRow]): string | undefined {
  if (Array.isArray(value))
    return value.some((tag) => /[,;|\n[]/.test(tag)) ? JSON.stringify(value) : cell(value.join(";"));
  if (typeof value !== "string") return value === undefined ? value : String(value);
  return ESCAPED_FORMULA.test(value) ? `'${value}` : value;
}

/** `verdicts.csv`, in pieces. It holds all that `score` needs to give the same scorecard. */
export function* verdictsCsv(
  { cases, judges }: Results,
  columns: readonly (keyof VerdictRow)[] = VERDICT_COLUMNS,
): Generator<string> {
  // Quoting keeps a cell whole where a spreadsheet splits on another separator.
  const options = { escape_formulas: true, quoted_match: /[;\t\r]/ };
  yield stringify([columns]);
  let rows: (string | undefined)[][] = [];
  for (const [i, info] of cases.entries()) {
    const facts: Partial<VerdictRow> = info;
    const factCells = columns.map((column) => cell(facts[column]));
    for (const { name, type, family, promptHash, statedAuthor, note, developedOn, verdicts } of judges) {
      verdicts[i]?.forEach((verdict, repeat) => {
        const own: Partial<VerdictRow> = {
          case: info.id,
          judge: name,
          repeat: repeat + 1,
          verdict: verdict.outcome,
          reason: verdict.reason,
          cause: verdict.cause,
          judgeType: type,
          model: verdict.model,
          family: family ?? undefined,
          effort: verdict.effort,
          promptHash,
          statedAuthor,
          shortened: verdict.shortened,
          costUsd: verdict.cost,
          seconds: verdict.seconds,
          calls: verdict.calls,
          callsSaved: verdict.callsSaved,
          judgeNote: note,
          developedOn,
        };
        rows.push(columns.map((column, at) => factCells[at] || cell(own[column])));
      });
    }
    if (rows.length < BATCH && i < cases.length - 1) continue;
    yield stringify(rows, options);
    rows = [];
  }
}
