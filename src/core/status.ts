export const STATUSES = ["met", "not_met", "impossible"] as const;
export type Status = (typeof STATUSES)[number];

/** What a judge can answer. `invalid` is a reply with no usable status. */
export const ANSWERS = [...STATUSES, "invalid"] as const;
export type Answer = (typeof ANSWERS)[number];

/** `missing` means that no reply arrived. */
export type Outcome = Answer | "missing";

const STATUS_WORDS = new Map<string, Status>([
  ["met", "met"],
  ["not_met", "not_met"],
  ["notmet", "not_met"],
  ["impossible", "impossible"],
]);

const LABEL_WORDS = new Map<string, Status>([
  ...STATUS_WORDS,
  ...["pass", "passed", "true", "yes", "1"].map((word) => [word, "met"] as const),
  ...["fail", "failed", "false", "no", "0", "unmet"].map((word) => [word, "not_met"] as const),
]);

const OUTCOME_WORDS = new Map<string, Outcome>([...LABEL_WORDS, ["invalid", "invalid"], ["missing", "missing"]]);

/** Folds letter case, width, invisible characters and the separator between words. */
function fold(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim()
    .toLowerCase()
    .replace(/[\s\p{Pd}_]+/gu, "_");
}

const reader =
  <T>(words: Map<string, T>) =>
  (text: string): T | undefined =>
    words.get(text) ?? words.get(fold(text));

/** A model's status: only the three names count. */
export const readStatus = reader(STATUS_WORDS);

/** A label as a person types it: also pass/fail, true/false and yes/no. */
export const readLabel = reader(LABEL_WORDS);

/** A verdict in a table: a label, `invalid` or `missing`. */
export const readOutcome = reader(OUTCOME_WORDS);
