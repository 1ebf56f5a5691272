import { count } from "../core/text.ts";
import { dryRun, type RunOptions, type RunResult, run } from "../jobs/run.ts";
import { terminalForecast, terminalReport } from "../report/terminal.ts";
import { judgeOptions } from "./judge-flags.ts";
import { exitIfMissing, print, printJson, reportFiles, shellWord, tell } from "./output.ts";
import type { RunFlags } from "./program.ts";
import { ProgressDisplay, spendText } from "./progress.ts";

async function runInterruptibly(options: RunOptions): Promise<RunResult> {
  const display = new ProgressDisplay();
  const controller = new AbortController();
  const interrupt = (signal: NodeJS.Signals) => {
    // With our handlers gone, a second Ctrl-C ends the process at once.
    release();
    display.note(`Stopping on ${signal}. Every answer so far is stored.`);
    controller.abort();
  };
  const release = () => process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
  process.on("SIGINT", interrupt).on("SIGTERM", interrupt);
  try {
    return await run({
      ...options,
      signal: controller.signal,
      onProgress: (progress) => display.update(progress),
      onWait: (wait) => display.wait(wait),
    });
  } finally {
    release();
    display.stop();
  }
}

function nextSteps({ scorecard, out }: RunResult, data: string[], flags: RunFlags): string[] {
  const steps = reportFiles(out);
  const command = (...words: string[]) =>
    ["crossjudge", ...words, ...(flags.config ? ["--config", flags.config] : [])].map(shellWord).join(" ");
  const [worst] = scorecard.misses;
  if (worst && !data.includes("-") && !worst.case.startsWith("-"))
    steps.push(`Read the worst case: ${command("show", worst.case, ...data)}`);
  if (!flags.judge && !data.includes("-"))
    steps.push(`Price a model judge: ${command("run", ...data, "-j", "haiku", "-j", "gpt", "--dry-run")}`);
  return steps;
}

export async function runCommand(data: string[], flags: RunFlags): Promise<void> {
  const options: RunOptions = { ...flags, effort: undefined, ...judgeOptions(flags), data };
  if (flags.dryRun) {
    const forecast = await dryRun(options);
    return flags.json ? printJson(forecast) : print(terminalForecast(forecast));
  }

  const result = await runInterruptibly(options);
  const { scorecard, execution, warnings } = result;
  if (flags.json) printJson(scorecard);
  else print(terminalReport(scorecard, nextSteps(result, data, flags)));

  for (const warning of warnings) tell(warning);
  if (execution.calls > 0)
    tell(
      `This run: ${count(execution.calls, "request")}, ${count(execution.answered, "new answer")}, ${spendText(execution)}.`,
    );
  if (execution.stopped) tell(execution.stopped.message);
  const missing = exitIfMissing(scorecard);
  const canResume = execution.answered < execution.total;
  if (missing > 0)
    tell(
      `${count(missing, "verdict is", "verdicts are")} missing.${canResume ? " Run the same command again to resume." : ""}`,
    );
}
