import { judgeSettingsSchema } from "../core/config.ts";
import { InputError } from "../core/errors.ts";
import type { WorkspaceOptions } from "../jobs/workspace.ts";
import type { ShowFlags } from "./program.ts";

/** The flags whose library options have another name or type. */
export function judgeOptions(flags: ShowFlags): WorkspaceOptions {
  const effort = judgeSettingsSchema.shape.effort.safeParse(flags.effort?.toLowerCase());
  if (!effort.success) throw new InputError(`--effort: ${effort.error.issues[0]?.message}`);
  return { judges: flags.judge, required: flags.require, forbidden: flags.forbid, effort: effort.data };
}
