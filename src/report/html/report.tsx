import type { Results } from "../../core/results.ts";
import { count } from "../../core/text.ts";
import { casesLink } from "../case-filter.ts";
import { type PackedCases, packCases } from "../cases/pack.ts";
import { rankCases } from "../cases/rank.ts";
import type { Transcripts } from "../cases/transcripts.ts";
import { Overview } from "./overview.tsx";
import { renderPage, webAsset } from "./page.tsx";

const SUSPECTS_NAMED = 10;

type Figures = Omit<Parameters<typeof Overview>[0], "suspects">;

function LeftOut({ packed, cases, hasTranscripts }: { packed: PackedCases; cases: number; hasTranscripts: boolean }) {
  const kept = [
    ...(hasTranscripts && packed.transcripts < cases ? [`the ${count(packed.transcripts, "transcript")}`] : []),
    ...(packed.noted < cases ? [`the reasons for the ${count(packed.noted, "case")}`] : []),
  ];
  if (kept.length === 0) return null;
  return (
    <p class="notice">
      To stay small, this page keeps only {kept.join(" and ")} most worth reading: errors and disagreements first. The
      figures and the list cover all {count(cases, "case")}.
    </p>
  );
}

/** `report.html`, in pieces. Without a source of transcripts, cases show their verdicts alone. */
export async function reportHtml(figures: Figures, all: Results, transcripts?: Transcripts): Promise<string[]> {
  const results = { cases: all.cases, judges: all.judges.filter(({ statedAuthor }) => !statedAuthor) };
  const ranking = rankCases(results, figures.scorecard);
  const packed = await packCases(ranking, results, transcripts);
  const { suspects, entryAt } = ranking;
  const first = suspects
    .slice(0, SUSPECTS_NAMED)
    .map(entryAt)
    .map(({ id, label = "" }) => ({ id, label }));
  const title = figures.gate ? "crossjudge gate" : "crossjudge report";
  const [start, end] = renderPage({
    title,
    css: webAsset("report.css"),
    script: webAsset("report.js"),
    body: (
      <>
        <header class="masthead">
          <h1>{title}</h1>
          <nav aria-label="Views">
            <a id="overview-tab" href="#overview" aria-current="page">
              Overview
            </a>
            <a id="cases-tab" href={casesLink()}>
              Cases ({results.cases.length.toLocaleString("en")})
            </a>
          </nav>
        </header>
        <main>
          <noscript>
            <p class="notice">The links to cases need JavaScript.</p>
          </noscript>
          <div id="overview-view">
            <Overview {...figures} suspects={{ count: suspects.length, first }} />
          </div>
          <div id="cases-view" hidden>
            <LeftOut packed={packed} cases={results.cases.length} hasTranscripts={transcripts !== undefined} />
            <div id="case-browser" />
          </div>
        </main>
      </>
    ),
  });
  return [start, ...packed.elements, end];
}
