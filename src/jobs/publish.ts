import type { Results } from "../core/results.ts";
import { CHART_FILES } from "../report/charts/files.ts";
import { prepareFolder, writeReports } from "../report/folder.ts";
import { markdownReport } from "../report/markdown.ts";
import { verdictsCsv } from "../report/verdicts-csv.ts";
import { makeScorecard, type ScoringOptions } from "../score/scorecard.ts";
import type { Scorecard } from "../score/types.ts";
import { makePages, type Origin, PAGES, type PageOptions } from "./pages.ts";

const FILES = ["scorecard.json", "verdicts.csv", "report.md", ...PAGES, ...CHART_FILES];

export interface ReportOptions extends ScoringOptions, PageOptions {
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
  options: ReportOptions,
  inputs: readonly string[],
  origin: Origin,
): Promise<(results: Results) => Promise<Scored>> {
  const { out } = options;
  const folder =
    out === false ? null : await prepareFolder({ chosen: out, defaults: ["latest", "rescored"], files: FILES }, inputs);
  return async (results) => {
    const scorecard = makeScorecard(results, options);
    if (folder !== null) {
      const { pages, charts, provenance } = await makePages({ scorecard, results }, origin, options);
      const pictures = charts.map(({ file, standalone }) => [file, [standalone]]);
      await writeReports(folder, FILES, {
        ...pages,
        ...Object.fromEntries(pictures),
        "scorecard.json": [`${JSON.stringify(scorecard, null, 2)}\n`],
        "verdicts.csv": verdictsCsv(results),
        "report.md": [markdownReport(scorecard, results, charts, provenance)],
      });
    }
    return { scorecard, results, out: folder };
  };
}
