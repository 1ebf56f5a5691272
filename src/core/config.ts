import * as z from "zod";

const phrase = z.string().trim().min(1);
const usdPerMillion = z.number().nonnegative();
const paths = z.array(z.string().min(1)).min(1);

export const EFFORTS = ["none", "minimal", "low", "medium", "high", "xhigh", "max"] as const;

export const judgeSettingsSchema = z
  .strictObject({
    use: z.string().min(1).describe("The judge, as after -j: keyword, haiku, chat:MODEL, ./verdicts.csv, ..."),
    family: z.string().trim().toLowerCase().min(1).describe("Overrides the family inferred from the model's name."),
    prompt: z.string().min(1).describe("A prompt file."),
    baseUrl: z.string().min(1),
    keyEnv: z
      .string()
      .regex(/^[A-Za-z_]\w{0,63}$/, "must be the name of an environment variable, not the key itself")
      .describe("The environment variable that holds the key for this endpoint."),
    effort: z.enum(EFFORTS),
    temperature: z.number().min(0).max(2).describe("For openai: and chat: judges. Not sent unless set."),
    price: z
      .strictObject({ input: usdPerMillion, output: usdPerMillion, cachedInput: usdPerMillion.optional() })
      .describe("US dollars per million tokens."),
    concurrency: z.int().min(1).max(1024).describe("Calls in flight at this judge's endpoint."),
    contextTokens: z.int().min(1024).describe("The model's context window. Longer transcripts are shortened."),
    maxOutputTokens: z.int().min(16).describe("The cap on a reply, thinking included."),
    responseFormat: z.enum(["json_schema", "json_object"]).describe("For chat: servers that take no schema."),
    input: z
      .enum(["text", "messages"])
      .describe("How a model gets the transcript: quoted as text, or as the API's own messages."),
    narration: z.boolean().describe("False hides what the agent said from the judge."),
    thinking: z.boolean().describe("False hides what the agent thought from the judge."),
    version: z
      .union([z.string().trim().min(1), z.number()])
      .describe("For your own programs, modules and hooks. Their answers are reused until you change it."),
    required: z
      .array(z.union([phrase, z.array(phrase).min(1)]))
      .describe("For keyword: phrases that must all appear. An inner list means any one of these."),
    forbidden: z.array(phrase).describe("For keyword: phrases that must not appear."),
  })
  .partial()
  .required({ use: true });

export type JudgeSettings = z.output<typeof judgeSettingsSchema>;

export const configSchema = z.strictObject({
  datasets: z
    .union([paths, z.record(z.string(), z.union([z.string().min(1), paths]))], {
      error: "must be a list of paths, or names with their paths",
    })
    .optional()
    .describe("Files, folders or globs, read when a command names no DATA. As a map, each name works as DATA."),
  families: z
    .record(z.string().min(1), z.string().min(1))
    .optional()
    .describe("Families by the name of a worker, judge or model."),
  judges: z.record(z.string().min(1), judgeSettingsSchema).optional().describe("Judges by name, for -j NAME."),
});

export type Config = z.output<typeof configSchema>;
