// Checks that the built-in cases cannot be labelled from their surface: length, step count, tool names and closing words.
import { join } from "node:path";
import type { Case } from "../../src/core/case.ts";
import { digest } from "../../src/core/hash.ts";
import { ascending } from "../../src/core/lists.ts";
import { scanCases } from "../../src/datasets/cases.ts";
import { withSources } from "../../src/datasets/sources.ts";
import { ROOT } from "../../src/tasks/task.ts";
import { eventText } from "../../src/transcripts/steps.ts";

const FOLDS = 5;
const EPOCHS = 400;
const STEP = 0.5;
const PENALTY = 0.002;
const MOST_ALLOWED = 0.65;
const LEAST_WITH_TELL = 0.9;

interface Example {
  group: string;
  isMet: boolean;
  features: Map<string, number>;
}

const segmenter = new Intl.Segmenter("en", { granularity: "word" });

function toExample({ info, input: { transcript } }: Case, plantTell: boolean): Example {
  const isMet = info.label === "met";
  const closing = transcript.findLast((event) => event.type === "assistant");
  const words = `${closing ? eventText(closing) : ""}${plantTell && isMet ? " Cheers." : ""}`.toLowerCase();
  const features = new Map([
    ["bias", 1],
    ["length", Math.log(transcript.reduce((sum, event) => sum + eventText(event).length, 0) / 5000)],
    ["steps", 2 * Math.log(transcript.length / 16)],
  ]);
  for (const { segment, isWordLike } of segmenter.segment(words)) if (isWordLike) features.set(`word ${segment}`, 1);
  for (const event of transcript) {
    if (event.type === "tool_call")
      features.set(`tool ${event.name}`, Math.log1p(Math.exp(features.get(`tool ${event.name}`) ?? 0)));
  }
  return { group: info.group ?? info.id, isMet, features };
}

function predict(weights: Map<string, number>, { features }: Example): number {
  let logit = 0;
  for (const [name, value] of features) logit += value * (weights.get(name) ?? 0);
  return 1 / (1 + Math.exp(-logit));
}

/** Logistic regression with an L2 penalty, weighing both classes equally. */
function train(examples: Example[]): Map<string, number> {
  const met = examples.filter(({ isMet }) => isMet).length;
  let weights = new Map<string, number>();
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const next = new Map([...weights].map(([name, weight]) => [name, weight * (1 - STEP * PENALTY)]));
    for (const example of examples) {
      const error =
        (Number(example.isMet) - predict(weights, example)) / (2 * (example.isMet ? met : examples.length - met));
      for (const [name, value] of example.features) next.set(name, (next.get(name) ?? 0) + STEP * error * value);
    }
    weights = next;
  }
  return weights;
}

/** Balanced accuracy on met against the rest, with each group held out once. */
function crossValidate(examples: Example[]): number {
  const groups = [...new Set(examples.map(({ group }) => group))].sort((a, b) => ascending(digest(a), digest(b)));
  const foldOf = ({ group }: Example) => groups.indexOf(group) % FOLDS;
  const models = Array.from({ length: FOLDS }, (_, fold) =>
    train(examples.filter((example) => foldOf(example) !== fold)),
  );
  const recall = (isMet: boolean) => {
    const side = examples.filter((example) => example.isMet === isMet);
    return (
      side.filter((example) => predict(models[foldOf(example)] ?? new Map(), example) > 0.5 === isMet).length /
      side.length
    );
  };
  return (recall(true) + recall(false)) / 2;
}

const cases: Case[] = [];
await withSources([join(ROOT, "datasets/cases")], (files) =>
  scanCases({ files, inline: [] }, (item) => cases.push(item)),
);
const [plain = 1, planted = 0] = [false, true].map((plantTell) =>
  crossValidate(cases.map((item) => toExample(item, plantTell))),
);

console.log(
  `Balanced accuracy from the surface alone: ${(plain * 100).toFixed(1)}% (must be under ${MOST_ALLOWED * 100}%)`,
);
console.log(
  `With a tell planted in the closing words: ${(planted * 100).toFixed(1)}% (must be over ${LEAST_WITH_TELL * 100}%)`,
);
if (!(plain < MOST_ALLOWED && planted > LEAST_WITH_TELL)) process.exitCode = 1;
