// The pages that `run`, `score` and `gate` all write.
import { createRequire } from "node:module";
import { InputError } from "../core/errors.ts";
import { digestAll } from "../core/hash.ts";
import type { Results } from "../core/results.ts";
import { shipped } from "../core/shipped.ts";
import { rereadCases } from "../datasets/cases.ts";
import { type TranscriptSource, Transcripts } from "../report/cases/transcripts.ts";
import type { Provenance } from "../report/provenance.ts";
import type { Plan } from "../run/plan.ts";
import type { GateReport } from "../score/gate/types.ts";
import type { Scorecard } from "../score/types.ts";
import { type Masker, maskInput } from "../transcripts/mask.ts";
import type { Workspace } from "./workspace.ts";

export const PAGES = ["report.html", "summary.html"];

export interface PageOptions {
  /** How to make this report again, as a line of shell. The reports show it. */
  command?: string;
}

/** Where the results came from. */
export interface Origin {
  sources: string[];
  mask: Masker;
  transcripts?: Transcripts;
}

export function plannedOrigin({ cases, positions, secrets }: Plan, { dataset, dataNames, mask }: Workspace): Origin {
  async function* transcripts(ids: ReadonlySet<string>): ReturnType<TranscriptSource> {
    const wanted = cases.flatMap(({ id, caseHash = "" }, i) =>
      ids.has(id) ? { id, caseHash, position: positions[i] ?? 0 } : [],
    );
    try {
      for await (const { input, places, confirm } of rereadCases(dataset, wanted)) {
        confirm();
        for (const { id, position } of places)
          yield [id, secrets?.has(position) === false ? input : maskInput(input, mask)];
      }
    } catch (error) {
      // A file that has changed since it was judged costs the page some transcripts, which the page says.
      if (!(error instanceof InputError)) throw error;
    }
  }
  return { sources: dataNames, mask, transcripts: new Transcripts(transcripts) };
}

function provenanceOf({ cases }: Results, { sources, mask }: Origin, { command }: PageOptions): Provenance {
  return {
    command: command === undefined ? null : mask(command),
    version: createRequire(import.meta.url)(shipped("package.json")).version,
    date: new Date().toISOString(),
    dataHash: digestAll(cases.map(({ id, caseHash, label }) => `${id} ${caseHash} ${label}`).sort()),
    sources,
  };
}

const loadWriters = () =>
  Promise.all([
    import("../report/charts/index.ts"),
    import("../report/html/report.tsx"),
    import("../report/html/summary.tsx"),
  ]);

/** Starts on the part of the pages that needs no verdict. `makePages` meets any error again. */
export function startPages({ transcripts }: Origin, cases: Results["cases"]): void {
  transcripts?.packAhead(cases);
  loadWriters().catch(() => {});
}

export async function makePages(
  { scorecard, results, gate }: { scorecard: Scorecard; results: Results; gate?: GateReport },
  origin: Origin,
  options: PageOptions,
) {
  const [{ drawCharts }, { reportHtml }, { summaryHtml }] = await loadWriters();
  const [charts, provenance] = [drawCharts(scorecard), provenanceOf(results, origin, options)];
  const figures = { scorecard, charts, provenance, gate };
  const pages = {
    "report.html": await reportHtml(figures, results, origin.transcripts),
    "summary.html": [summaryHtml(figures)],
  };
  return { pages, charts, provenance };
}
