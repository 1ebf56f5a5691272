// A Codex log can hold one command twice: as the model's call or script, and as the client's record of what ran.
import type { ToolResult, TranscriptEvent } from "../../core/events.ts";
import { onlyCallIn, readCommand, readFileChange, toolsUsedBy } from "./codex-tools.ts";
import { fromCodex } from "./command-output.ts";
import { type Fields, fields, parseJson, text } from "./json.ts";

const GOAL_TOOL = /(create|update|get)_goal$/;
/** The log records what these do apart from the script that calls them. */
const RECORDED_TOOL = /^(exec_command|write_stdin|apply_patch)$/;

/** Takes the goal as its tool reported it, and the status that a script gave it, since a script need not print the report. */
type GoalListener = (reported: unknown, status: string | undefined) => void;

/** Gives each command and edit once, and keeps the goal's tools out of the transcript. */
export class CodexCalls {
  readonly #onGoal: GoalListener;
  /** The calls that the model made directly, whose items repeat their outputs. */
  readonly #direct = new Set<unknown>();
  /** Calls held back until their output: code-mode scripts, and goal tools, which would show the verdict. */
  readonly #held = new Map<string, { script?: string; isGoal: boolean; items: number }>();
  /** The ids of the calls that started commands that are still running, by process. */
  readonly #running = new Map<unknown, string>();
  #items = 0;

  constructor(onGoal: GoalListener) {
    this.#onGoal = onGoal;
  }

  /** What the model's call, or its output, adds to the transcript. */
  read(event: TranscriptEvent): TranscriptEvent[] {
    if (event.type === "tool_result") return this.#result(event);
    if (event.type !== "tool_call") return [event];
    const script = event.name === "exec" && typeof event.input === "string" ? event.input : undefined;
    const isGoal = (script === undefined ? [event.name] : toolsUsedBy(script)).some((name) => GOAL_TOOL.test(name));
    if (event.id && (script !== undefined || isGoal)) {
      this.#held.set(event.id, { script, isGoal, items: this.#items });
      return [];
    }
    this.#direct.add(event.id);
    return [event];
  }

  /** What the client's record of a command or an edit adds. Any other item adds nothing. */
  readRecorded(item: Fields): TranscriptEvent[] {
    const id = text(item.id ?? item.call_id);
    const isCommand = item.type === "CommandExecution" && item.source !== "user_shell";
    const isEdit = item.type === "FileChange" || item.type === "patch_apply_end";
    if (!(isCommand || isEdit) || this.#direct.has(id)) return [];
    this.#items++;
    if (isEdit) return readFileChange(item, id);
    const started = this.#running.get(item.process_id);
    this.#running.delete(item.process_id);
    return started ? readCommand(item, started).slice(1) : readCommand(item, id);
  }

  forgetDirect(): void {
    this.#direct.clear();
  }

  #result(result: ToolResult): TranscriptEvent[] {
    const { id = "", output } = result;
    const held = this.#held.get(id);
    this.#held.delete(id);
    if (!held) return [fromCodex(result)];
    const { script = "", isGoal, items } = held;
    const printed = output.replace(/^Script completed\nWall time.*\nOutput:\n+/, "");
    const hasCompleted = printed !== output;
    if (isGoal) {
      const report = printed.split("\n").findLast((line) => line.startsWith('{"goal"')) ?? printed;
      const status = /update_goal\(\{\s*["']?status["']?:\s*["'](\w+)/.exec(script)?.[1];
      this.#onGoal(fields(parseJson(report)).goal, hasCompleted ? status : undefined);
      return [];
    }
    const [used, recorded] = [toolsUsedBy(script), this.#items - items];
    if (hasCompleted && recorded >= Math.max(1, used.length) && used.every((name) => RECORDED_TOOL.test(name)))
      return [];

    const call = recorded === 0 ? onlyCallIn(script, id) : undefined;
    const process = call && /^\{[^\n]{0,200}?"session_id":(\d+)/.exec(printed)?.[1];
    if (process) this.#running.set(process, id);
    return [call ?? { type: "tool_call", id, name: "exec", input: script }, fromCodex({ ...result, output: printed })];
  }
}
