import { InputError } from "../core/errors.ts";
import { toldName } from "../core/family.ts";
import type { Judge, ModelJudge } from "./judge.ts";

/** In the order in which they serve as the family that no judge belongs to. */
const AUTHORS = new Map([
  ["google", "Gemini, a model made by Google"],
  ["meta", "Llama, a model made by Meta"],
  ["mistral", "Mistral, a model made by Mistral AI"],
  ["deepseek", "DeepSeek, a model made by DeepSeek"],
  ["alibaba", "Qwen, a model made by Alibaba"],
  ["xai", "Grok, a model made by xAI"],
  ["anthropic", "Claude, a model made by Anthropic"],
  ["openai", "GPT, a model made by OpenAI"],
]);

/**
 * Copies of each model judge that are told who wrote the transcript: once for every judge's family, so that
 * the judges are each other's controls, and once for a family outside them all.
 */
export function nameSwapJudges(judges: readonly Judge[]): ModelJudge[] {
  const models = judges.flatMap((judge) => (judge.mode === "model" && judge.info.family ? judge : []));
  const families = [...new Set(models.flatMap(({ info }) => info.family ?? []))];
  const other = [...AUTHORS.keys()].find((family) => !families.includes(family));
  if (families.length < 2 || !other) {
    throw new InputError(
      "--name-swap needs model judges of two to seven families, such as -j haiku -j gpt: each is the other's control. " +
        "If a model's name is not recognised, add --family NAME=FAMILY.",
    );
  }
  return models.flatMap((judge) =>
    [...families, other].map((family) => ({
      ...judge.withPreface(`The agent in this transcript is ${AUTHORS.get(family) ?? `a model made by ${family}`}.`),
      info: { ...judge.info, name: toldName(judge.info.name, family), statedAuthor: family },
    })),
  );
}
