// The build bundles this file with its libraries. Of this folder, only it and files.ts can be imported from outside.
import type { Scorecard } from "../../score/types.ts";
import { confusionChart } from "./confusion.ts";
import { costChart } from "./cost.ts";
import { errorsChart } from "./errors.ts";
import { familiesChart } from "./families.ts";
import { CHART_IDS, type ChartId, chartFile } from "./files.ts";
import { kindsChart } from "./kinds.ts";
import { sharedChart } from "./shared.ts";
import { type Figure, toSvg } from "./svg.ts";

export interface Chart {
  id: ChartId;
  title: string;
  /** How to read it, and what it leaves out. Plain text. */
  caption: string;
  /** One of `CHART_FILES`. */
  file: string;
  /** Plain text. */
  alt: string;
  /** For a page that lists the cases: its marks link to them. */
  inline: string;
  /** A document of its own, with no links. */
  standalone: string;
}

const FIGURES: Record<ChartId, (scorecard: Scorecard) => Figure | undefined> = {
  errors: errorsChart,
  kinds: kindsChart,
  families: familiesChart,
  cost: costChart,
  confusion: confusionChart,
  shared: sharedChart,
};

/** A chart with nothing to show is left out. */
export function drawCharts(scorecard: Scorecard, ids: readonly ChartId[] = CHART_IDS): Chart[] {
  return ids.flatMap((id) => {
    const figure = FIGURES[id](scorecard);
    if (!figure) return [];
    const { title, caption, alt } = figure;
    return { id, title, caption, file: chartFile(id), alt, ...toSvg(figure) };
  });
}
