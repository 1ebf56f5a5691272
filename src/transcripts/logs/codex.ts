// Codex's rollout files. Its /goal has no judge: the verdict is the status that the worker itself gives the goal.
import type { TranscriptEvent } from "../../core/events.ts";
import type { Status } from "../../core/status.ts";
import { isResponsesItem, readResponsesItem } from "../responses.ts";
import { withPast } from "./codex-base.ts";
import { CodexCalls } from "./codex-calls.ts";
import { eventsOf, extend, type History, hasEnded } from "./history.ts";
import { type Fields, fields, list, text } from "./json.ts";
import { type LogFormat, NotARun, type Note, type Session, type Stop, SUBAGENT, stopsOf } from "./log.ts";
import { isInjected, plainText, readParts, said, taskIn, tolerantly } from "./parts.ts";

/** A goal that was paused or ran out of budget has no verdict. */
const VERDICTS = new Map<unknown, Status>([
  ["active", "not_met"],
  ["complete", "met"],
  ["blocked", "impossible"],
]);
const FROM_CLIENT = /^\s*<(hook_prompt|turn_aborted|subagent_notification|user_shell_command|user_action)\b/;
/** Early headers name no folder. */
const FOLDER = /^<environment_context>\s*(?:<cwd>|Current working directory: )([^<\n]+)/;
/** How many turns back a rollback can reach. */
const MAX_ROLLBACK = 200;

const isHeader = (record: Fields) =>
  "id" in record &&
  "timestamp" in record &&
  ("instructions" in record || Object.keys(record).every((key) => /^(id|timestamp|git)$/.test(key)));

/** The first client saved a session as one JSON document. */
const isWholeSession = (record: Fields) => isHeader(fields(record.session)) && Array.isArray(record.items);

interface State {
  history?: History;
  /** The conversation up to the agent's last step, if that is no stop yet. */
  work?: { history: History; key: string; time?: string };
  goal?: { condition: string; status: unknown; key: string; stops: number };
  task?: string;
  prompts: number;
}

export class CodexSession implements Session {
  readonly #note: Note;
  #state: State = { prompts: 0 };
  /** The state before each prompt since the last compaction. */
  #earlier: State[] = [];
  readonly #calls = new CodexCalls((reported, status) =>
    this.#setGoal(fields(reported ?? { objective: status && this.#state.goal?.condition, status })),
  );
  #meta: Fields = {};
  #folder: string | undefined;
  #worker: string | undefined;
  #time: string | undefined;
  #hasJudged = false;

  constructor(note: Note) {
    this.#note = note;
  }

  get #isSubagent(): boolean {
    return this.#meta.thread_source === "subagent" || "subagent" in fields(this.#meta.source);
  }

  add(record: Fields): Stop | undefined {
    const payload = fields(record.payload);
    this.#time = text(record.timestamp) ?? this.#time;
    if (record.type === "response_item") this.#item(payload);
    else if (record.type === "event_msg") return this.#event(payload);
    else if (record.type === "turn_context") this.#worker = text(payload.model) ?? this.#worker;
    else if (record.type === "compacted") this.#compact(payload);
    else if (record.type === "missing_past") {
      this.#note("start of a thread whose earlier file is missing");
      this.#push(said("system", "[The start of this conversation is missing.]"));
    } else if (record.type === "session_meta") {
      // A subagent's file may go on with a copy of its parent's.
      if (!this.#isSubagent) this.#meta = payload;
    } else if (!record.payload) {
      // The first versions wrapped nothing.
      if (record.type) this.#item(record);
      else if (isHeader(record)) this.#meta = record;
      else if (isWholeSession(record)) {
        for (const each of [record.session, ...list(record.items)]) this.add(fields(each));
      }
    }
  }

  #push(events: readonly TranscriptEvent[]): void {
    const state = this.#state;
    state.history = extend(state.history, events);
    if (events.some(({ type }) => type !== "user" && type !== "system")) {
      state.work = { history: state.history, key: this.#time ?? "", time: this.#time };
    }
  }

  #item(item: Fields): void {
    const type = text(item.type) ?? "";
    if (type === "message") this.#message(item);
    else if (type === "agent_message") {
      const readable = list(item.content).filter((part) => fields(part).type !== "encrypted_content");
      this.#push(said("system", plainText(readable)));
    } else if (isResponsesItem(type)) {
      // The goal's text is sent as the output of no call.
      if (type.endsWith("_output") && !item.call_id) return;
      for (const event of tolerantly(item, this.#note, () => readResponsesItem(item, [])))
        this.#push(this.#calls.read(event));
    } else if (/^(context_)?compaction/.test(type))
      this.#push(said("system", "[An encrypted summary of earlier work.]"));
    else if (!/^(additional_tools|ghost_snapshot|tool_search_output)$/.test(type))
      this.#note("item of an unknown type");
  }

  #message(item: Fields): void {
    if (item.role === "assistant") this.#push(readParts(item.content, "assistant", this.#note));
    if (item.role !== "user") return;
    const kinds = list(fields(item.internal_chat_message_metadata_passthrough).content_item_kinds);
    const events = readParts(item.content, "user", this.#note).flatMap((event) => {
      if (event.type !== "user") return [event];
      this.#folder ??= FOLDER.exec(event.text)?.[1];
      if (isInjected(event.text) && !kinds.includes("user.text")) return [];
      return said(FROM_CLIENT.test(event.text) || kinds.includes("compaction.summary") ? "system" : "user", event.text);
    });
    if (events.some(({ type }) => type === "user")) {
      if (this.#earlier.push({ ...this.#state }) > MAX_ROLLBACK) this.#earlier.shift();
      this.#state.prompts++;
      this.#state.task ??= taskIn(events)?.split("## My request for Codex:").at(-1)?.trim();
    }
    this.#push(events);
  }

  #setGoal({ objective, status }: Fields): void {
    const [condition, old] = [text(objective), this.#state.goal];
    if (!condition) return;
    if (old?.condition === condition) this.#state.goal = { ...old, status };
    else if (status === "active") {
      this.#state.goal = { condition, status, key: this.#time ?? "", stops: 0 };
      this.#push(said("user", `/goal ${condition}`));
    }
  }

  #event(event: Fields): Stop | undefined {
    if (event.type === "thread_goal_updated") this.#setGoal(fields(event.goal));
    else if (event.type === "thread_goal_cleared") this.#state.goal = undefined;
    else if (event.type === "thread_rolled_back" && typeof event.num_turns === "number" && event.num_turns >= 1) {
      this.#state = this.#earlier.splice(-event.num_turns)[0] ?? this.#state;
    } else if (event.type === "task_complete" || event.type === "turn_complete") return this.#endTurn();
    else this.#push(this.#calls.readRecorded(event.type === "item_completed" ? fields(event.item) : event));
  }

  #compact({ message, replacement_history }: Fields): void {
    const { history, ...before } = this.#state;
    const prompts = eventsOf(history).filter(({ type }) => type === "user");
    this.#state.history = undefined;
    if (Array.isArray(replacement_history)) for (const item of replacement_history) this.#item(fields(item));
    else this.#push([...prompts, ...said("system", text(message))]);
    this.#state = { ...before, history: this.#state.history };
    this.#earlier = [];
    this.#calls.forgetDirect();
  }

  #endTurn(): Stop | undefined {
    const { goal, work } = this.#state;
    if (!goal || !work) return;
    const stop = this.#stop();
    const status = VERDICTS.get(goal.status);
    if (status) stop.verdict = { by: "codex", status, reason: `The worker left its goal ${goal.status}.` };
    this.#hasJudged = true;
    this.#state.work = undefined;
    this.#state.goal = goal.status === "active" ? { ...goal, stops: goal.stops + 1 } : undefined;
    return stop;
  }

  #stop(): Stop {
    if (this.#isSubagent) throw new NotARun(SUBAGENT);
    const { work, goal, task, prompts } = this.#state;
    return {
      transcript: eventsOf(work?.history),
      key: work?.key ?? "",
      run: text(this.#meta.id) && `${text(this.#meta.id)} ${text(this.#meta.timestamp)} ${goal?.key}`,
      turn: goal ? goal.stops + 1 : Math.max(1, prompts),
      goal: goal?.condition,
      task,
      project: text(this.#meta.cwd) ?? this.#folder,
      worker: this.#worker,
      time: work?.time,
    };
  }

  end(): Stop | undefined {
    const { work, goal } = this.#state;
    if (!work) return;
    if (!this.#hasJudged || (goal && hasEnded(work.history))) return this.#stop();
    this.#note("work after the last evaluation");
  }

  live() {
    return { transcript: eventsOf(this.#state.history), worker: this.#worker };
  }
}

export const codex: LogFormat = {
  name: "codex",
  recognises: (record) =>
    ("payload" in record && /^(session_meta|response_item|event_msg|turn_context)$/.test(text(record.type) ?? "")) ||
    record.record_type === "state" ||
    isHeader(record) ||
    isWholeSession(record),
  read: (file) => stopsOf(new CodexSession(file.note), withPast(file)),
};
