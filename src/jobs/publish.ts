import type { Results } from "../core/results.ts";
import { prepareFolder, writeReports } from "../report/folder.ts";
import { markdownReport } from "../report/markdown.ts";
import { verdictsCsv } from "../report/verdicts-csv.ts";
import { makeScorecard, type ScoringOptions } from "../score/scorecard.ts";
import type { Scorecard } from "../score/types.ts";

const FILES = ["scorecard.json", "verdicts.csv", "report.md"];

export interface ReportOptions extends ScoringOptions {
  /** The folder for the reports, or false to write none. Default `reports/latest`. */
  out?: string | false;
}

export interface Scored {
  scorecard: Scorecard;
  /** Every case and verdict, as in `verdicts.csv`. */
  results: Results;
  /** Where the reports were written. */
  out: string | null;
}

/** Checks the folder now, and returns the function that scores results and writes them there. */
export async function publisher(
  { out, ...scoring }: ReportOptions,
  inputs: readonly string[],
): Promise<(results: Results) => Promise<Scored>> {
  const folder =
    out === false ? null : await prepareFolder({ chosen: out, defaults: ["latest", "rescored"], files: FILES }, inputs);
  return async (results) => {
    const scorecard = makeScorecard(results, scoring);
    if (folder !== null) {
      await writeReports(folder, {
        "scorecard.json": [`${JSON.stringify(scorecard, null, 2)}\n`],
        "verdicts.csv": verdictsCsv(results),
        "report.md": [markdownReport(scorecard, results)],
      });
    }
    return { scorecard, results, out: folder };
  };
}
