// A goal of the Stop hook, as it is stored. Later releases must open what this one writes.
import * as z from "zod";
import { judgeSettingsSchema } from "../core/config.ts";
import { goalStateSchema } from "./machine.ts";

export const FORMAT = 1;

export const judgeFlagsSchema = z
  .object(judgeSettingsSchema.shape)
  .pick({ baseUrl: true, keyEnv: true, effort: true, contextTokens: true, required: true, forbidden: true });

const pinnedJudgeSchema = z.object({
  name: z.string(),
  spec: z.union([z.string(), judgeSettingsSchema.extend({ name: z.string().optional() })]),
  flags: judgeFlagsSchema,
  /** Where its paths count from. */
  cwd: z.string(),
  /** Only if the spec cannot do without the config. */
  config: z.string().optional(),
  /** The servers and programs that it sends transcripts to. */
  endpoints: z.array(z.string()),
  /** Hashes of all that it takes from outside this file: endpoints, prompts, scripts and the config. */
  hashes: z.array(z.string()),
  /** One hash of the same, without what an update of Claude Code or Codex changes. */
  lasting: z.string().optional(),
});

export const goalSchema = z.object({
  format: z.literal(FORMAT),
  id: z.string().regex(/^[\w-]+$/),
  /** Rises with each write, so that a verdict on a goal that has since changed is not applied. */
  revision: z.int(),
  setAt: z.iso.datetime(),
  /** Where the checks run. */
  folder: z.string(),
  /** The client's session id. Null until a conversation takes the goal. */
  conversation: z.string().nullable(),
  condition: z.string(),
  /** The `run` of its cases. Each condition has its own. */
  run: z.string(),
  judge: pinnedJudgeSchema,
  checks: z.array(z.string()),
  todo: z.object({ path: z.string(), reminded: z.boolean() }).optional(),
  maxTurns: z.int().min(1),
  state: goalStateSchema,
  /** Identifies the latest tool call at the last stop. */
  lastCall: z.string().optional(),
  /** For the user, at the conversation's next stop. */
  notice: z.string().optional(),
  history: z.array(
    z.object({
      at: z.iso.datetime(),
      /** A command, a verdict or a new status. */
      what: z.string(),
      turn: z.int().optional(),
      detail: z.string().optional(),
      /** The command came from the shell of the guarded conversation, so perhaps from the agent. */
      fromInside: z.boolean().optional(),
    }),
  ),
});

export type Goal = z.output<typeof goalSchema>;
export type PinnedJudge = Goal["judge"];

/** Whether it has a conversation, and judges that one's next turn. */
export const holds = ({ conversation, state }: Goal): boolean =>
  conversation !== null && (state.status === "active" || state.status === "stalled");

export function noted(goal: Goal, entry: Omit<Goal["history"][number], "at">): Goal {
  return { ...goal, history: [...goal.history, { at: new Date().toISOString(), ...entry }] };
}
