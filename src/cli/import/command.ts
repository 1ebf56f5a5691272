import { existsSync } from "node:fs";
import { count, visible } from "../../core/text.ts";
import { type ImportOptions, type ImportResult, importLogs } from "../../jobs/import.ts";
import { EXIT, print, printJson, shellWord, tell } from "../output.ts";

type ImportFlags = Pick<ImportOptions, "output" | "condition" | "since" | "project"> & {
  stops?: string;
  json?: boolean;
};

const MAX_FAILURES = 20;

const section = (title: string, lines: string[]) =>
  lines.length > 0 ? ["", title, ...lines.map((line) => `  ${line}`)] : [];

/** `run` exits with 4 if a judge lacks a verdict on any case, and only a new file's cases are all known here. */
function nextSteps({ output, added, existing, labelled, recorded }: ImportResult, isNewFile: boolean): string[] {
  if (added + existing === 0) return [];
  const file = shellWord(output);
  const complete = Object.keys(recorded).filter((client) => isNewFile && recorded[client] === added);
  const judges = complete.map((client) => ` -j recorded:${client}`);
  return [
    ...(added === 0 || labelled < added ? [`crossjudge label ${file}`] : []),
    `crossjudge run ${file}${judges.join("")}`,
  ];
}

function summary(result: ImportResult, isNewFile: boolean): string {
  const { output, logs, added, existing, labelled, withoutTask, recorded, skipped, leftOut } = result;
  const facts = [
    existing > 0 && `${count(existing, "case")} already there`,
    labelled > 0 && `${count(labelled, "case")} labelled by a verifier`,
    ...Object.entries(recorded).map(
      ([client, n]) => `${count(n, "verdict")} recorded by ${client}; a verdict is not a label`,
    ),
    withoutTask > 0 &&
      `${count(withoutTask, "case")} tagged no-task: the log lacks the prompt, which --condition can give`,
  ];
  return [
    `Added ${count(added, "case")} to ${output} from ${count(logs, "log")}.`,
    ...facts.filter(Boolean).map((fact) => `  ${fact}`),
    ...section(
      "Skipped:",
      skipped.map(
        ({ what, reason, count: n, examples }) =>
          `${count(n, what)}: ${reason} (${n > 1 ? "first: " : ""}${examples[0]})`,
      ),
    ),
    ...section(
      "Left out:",
      Object.entries(leftOut).map(([what, n]) => `${count(n, "×", "×")} ${what}`),
    ),
    ...section("Next:", nextSteps(result, isNewFile)),
  ].join("\n");
}

/** One line that rewrites itself, on a terminal and only once the wait is noticeable. */
function progressLine(): { onProgress: ImportOptions["onProgress"]; clear(): void } {
  let shownAt = performance.now();
  const show = (text: string) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  return {
    onProgress({ files, added }) {
      if (performance.now() - shownAt < 250) return;
      shownAt = performance.now();
      show(`${count(files, "file")} read, ${count(added, "case")} added`);
    },
    clear: () => show(""),
  };
}

export async function importCommand(paths: string[], flags: ImportFlags): Promise<void> {
  const isNewFile = !existsSync(flags.output);
  const { onProgress, clear } = progressLine();
  const result = await importLogs({
    ...flags,
    stops: flags.stops as ImportOptions["stops"],
    paths,
    onProgress,
  }).finally(clear);
  const { failed, logs, skipped } = result;
  for (const { file, problem } of failed.slice(0, MAX_FAILURES)) tell(`warning: ${file}: ${problem}`);
  if (failed.length > MAX_FAILURES) tell(`${count(failed.length, "file")} failed in all. --json lists them.`);
  if (flags.json) printJson(result);
  else print(`${visible(summary(result, isNewFile))}\n`);
  if (logs > 0 || skipped.some(({ reason }) => reason.includes("--since"))) return;
  tell(
    `error: found no agent log to import in ${result.searched.join(", ")}. "crossjudge import --help" lists the formats.`,
  );
  process.exitCode = EXIT.badInput;
}
