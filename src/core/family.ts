// Matched against the last part of a name, so that "openai/llama-3" at a gateway is Meta's.
// Fine-tunes carry their base model's name, so their makers come first.
const FAMILIES: [family: string, pattern: RegExp][] = [
  ["deepseek", /\bdeepseek/],
  ["nvidia", /\bnemotron/],
  ["anthropic", /\bclaude|\b(haiku|sonnet|opus|fable)\b/],
  ["openai", /\b(chat)?gpt-?(\d|oss)|\bcodex\b|(^|[.:])o[134]\b|^(chat)?gpt$/],
  ["google", /\b(gemini|(code)?gemma)/],
  ["meta", /\b(code)?llama(?![.-]?cpp|file|-server)/],
  ["mistral", /\b(mi[sx]|pix|vox|code|dev|magi|mini)s?tral/],
  ["alibaba", /\b(qwen|qwq)/],
  ["xai", /\bgrok/],
  ["moonshot", /\bkimi/],
  ["zhipu", /\b(chat)?glm/],
  ["minimax", /\bminimax/],
  ["microsoft", /\bphi-?\d/],
  ["cohere", /\bcommand-[ra]\b/],
  ["amazon", /\bnova-(\d-)?(micro|lite|pro|premier)/],
  ["huggingface", /\bsmollm/],
];

/** The maker of a model, from its name. Null when the name does not say. */
export function familyOf(model: string): string | null {
  // A panel has no one family, and a prompt's path says nothing of the model.
  if (/^(all|majority)\(/i.test(model)) return null;
  const name = model
    .toLowerCase()
    .replace(/(?<=[^:/])@.*/s, "")
    .replace(/^.*\//s, "")
    .replaceAll("_", "-");
  return FAMILIES.find(([, pattern]) => pattern.test(name))?.[0] ?? null;
}

/** Stated in place of a family, it says that none is known. */
export const UNKNOWN_FAMILY = "unknown";

/** The name of a judge's copy that is told this author. */
export const toldName = (judge: string, author: string): string => `${judge} (told ${author})`;
