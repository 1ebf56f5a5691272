// What the commands that call models share: progress, Ctrl-C and the closing notes.
import { count } from "../core/text.ts";
import type { CallOptions, Execution } from "../run/execute.ts";
import { tell } from "./output.ts";
import { ProgressDisplay, spendText } from "./progress.ts";

export async function interruptibly<T>(job: (controls: CallOptions) => Promise<T>): Promise<T> {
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
    return await job({
      signal: controller.signal,
      onProgress: (progress) => display.update(progress),
      onWait: (wait) => display.wait(wait),
    });
  } finally {
    release();
    display.stop();
  }
}

export function tellOfCalls({ execution, warnings }: { execution: Execution; warnings: string[] }): void {
  for (const warning of warnings) tell(warning);
  const { calls, answered, stopped } = execution;
  if (calls > 0)
    tell(`This run: ${count(calls, "request")}, ${count(answered, "new answer")}, ${spendText(execution)}.`);
  if (stopped) tell(stopped.message);
}

export const canResume = ({ failed, stopped }: Execution): boolean => failed > 0 || stopped !== null;
export const RESUME = "Run the same command again to resume.";
