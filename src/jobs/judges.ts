// The config, the judges that a command names, and the masker that knows their keys.
import { isAbsolute, join } from "node:path";
import { InputError } from "../core/errors.ts";
import { shipped } from "../core/shipped.ts";
import { loadConfig } from "../datasets/config.ts";
import { MB, readWhole } from "../files/text.ts";
import type { JudgeFiles } from "../judges/kind.ts";
import { callersOf } from "../judges/panel.ts";
import { type JudgeFlags, type JudgeSpec, resolveJudges } from "../judges/resolve.ts";
import { masker } from "../transcripts/mask.ts";

export interface JudgeOptions extends JudgeFlags {
  /** As after `-j`, or as settings. */
  judges?: readonly JudgeSpec[];
  /** The config file, or false for none. Default: `crossjudge.yaml` if there is one. */
  config?: string | false;
  /** False sends, stores and reports secrets as they are. */
  mask?: boolean;
}

function judgeFiles(inputs: string[], options: JudgeOptions): JudgeFiles {
  return {
    async prompt(path = shipped("prompts/default.md")) {
      inputs.push(path);
      // Line endings depend on the checkout, and must not cost a user their stored answers.
      const text = (await readWhole({ name: path, path }, MB)).replace(/\r\n?/g, "\n").trim();
      if (!text) throw new InputError(`${path}: is empty`);
      return text;
    },
    async table(path) {
      inputs.push(path);
      const { readVerdictTables } = await import("../datasets/verdict-table.ts");
      return readVerdictTables([{ name: path, path }], masker(options));
    },
  };
}

/** `cwd` is where the paths in a spec count from, if not the working folder. */
export async function loadJudges(options: JudgeOptions & { cwd?: string }) {
  const { cwd } = options;
  const config = await loadConfig(options.config);
  const inputs = config.path ? [config.path] : [];
  const judges = await resolveJudges(options.judges ?? [], {
    named: config.judges,
    locate: (path, inConfig) => (inConfig ? config.locate(path) : cwd && !isAbsolute(path) ? join(cwd, path) : path),
    flags: options,
    files: judgeFiles(inputs, options),
  });
  const keys = judges.flatMap(callersOf).flatMap(({ apiKey }) => apiKey || []);
  return {
    config,
    judges,
    inputs,
    mask: masker(options, keys),
    maskSettings: [options.mask !== false, ...keys].join(),
  };
}
