import type { Command } from "@commander-js/extra-typings";
import { addCommand, type FlagsOf, judgeSettings, more, number } from "../flags.ts";

const json = (command: Command) => command.optionsGroup("Output:").option("--json", "print the result alone, as JSON");

const client = (command: Command) =>
  command.option("--client <NAME>", "claude or codex; repeatable (default: those in use)", more);

const timeout = (command: Command) =>
  command.option("--timeout <SECONDS>", "for the checks and the judge together, at each stop (default: 600)", number);

const conversation = (command: Command) =>
  command.optionsGroup("Goal:").option("--conversation <ID>", "the client's session id (default: this shell's)");

const id = (command: Command) => command.optionsGroup("Goal:").option("--id <ID>", "the goal, as status names it");

const turns = (command: Command) =>
  command
    .optionsGroup("Goal:")
    .option("--max-turns <N>", "pause after N turns in total (default for a new goal: 20)", number);

const all = (command: Command) => command.option("--all", "list every goal, in any folder, open or ended");

const guard = (command: Command) =>
  command
    .optionsGroup("Goal:")
    .option("--check <COMMAND>", "must pass before the judge is asked; repeatable", more)
    .option("--todo <FILE>", "a Markdown checklist to show, and to remind the agent of once")
    .optionsGroup("Judges:")
    .requiredOption("-j, --judge <JUDGE>", "as for run, such as evidence, haiku or 'all(evidence,gpt)'", more);

const INSTALL = [client, timeout, json] as const;
const WHICH = [id, conversation, json] as const;
const SET = [guard, turns, conversation, judgeSettings, json] as const;
const STATUS = [...WHICH, all] as const;
const EDIT = [turns, ...WHICH] as const;

export type InstallFlags = FlagsOf<typeof INSTALL>;
export type WhichFlags = FlagsOf<typeof WHICH>;
export type SetFlags = FlagsOf<typeof SET>;
export type StatusFlags = FlagsOf<typeof STATUS>;
export type EditFlags = FlagsOf<typeof EDIT>;

const CHANGES = {
  pause: "let the agent stop, and keep the goal",
  resume: "hold the agent to the goal again",
  complete: "end the goal as done, on your word and not the judge's",
  clear: "drop the goal; its history stays",
};
export type Change = keyof typeof CHANGES;

const EXAMPLES = `
Examples:
  crossjudge goal install
  crossjudge goal set "npm test exits 0" -j evidence --check "npm test"
  crossjudge goal status`;

export function declareGoal(program: Command): void {
  const goal = program
    .command("goal")
    .description("keep Claude Code or Codex working until a judge says that a goal is met")
    .addHelpText("after", EXAMPLES);
  const [install, commands] = [() => import("./install.ts"), () => import("./commands.ts")];

  addCommand(goal, "install", "add the Stop hook to the clients' user settings", INSTALL).action(async (flags) =>
    (await install()).installCommand(flags as InstallFlags),
  );
  addCommand(goal, "uninstall", "remove the Stop hook; goals stay", [client, json]).action(async (flags) =>
    (await install()).uninstallCommand(flags as InstallFlags),
  );
  addCommand(goal, "set", "hold one conversation to a condition", SET)
    .argument("<CONDITION>", "what must hold, in at most 4,000 characters")
    .action(async (condition, flags) => (await commands()).setCommand(condition, flags as SetFlags));
  addCommand(goal, "status", "show the goal, its verdicts and where its cases are", STATUS).action(async (flags) =>
    (await commands()).statusCommand(flags as StatusFlags),
  );
  addCommand(goal, "edit", "change the condition or the turn limit, and pause", EDIT)
    .argument("[CONDITION]")
    .action(async (condition, flags) => (await commands()).editCommand(condition, flags as EditFlags));
  for (const [name, description] of Object.entries(CHANGES)) {
    addCommand(goal, name, description, WHICH).action(async (flags) =>
      (await commands()).changeCommand(name as Change, flags as WhichFlags),
    );
  }
  // For the help alone: main.cts starts the hook.
  addCommand(goal, "hook", "what the clients run at each stop; reads their JSON on stdin", [timeout]).option(
    "--goals <DIR>",
    "the folder of goals",
  );
}
