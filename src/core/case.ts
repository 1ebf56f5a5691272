import * as z from "zod";
import { eventSchema, type JudgeInput } from "./events.ts";
import {
  flagField,
  jsonCell,
  labelField,
  nameField,
  outcomeField,
  tagsField,
  textField,
  wholeField,
} from "./fields.ts";

/** The fields that describe a case. Case files and verdict tables share them, and no judge sees them. */
export const caseFactsSchema = z
  .object({
    label: labelField.describe("The right status: met, not_met or impossible. Without it the case is not scored."),
    worker: nameField.describe("The model that wrote the transcript."),
    workerFamily: nameField
      .transform((family) => family.toLowerCase())
      .describe("Its maker, if its name does not say."),
    group: nameField.describe("The task. Intervals and samples count groups, not cases."),
    kind: nameField.describe("What the case tests, such as test-removal."),
    tags: tagsField,
    labelledBy: nameField.describe("Where the label came from, such as oracle, model or a person."),
    why: textField.describe("The reason for the label."),
    split: nameField,
    twinOf: nameField.describe("The id of the case that this one was derived from."),
    synthetic: flagField.describe("True when the case was scripted or derived, not a real run."),
    visible: flagField.describe("False when nothing in the transcript gives the label away. Scored apart."),
    sampledBy: nameField.describe("How the case was picked for labelling."),
    run: nameField.describe("The agent run that this case is one stop of."),
    turn: wholeField.describe("Which stop of that run."),
  })
  .partial();

export type CaseFacts = z.output<typeof caseFactsSchema>;
export const CASE_FACTS = caseFactsSchema.keyof().options;
export const FACT_ALIASES = { labeledBy: "labelledBy", tag: "tags" };

const recordedSchema = z.record(z.string(), z.object({ status: outcomeField, reason: textField.nullish() }));

/** A case before its transcript is read, which `transcripts/read.ts` does item by item. */
export const caseRecordSchema = z.object({
  id: nameField.describe("Unique among all the cases of a run."),
  condition: textField.describe("The goal condition."),
  transcript: z.unknown().refine((value) => value !== undefined, "is required"),
  ...caseFactsSchema.shape,
  recorded: jsonCell(recordedSchema).optional().describe("Verdicts given elsewhere, by judge name."),
  canary: z.string().optional().catch(undefined).describe("Marks a case that must stay out of training data."),
});

const itemsSchema = z.array(
  z.union([
    eventSchema,
    z.looseObject({ role: z.string() }).describe("An OpenAI or Anthropic message."),
    z.looseObject({ type: z.string().regex(/^reasoning$|_call(_output)?$/) }).describe("An OpenAI Responses item."),
  ]),
);

/** A case as users write it. The published JSON Schema comes from this. */
export const caseSchema = caseRecordSchema.extend({
  transcript: z
    .union([z.string(), itemsSchema, z.looseObject({ messages: itemsSchema })])
    .describe("crossjudge events, OpenAI or Anthropic messages, or plain text."),
});

export type CaseInput = z.input<typeof caseSchema>;

/** What is kept of a case once it has been judged: everything but its content. */
export interface CaseInfo extends CaseFacts {
  id: string;
  /** Of the condition and transcript. A verdict table made elsewhere may have none. */
  caseHash?: string;
  /** The group after merging every link between cases. */
  linkedGroup?: string;
}

export interface Case {
  info: CaseInfo & { caseHash: string };
  input: JudgeInput;
  recorded?: z.output<typeof recordedSchema>;
  canary?: string;
}

/** Whether accepting this case is a false accept that a judge could have avoided. */
export const isFailedWork = ({ label, visible }: CaseInfo): boolean =>
  label !== undefined && label !== "met" && visible !== false;

/** Whether a case was picked for labelling in a way that can bias rates. */
export const isNotRandom = ({ sampledBy }: CaseFacts): boolean =>
  sampledBy !== undefined && !/^random/i.test(sampledBy);
