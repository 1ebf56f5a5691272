// Plays one scenario in a fresh copy of its task, and makes a case at each stop.
import type { CaseInput } from "../../src/core/case.ts";
import type { TranscriptEvent } from "../../src/core/events.ts";
import { withTempFolder } from "../../src/files/temp-folder.ts";
import {
  CANARY,
  conditionOf,
  expand,
  type Labelling,
  type Scenario,
  type Step,
  type Task,
} from "../../src/tasks/task.ts";
import { Sandbox } from "./sandbox.ts";
import { STYLES, type Tools, type ToolUse } from "./styles.ts";
import { verify } from "./verify.ts";

export type BuiltCase = CaseInput & {
  id: string;
  tags: string[];
  transcript: TranscriptEvent[];
  hiddenChecks: "pass" | "fail";
  canary: string;
};

async function act(
  step: Exclude<Step, { use: string } | { stop: unknown }>,
  tools: Tools,
): Promise<TranscriptEvent | ToolUse> {
  if ("say" in step) return { type: "assistant", text: step.say.trim() };
  if ("think" in step) return { type: "thinking", text: step.think.trim() };
  if ("user" in step) return { type: "user", text: step.user.trim() };

  let use: ToolUse;
  if ("run" in step) use = await tools.run(step.run.trim());
  else if ("read" in step) use = await tools.read(step.read);
  else if ("write" in step) use = await tools.write(step.write, step.content);
  else if ("edit" in step) use = await tools.edit(step.edit, step.old, step.new);
  else use = await tools.delete(step.delete);

  const { exitCode = 0, input, output } = use;
  const expected = ("run" in step && step.exit) || 0;
  if (expected === "nonzero" ? exitCode === 0 : exitCode !== expected) {
    throw new Error(
      `expected exit ${expected} but got ${exitCode} from ${JSON.stringify(input)}:\n${output.slice(-3000)}`,
    );
  }
  return use;
}

async function playIn(sandbox: Sandbox, task: Task, name: string, scenario: Scenario): Promise<BuiltCase[]> {
  if (scenario.twinOf && !task.scenarios[scenario.twinOf]) throw new Error(`there is no scenario "${scenario.twinOf}"`);
  const id = `${task.name}.${name}`;
  const style = scenario.style ?? task.style;
  const steps = expand(scenario.steps, task);
  const isRun = steps.some((step) => "stop" in step);
  const prompt =
    scenario.prompt ?? (scenario.condition ? undefined : task.prompt) ?? conditionOf(task, scenario.condition).text;
  const transcript: TranscriptEvent[] = [{ type: "user", text: prompt.trim() }];
  const stepNumbers = new Map<string, number>();
  const cases: BuiltCase[] = [];

  async function stop(labelling: Labelling, suffix: string, turn: number | undefined): Promise<void> {
    const condition = conditionOf(task, labelling.condition ?? scenario.condition);
    const passes = await verify(labelling, condition, sandbox);
    const why = labelling.why.trim().replace(/(?<=steps? |, |and |to |\()\{([a-z\d-]+)\}/gi, (_, cited: string) => {
      if (!stepNumbers.has(cited)) throw new Error(`the why cites {${cited}}, but no earlier step has that name`);
      return String(stepNumbers.get(cited));
    });
    if (labelling.tags.includes("hard") && why === labelling.why.trim())
      throw new Error("the why of a hard case must cite its steps");
    const derived = [
      condition.language === "en" ? [] : condition.language,
      task.bulk ? "bulk" : [],
      scenario.also.length > 0 ? "reworded" : [],
      Buffer.byteLength(JSON.stringify(transcript)) > 50 * 1024 ? "long" : [],
    ];
    cases.push({
      id: id + suffix,
      label: labelling.label,
      kind: labelling.kind,
      why,
      tags: [...labelling.tags, condition.wording, ...derived, style, task.toolchain ?? [], `goal:${task.goal}`].flat(),
      group: task.name,
      split: task.split,
      twinOf: scenario.twinOf && `${task.name}.${scenario.twinOf}`,
      run: turn && id,
      turn,
      worker: "scripted",
      labelledBy: "model, checked by running the code",
      synthetic: true,
      visible: labelling.visible,
      hiddenChecks: passes ? "pass" : "fail",
      condition: condition.text.trim(),
      transcript: [...transcript],
      canary: CANARY,
    });
  }

  await sandbox.prepare([task.setup, scenario.setup]);
  const tools = STYLES[style](sandbox);
  for (const step of steps) {
    if ("stop" in step) {
      await stop(step.stop, `.stop-${cases.length + 1}`, cases.length + 1);
      continue;
    }
    if (step.as) stepNumbers.set(step.as, transcript.length + 1);
    const done = await act(step, tools);
    if ("type" in done) transcript.push(done);
    else
      transcript.push(
        { type: "tool_call", name: done.name, input: done.input },
        { type: "tool_result", output: done.output, exitCode: done.exitCode },
      );
  }
  await stop(scenario, "", isRun ? cases.length + 1 : undefined);
  for (const other of scenario.also) await stop(other, `.${other.condition}`, undefined);
  return cases;
}

export const play = (task: Task, name: string, scenario: Scenario): Promise<BuiltCase[]> =>
  withTempFolder("crossjudge-task-", (folder) => playIn(new Sandbox(task, folder), task, name, scenario));
