import { existsSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { configSchema, type JudgeSettings } from "../core/config.ts";
import { describeIssue, InputError, messageOf } from "../core/errors.ts";
import { parseYaml } from "./documents.ts";

export interface LoadedConfig {
  /** The file that was read, if any. */
  path?: string;
  /** Named datasets. */
  datasets: Map<string, string[]>;
  /** What to read when a command names no data. */
  defaultData: string[];
  judges: Map<string, JudgeSettings>;
  families: Record<string, string>;
  /** Resolves a path that the config gives, which counts from the config's folder. */
  locate(path: string): string;
}

async function readConfig(path: string) {
  const { documents, lineOf } = await parseYaml({ name: path, path });
  const [document] = documents;
  let value: unknown;
  try {
    value = document?.toJS();
  } catch (error) {
    throw new InputError(`${path}: not valid YAML: ${messageOf(error)}`);
  }
  const result = configSchema.safeParse(value ?? {});
  if (result.success) return result.data;
  const problems = result.error.issues.map((issue) => {
    const at = issue.code === "unrecognized_keys" ? [...issue.path, issue.keys[0]] : issue.path;
    const node = document?.getIn(at, true) ?? document?.getIn(at.slice(0, -1), true);
    return `${path}:${lineOf(node)}: ${describeIssue(issue)}`;
  });
  throw new InputError(problems.join("\n"));
}

/** Reads `file`, or else `crossjudge.yaml` in the working folder if there is one. `false` reads nothing. */
export async function loadConfig(file?: string | false): Promise<LoadedConfig> {
  const path = file === false ? undefined : (file ?? ["crossjudge.yaml", "crossjudge.yml"].find(existsSync));
  const { datasets = [], judges = {}, families = {} } = path ? await readConfig(path) : {};
  const locate = (given: string) => (path && !isAbsolute(given) ? join(dirname(path), given) : given);
  const named = Object.entries(Array.isArray(datasets) ? {} : datasets);
  return {
    path,
    datasets: new Map(named.map(([name, paths]) => [name, [paths].flat().map(locate)])),
    defaultData: Object.values(datasets).flat().map(locate),
    judges: new Map(Object.entries(judges)),
    families,
    locate,
  };
}
