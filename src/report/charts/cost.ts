import { count } from "../../core/text.ts";
import { complement } from "../../score/rates.ts";
import type { Scorecard } from "../../score/types.ts";
import { costText, rateText } from "../words.ts";
import { type Axis, type Point, percentAxis, scatter } from "./scatter.ts";
import type { Figure } from "./svg.ts";

/** In powers of ten. Zero has no place on such a scale, so free judges stand apart at its left. */
function priceAxis(prices: readonly number[]): Axis {
  const powers = prices.filter((price) => price > 0).map(Math.log10);
  const low = Math.floor(Math.min(...powers));
  const high = Math.max(low + 1, Math.ceil(Math.max(...powers)));
  const steps = high - low > 2 ? [1] : [1, 2, 5];
  const decades = Array.from({ length: high - low }, (_, i) => low + i);
  const ticks = [...decades.flatMap((power) => steps.map((step) => power + Math.log10(step))), high];
  const start = prices.includes(0) ? low - (high - low) / 5 : low;
  return {
    label: "Cost of 1,000 verdicts, on a log scale",
    domain: [start, high],
    ticks: start < low ? [start, ...ticks] : ticks,
    format: (power) =>
      power < low ? "free" : `$${(10 ** power).toFixed(power < 0 ? Math.max(2, Math.ceil(-power)) : 0)}`,
  };
}

export function costChart({ judges }: Scorecard): Figure | undefined {
  const priced = judges.flatMap((judge) => {
    const { accuracy, cost } = judge;
    if (!accuracy || cost.perThousand === null) return [];
    return { judge, price: cost.perThousand, wrong: complement(accuracy) };
  });
  if (priced.length < 2 || priced.every(({ price }) => price === 0)) return undefined;

  const prices = priceAxis(priced.map(({ price }) => price));
  const points = priced.map(({ judge, price, wrong }): Point => {
    const x = price > 0 ? Math.log10(price) : prices.domain[0];
    const linked = {
      description: `${judge.name}: wrong verdicts ${rateText(wrong)}, cost of 1,000 ${costText(judge)}`,
      cases: { judge: judge.name, result: "wrong" },
    };
    const intervals = [{ ...linked, x1: x, x2: x, y1: wrong.low, y2: wrong.high }];
    return { ...linked, name: judge.name, x, y: wrong.value, intervals };
  });
  const absent = judges.length - points.length;
  const note = absent > 0 ? ` Left out for lack of a price or a score: ${count(absent, "judge")}.` : "";
  const errors = percentAxis(
    "Wrong verdicts",
    priced.map(({ wrong }) => wrong.high),
  );
  return {
    title: "Cost against error",
    caption: `The nearer a judge is to the bottom left, the cheaper and more accurate it is; the bars are 95% intervals.${note}`,
    alt: `Scatter plot of wrong verdicts against cost for ${points.length} judges.`,
    plot: scatter(points, prices, errors),
  };
}
