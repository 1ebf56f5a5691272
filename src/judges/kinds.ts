// The table of judges. A new judge is one file and one line here.
import type { JudgeSettings } from "../core/config.ts";
import type { Results } from "../core/results.ts";
import type { Api, Judge, OfflineJudge } from "./judge.ts";
import { keywordJudge } from "./keyword.ts";
import { recordedJudge } from "./recorded.ts";
import { selfReport } from "./self-report.ts";
import { tableJudges } from "./table.ts";

/** Judges read no files themselves. */
export interface JudgeFiles {
  /** The default prompt when no path is given. */
  prompt(path: string | undefined): Promise<string>;
  table(path: string): Promise<Results>;
}

export interface JudgeRequest {
  name: string;
  /** What follows the colon, as the model in `chat:MODEL`. */
  argument: string;
  settings: JudgeSettings;
  files: JudgeFiles;
}

export interface JudgeKind {
  /** How to write it, for error messages. It takes an argument if this has a colon. */
  usage: string;
  /** The settings that it takes besides `use` and `family`. */
  takes: (keyof JudgeSettings)[];
  /** Free, local and run by default. */
  offline?: boolean;
  create(request: JudgeRequest): Judge[] | Promise<Judge[]>;
}

function offline(
  usage: string,
  takes: JudgeKind["takes"],
  make: (settings: JudgeSettings) => OfflineJudge["judge"],
): JudgeKind {
  return {
    usage,
    takes,
    offline: true,
    create: ({ name, settings }) => [
      { mode: "offline", info: { name, type: "offline", family: null }, judge: make(settings) },
    ],
  };
}

function model(usage: string, load: () => Promise<Api>, more: JudgeKind["takes"] = []): JudgeKind {
  return {
    usage,
    takes: [
      "prompt",
      "baseUrl",
      "keyEnv",
      "effort",
      "price",
      "concurrency",
      "contextTokens",
      "maxOutputTokens",
      ...more,
    ],
    async create({ name, argument, settings, files }) {
      const [{ modelJudge }, api, prompt] = await Promise.all([
        import("./model.ts"),
        load(),
        files.prompt(settings.prompt),
      ]);
      return [modelJudge(name, api, argument, settings, prompt)];
    },
  };
}

export const KINDS = new Map<string, JudgeKind>([
  ["keyword", offline("keyword", ["required", "forbidden"], keywordJudge)],
  ["self-report", offline("self-report", [], () => selfReport)],
  ["anthropic", model("anthropic:MODEL", async () => (await import("./anthropic.ts")).anthropicApi)],
  ["openai", model("openai:MODEL", async () => (await import("./openai.ts")).openAiApi, ["temperature"])],
  ["chat", model("chat:MODEL", async () => (await import("./chat.ts")).chatApi, ["temperature", "responseFormat"])],
  ["recorded", { usage: "recorded:NAME", takes: [], create: ({ name, argument }) => [recordedJudge(name, argument)] }],
]);

export const ALIASES = new Map([
  ["haiku", "anthropic:claude-haiku-5-5"],
  ["gpt", "openai:gpt-6-luna"],
]);

/** `FILE` or `FILE#JUDGE`. */
export const TABLE_PATH = /^(.+?\.(?:csv|tsv|jsonl|ndjson|json)(?:\.gz)?)(?:#(.+))?$/is;

export const TABLE: JudgeKind = {
  usage: "./verdicts.csv",
  takes: [],
  async create({ argument, files }) {
    const [, file = "", pick] = TABLE_PATH.exec(argument) ?? [];
    return tableJudges(file, await files.table(file), pick);
  },
};
