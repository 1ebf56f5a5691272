// The columns of a verdict table, for the reader and the writer.
import * as z from "zod";
import { caseFactsSchema } from "./case.ts";
import { amountField, flagField, nameField, outcomeField, textField, wholeField } from "./fields.ts";
import { JUDGE_TYPES } from "./results.ts";

export const verdictRowSchema = z
  .object({
    case: nameField,
    judge: nameField,
    repeat: wholeField,
    verdict: outcomeField,
    label: caseFactsSchema.shape.label,
    reason: textField,
    cause: nameField,
    ...caseFactsSchema.omit({ label: true }).shape,
    linkedGroup: nameField,
    caseHash: nameField.transform((hash) => hash.toLowerCase()),
    judgeType: nameField.transform((type) => type.toLowerCase()).pipe(z.enum(JUDGE_TYPES)),
    model: nameField,
    family: nameField.transform((family) => family.toLowerCase()),
    effort: nameField,
    promptHash: nameField,
    statedAuthor: nameField,
    shortened: flagField,
    costUsd: amountField,
    seconds: amountField,
    calls: wholeField,
    callsSaved: wholeField,
    judgeNote: textField,
    developedOn: nameField,
  })
  .partial()
  .extend({ case: nameField, judge: nameField, verdict: outcomeField });

export type VerdictRow = z.output<typeof verdictRowSchema>;
export const VERDICT_COLUMNS = verdictRowSchema.keyof().options;

/**
 * A cell that starts with an apostrophe before a formula sign. csv-stringify adds that apostrophe to a formula;
 * the writer adds one more to text that already had it, so taking one off always restores the text.
 */
export const ESCAPED_FORMULA = /^'+[=+\-@\t\r＝＋－＠]/;
