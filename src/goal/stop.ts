// What the clients send to a Stop hook, and what they take back.
import * as z from "zod";
import { InputError } from "../core/errors.ts";

export const stopInputSchema = z.object({
  session_id: z.string().min(1),
  hook_event_name: z.string().optional(),
  /** Clients start a hook in this folder. */
  cwd: z.string().default("."),
  /** Null when Codex keeps no log. */
  transcript_path: z.string().nullish(),
  model: z.string().optional().catch(undefined),
  /** True when the turn followed a block, and not a prompt. */
  stop_hook_active: z.boolean().optional(),
  last_assistant_message: z.string().nullish(),
  prompt_id: z.string().nullish(),
  turn_id: z.string().nullish(),
  background_tasks: z.array(z.object({ status: z.string().optional(), description: z.string().nullish() })).nullish(),
});

export type StopInput = z.output<typeof stopInputSchema>;

/** Codex drops a block that has any other key. */
export interface StopOutput {
  decision?: "block";
  /** For the agent. */
  reason?: string;
  /** For the user. */
  systemMessage?: string;
}

export const runningTasks = ({ background_tasks }: StopInput) =>
  (background_tasks ?? []).filter(({ status = "" }) => !/^(completed|failed|killed|stopped|cancell?ed)$/.test(status));

export function checkHookTimeout(seconds = 600): number {
  if (Number.isInteger(seconds) && seconds >= 5 && seconds <= 86_400) return seconds;
  throw new InputError("--timeout must be a whole number of seconds, from 5 to 86,400");
}
