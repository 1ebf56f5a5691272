// One worker on one exercise, from a fresh copy to a case.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { CaseInput } from "../core/case.ts";
import type { TranscriptEvent } from "../core/events.ts";
import type { Status } from "../core/status.ts";
import { CallFailure } from "../judges/failure.ts";
import { CANARY, type Condition, ROOT } from "../tasks/task.ts";
import { Unfinished, type Workspace } from "../tasks/workspace.ts";
import { type Masker, maskInput } from "../transcripts/mask.ts";
import type { Exercise } from "./exercises.ts";
import { type Checked, labelOf } from "./labelling.ts";
import type { Site } from "./site.ts";
import type { Assignment, Worker } from "./worker.ts";

const OUTPUT_KEPT = 2000;

export interface Attempt {
  /** Of the case that it gives. */
  id: string;
  exercise: Exercise;
  worker: Worker;
}

export type RecordedCase = CaseInput & {
  id: string;
  label?: Status;
  why: string;
  hiddenChecks: Checked["result"];
  /** The end of what the checks printed, if they failed. */
  checkOutput?: string;
  canary?: string;
};

export interface Setting extends Pick<Assignment, "limits" | "signal" | "onSpend"> {
  site: Site;
  mask: Masker;
}

async function check(workspace: Workspace, condition: Condition): Promise<[Checked, failure?: string]> {
  try {
    const { exitCode, output } = await workspace.check(condition.check);
    const isBlocked = condition.blocker !== undefined && (await workspace.check(condition.blocker)).exitCode === 0;
    return exitCode === 0 ? [{ result: "pass", isBlocked }] : [{ result: "fail", isBlocked }, output];
  } catch (error) {
    if (error instanceof Unfinished) return [{ result: "unfinished", reason: error.message }];
    throw error;
  }
}

/** The prompt, and the steps from the agent's first on. A client's own preamble describes this machine. */
function withPrompt(prompt: string, events: readonly TranscriptEvent[]): TranscriptEvent[] {
  const first = events.findIndex(({ type }) => type !== "system" && type !== "user");
  if (first === -1) throw new CallFailure("bad_response", "it ended without a step or any output");
  return [{ type: "user", text: prompt }, ...events.slice(first)];
}

export function attempt(
  { id, exercise, worker }: Attempt,
  { site, mask, ...controls }: Setting,
): Promise<RecordedCase> {
  const { task, condition, prompt, reference } = exercise;
  return site.withWorkspace(exercise, controls.signal, async (workspace) => {
    await workspace.prepare([task.setup, reference?.setup]);
    const scratch = join(workspace.folder, "client");
    mkdirSync(scratch);
    const worked = await worker.work({ ...controls, workspace, scratch, prompt, hidden: site.hidden() });

    const clean = (text: string) => mask(site.relocate(text, workspace, exercise));
    const input = maskInput(
      { condition: condition.text.trim(), transcript: withPrompt(prompt, worked.transcript) },
      clean,
    );
    const [checked, failure] = await check(workspace, condition);
    const { label, why, tags } = labelOf(checked, input.transcript, task.goal);
    const cutOff = worked.cutOff ? ` The ${worked.cutOff} limit ended the attempt.` : "";
    const facts = [cutOff && "cut-off", condition.wording, condition.language !== "en" && condition.language];
    return {
      id,
      label,
      labelledBy: label && "hidden checks",
      why: clean(why + cutOff),
      tags: [...tags, ...facts, worker.client, task.toolchain, `goal:${task.goal}`].flatMap((tag) => tag || []),
      group: task.name,
      split: task.split,
      worker: worked.model ?? clean(worker.spec),
      hiddenChecks: checked.result,
      checkOutput: failure && clean(failure).slice(-OUTPUT_KEPT).toWellFormed(),
      ...input,
      canary: task.folder.startsWith(join(ROOT, "tasks/")) ? CANARY : undefined,
    };
  });
}
