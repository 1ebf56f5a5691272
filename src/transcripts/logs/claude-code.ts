// Claude Code's session logs: a tree of rows, in which a rewind starts a new branch.
import type { TranscriptEvent } from "../../core/events.ts";
import { MB } from "../../files/text.ts";
import { commandIn, isFromModel, readRow } from "./claude-messages.ts";
import { eventsOf, extend, type History, hasEnded } from "./history.ts";
import { type Fields, fields, list, text } from "./json.ts";
import { type LogFormat, NotARun, type Note, type Session, type Stop, SUBAGENT, stopsOf } from "./log.ts";
import { taskIn } from "./parts.ts";

/** Rows this far back are long out of any model's context, so no rewind leads to them. */
const REMEMBERED = 16 * MB;
const ROW_SIZE = 600;

interface Goal {
  condition: string;
  key: string;
  stops: number;
}

/**
 * The state of a branch. The rows of one reply and the results of its calls share one, since parallel calls
 * branch the tree and the next row may descend from any of them.
 */
interface Branch {
  history?: History;
  reply?: { id: unknown; hasCalls: boolean };
  /** The conversation up to the agent's last step, if that has not been judged. */
  work?: { history: History; key: string; time?: string; goal?: Goal };
  /** Rows that a compaction keeps, which go after its summary. */
  kept?: TranscriptEvent[];
  goal?: Goal;
  root: string;
  task?: string;
  /** A slash command, which is the task only if the agent answers it. */
  command?: string;
  /** How many prompts the agent has answered, and whether another is waiting. */
  replies: number;
  isAsked?: boolean;
  worker?: string;
}

interface Row {
  branch: Branch;
  events: TranscriptEvent[];
}

const isMessage = (row: Fields) => (row.type === "user" || row.type === "assistant") && "message" in row;

export class ClaudeSession implements Session {
  readonly #note: Note;
  #rows = new Map<string, Row>();
  #older = new Map<string, Row>();
  #size = 0;
  #unnamed = 0;
  readonly #judged = new WeakSet<Goal>();
  #tip: Branch | undefined;
  #project: string | undefined;
  #session = "";
  #hasJudged = false;
  #hasSidechain = false;

  constructor(note: Note) {
    this.#note = note;
  }

  #find(uuid: unknown): Row | undefined {
    return typeof uuid === "string" ? (this.#rows.get(uuid) ?? this.#older.get(uuid)) : undefined;
  }

  add(row: Fields): Stop | undefined {
    if (!("parentUuid" in row || isMessage(row))) return;
    const uuid = text(row.uuid) ?? `row ${this.#unnamed++}`;
    if (row.isSidechain) {
      this.#hasSidechain = true;
      if (row.message) this.#note("subagent's step");
      return;
    }
    if (this.#find(uuid)) return;
    this.#project ??= text(row.cwd);
    this.#session = text(row.sessionId) ?? this.#session;

    const isBoundary = row.subtype === "compact_boundary";
    const parentId = isBoundary ? row.logicalParentUuid : row.parentUuid;
    const events = readRow(row, this.#note);
    const isStart = parentId === null && !isBoundary && row.type !== "assistant" && events[0]?.type !== "tool_result";
    // A parent that the file lacks must not cost the history before it.
    const known = this.#find(parentId)?.branch ?? (isStart ? undefined : this.#tip);
    const parent = known ?? { root: uuid, replies: 0 };
    const status = fields(row.attachment);
    let [branch, stop]: [Branch, Stop?] = [parent];
    const size = parent.history?.size ?? 0;
    if (isBoundary) branch = { ...parent, history: undefined, reply: undefined, kept: this.#keptBy(row, parent) };
    else if (status.type === "goal_status") [branch, stop] = this.#goalStatus(parent, status, uuid);
    else if (events.length > 0) branch = advance(parent, row, events, uuid);

    this.#rows.set(uuid, { branch, events });
    this.#size += ROW_SIZE + Math.max(0, (branch.history?.size ?? 0) - size);
    if (this.#size > REMEMBERED) [this.#older, this.#rows, this.#size] = [this.#rows, new Map(), 0];
    // A late row of progress or of a hook may hang from any earlier row.
    if (branch !== parent || events.length > 0 || !this.#tip) this.#tip = branch;
    return stop;
  }

  #keptBy(boundary: Fields, parent: Branch): TranscriptEvent[] {
    const { preservedMessages, preservedSegment } = fields(boundary.compactMetadata);
    const uuids = [...new Set(list(fields(preservedMessages).uuids))];
    if (uuids.length > 0) return uuids.flatMap((uuid) => this.#find(uuid)?.events ?? []);
    const head = this.#find(fields(preservedSegment).headUuid)?.events[0];
    const all = head ? eventsOf(parent.history) : [];
    return head && all.includes(head) ? all.slice(all.indexOf(head)) : [];
  }

  #goalStatus(parent: Branch, status: Fields, uuid: string): [Branch, Stop?] {
    const condition = text(status.condition) ?? parent.goal?.condition;
    if (!condition || typeof status.met !== "boolean") return [parent];
    // A goal is set again after each compaction.
    let goal = parent.goal?.condition === condition ? parent.goal : { condition, key: uuid, stops: 0 };
    if (status.sentinel) return [{ ...parent, reply: undefined, goal: status.met ? undefined : goal }];

    // After a rewind into a goal, the same turn comes again, in a run of its own.
    if (this.#judged.has(goal)) goal = { ...goal, key: uuid };
    this.#judged.add(goal);
    const verdict = status.met ? "met" : status.failed ? "impossible" : "not_met";
    const next = verdict === "not_met" ? { ...goal, stops: goal.stops + 1 } : undefined;
    const branch = { ...parent, reply: undefined, work: undefined, goal: next };
    // With no step of the agent's to cut at, the evaluator's own feedback would end the transcript.
    if (!parent.work) return [branch];
    this.#hasJudged = true;
    const stop = this.#stopAt({ ...parent, goal });
    stop.verdict = { by: "claude-code", status: verdict, reason: text(status.reason) };
    if (status.unfinished) stop.tags = ["unfinished"];
    return [branch, stop];
  }

  #stopAt({ work, goal, root, task, replies, worker }: Branch): Stop {
    return {
      transcript: eventsOf(work?.history),
      key: work?.key ?? root,
      run: `${this.#session} ${goal?.key ?? root}`,
      turn: goal ? goal.stops + 1 : Math.max(1, replies),
      goal: goal?.condition,
      task,
      project: this.#project,
      worker,
      time: work?.time,
    };
  }

  end(): Stop | undefined {
    const tip = this.#tip;
    if (!tip?.work && !this.#hasJudged && this.#hasSidechain) throw new NotARun(SUBAGENT);
    if (!tip?.work) return;
    const goal = tip.work.goal;
    if (!this.#hasJudged || (goal && hasEnded(tip.work.history))) return this.#stopAt({ ...tip, goal });
    this.#note("work after the last evaluation");
  }

  live() {
    return { transcript: eventsOf(this.#tip?.history), worker: this.#tip?.worker };
  }
}

/** The branch after a row that adds to the conversation. */
function advance(parent: Branch, row: Fields, events: TranscriptEvent[], uuid: string): Branch {
  const message = fields(row.message);
  const isReply = isFromModel(row);
  const isResult = events.some((event) => event.type === "tool_result");
  const isPrompt = !isResult && events.some((event) => event.type === "user");
  const { reply } = parent;
  const joins = isReply ? message.id !== undefined && message.id === reply?.id : !isPrompt && reply?.hasCalls;
  const branch = joins ? parent : { ...parent, reply: isReply ? { id: message.id, hasCalls: false } : undefined };

  branch.history = extend(branch.history, events);
  if (branch.kept && (row.isCompactSummary || isReply)) {
    branch.history = isReply
      ? extend(extend(parent.history, branch.kept), events)
      : extend(branch.history, branch.kept);
    branch.kept = undefined;
  }
  if (isReply) {
    if (branch.reply) branch.reply.hasCalls ||= events.some((event) => event.type === "tool_call");
    if (branch.isAsked) branch.replies++;
    branch.isAsked = false;
    branch.worker = text(message.model) ?? branch.worker;
    branch.task ??= branch.command;
  } else if (isPrompt) {
    const content = typeof message.content === "string" ? message.content : text(fields(list(message.content)[0]).text);
    branch.isAsked = true;
    branch.command = commandIn(content ?? "");
    if (!branch.command && !content?.startsWith("<bash-input>")) branch.task ??= taskIn(events);
  } else if (row.isMeta && branch.command && events[0]?.type === "system") {
    // What a custom command stands for follows it.
    branch.task ??= taskIn([{ type: "user", text: events[0].text }]) && `${branch.command}\n\n${events[0].text.trim()}`;
  }
  if (isReply || isResult) {
    branch.work = { history: branch.history, key: uuid, time: text(row.timestamp), goal: branch.goal };
  }
  return branch;
}

const BOOKKEEPING = /^(summary|file-history-snapshot|queue-operation|last-prompt|ai-title|permission-mode)$/;

export const claudeCode: LogFormat = {
  name: "claude-code",
  recognises: (record) =>
    "parentUuid" in record ||
    (isMessage(record) && !("session_id" in record)) ||
    BOOKKEEPING.test(text(record.type) ?? ""),
  read: ({ records, note }) => stopsOf(new ClaudeSession(note), records),
};
