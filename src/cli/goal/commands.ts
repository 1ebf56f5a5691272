import { InputError } from "../../core/errors.ts";
import { count, excerpt, visible } from "../../core/text.ts";
import {
  clearGoal,
  completeGoal,
  editGoal,
  type GoalChange,
  pauseGoal,
  resumeGoal,
  setGoal,
} from "../../jobs/goal/change.ts";
import { type GoalReport, goalStatus } from "../../jobs/goal/status.ts";
import { judgeOptions } from "../flag-values.ts";
import { print, printJson, shellWord, tell } from "../output.ts";
import type { Change, EditFlags, SetFlags, StatusFlags, WhichFlags } from "./declare.ts";

const HISTORY_SHOWN = 10;
const BOXES = { open: "[ ]", started: "[-]", done: "[x]" };

function show(result: { warnings: string[] }, { json }: { json?: boolean }, lines: string[]): void {
  if (json) printJson(result);
  else print(`${visible(lines.join("\n"))}\n`);
  for (const warning of result.warnings) tell(`warning: ${warning}`);
}

const headline = ({ id, standing }: GoalReport) => `Goal ${id} is ${standing}`;

const judgeOf = ({ judge, endpoints }: GoalReport) =>
  endpoints.length > 0 ? `${judge}, through ${endpoints.join(" and ")}` : judge;

const holds = ({ conversation, folder }: GoalReport) =>
  conversation
    ? `It holds conversation ${conversation} and no other.`
    : `It will hold one conversation in ${folder}: the first to end a turn that starts from now on.`;

function details(goal: GoalReport): string[] {
  const { todo, tokens, history, cases } = goal;
  const row = (name: string, text?: string | false) =>
    text ? [`  ${name.padEnd(14)}${text.replaceAll("\n", `\n${" ".repeat(16)}`)}`] : [];
  const done = todo?.items.filter(({ state }) => state === "done").length;
  const items = todo?.items.map(({ state, text }) => `${BOXES[state]} ${excerpt(text, 100)}`) ?? [];
  const entries = history.slice(-HISTORY_SHOWN).map(({ at, what, turn, detail, fromInside }) => {
    const who = fromInside ? " from the conversation's shell" : "";
    const time = new Date(at).toLocaleString("sv").slice(0, 16);
    return `${time}  ${turn ? `turn ${turn} ` : ""}${what}${who}${detail ? `: ${excerpt(detail, 70)}` : ""}`;
  });
  const used = [
    `${goal.turns} of ${count(goal.maxTurns, "turn")}`,
    count(goal.evaluations, "evaluation"),
    count(tokens.input + tokens.output, "judge token"),
    count(Math.round(goal.seconds / 60), "minute"),
  ];
  return [
    headline(goal),
    ...row("Condition", goal.condition),
    ...row("Judge", judgeOf(goal)),
    ...row("Checks", goal.checks.join("\n")),
    ...row("Folder", goal.folder),
    ...row("Conversation", goal.conversation ?? "none has taken it"),
    ...row("Used", used.join(", ")),
    ...row("Last reason", goal.reason),
    ...row("To do", todo && [`${done} of ${items.length} done in ${todo.path}`, ...items, ...todo.problems].join("\n")),
    ...row("History", entries.join("\n")),
    ...row("Cases", cases && `${cases}\nTo label them: crossjudge label ${shellWord(cases)}`),
  ];
}

export async function statusCommand(flags: StatusFlags): Promise<void> {
  const result = await goalStatus(flags);
  const lines = result.goals.flatMap((goal, i) =>
    flags.all
      ? `${goal.id}  ${goal.status.padEnd(10)}  ${excerpt(goal.condition, 50)}  (${goal.folder})`
      : [...(i > 0 ? [""] : []), ...details(goal)],
  );
  show(
    result,
    flags,
    lines.length > 0 ? lines : ["No goal is set here. Set one: crossjudge goal set CONDITION -j JUDGE"],
  );
}

export async function setCommand(condition: string, flags: SetFlags): Promise<void> {
  const [judge = "", second] = flags.judge;
  if (second) throw new InputError(`A goal has one judge. For a panel: -j ${shellWord(`all(${flags.judge.join()})`)}`);
  const result = await setGoal({
    ...flags,
    ...judgeOptions(flags),
    condition,
    judge,
    checks: flags.check,
  });
  const { goal } = result;
  // The condition is not echoed: in an agent's shell it would become tool output, which judges take as evidence.
  show(result, flags, [
    `Goal ${goal.id} is set, for at most ${count(goal.maxTurns, "turn")}. Its judge is ${judgeOf(goal)}.`,
    holds(goal),
    "The agent is judged each time that it tries to stop.",
  ]);
}

const showChange = (result: GoalChange, flags: WhichFlags) =>
  show(result, flags, [headline(result.goal), ...(result.goal.status === "active" ? [holds(result.goal)] : [])]);

export async function editCommand(condition: string | undefined, flags: EditFlags): Promise<void> {
  showChange(await editGoal({ ...flags, condition }), flags);
}

export async function changeCommand(name: Change, flags: WhichFlags): Promise<void> {
  const change = { pause: pauseGoal, resume: resumeGoal, complete: completeGoal, clear: clearGoal }[name];
  showChange(await change(flags), flags);
}
