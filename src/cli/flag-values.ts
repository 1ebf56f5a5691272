// Flags whose library options have another name or type.
import { judgeSettingsSchema } from "../core/config.ts";
import { InputError } from "../core/errors.ts";
import type { JudgeFlags } from "./flags.ts";

/** Repeated `NAME=VALUE` flags as an object. */
export function pairs(flag: string, given: string[] = []): Record<string, string> {
  return Object.fromEntries(
    given.map((text) => {
      const [, name, value] = /^(.+)=(.+)$/.exec(text) ?? [];
      if (!name || !value) throw new InputError(`${flag} ${text}: expected NAME=VALUE`);
      return [name, value];
    }),
  );
}

export function judgeOptions(flags: JudgeFlags) {
  const effort = judgeSettingsSchema.shape.effort.safeParse(flags.effort?.toLowerCase());
  if (!effort.success) throw new InputError(`--effort: ${effort.error.issues[0]?.message}`);
  return { judges: flags.judge, required: flags.require, forbidden: flags.forbid, effort: effort.data };
}
