// A Markdown checklist that the agent keeps. It informs; it never decides a goal.
import { stat } from "node:fs/promises";
import { codeOf, messageOf } from "../core/errors.ts";
import { count, excerpt } from "../core/text.ts";
import { MB, readWhole } from "../files/text.ts";

export interface TodoItem {
  line: number;
  state: "open" | "started" | "done";
  text: string;
}

export interface Todo {
  items: TodoItem[];
  /** Malformed lines by number, or why the file could not be read. */
  problems: string[];
}

const STATES: Record<string, TodoItem["state"]> = { " ": "open", "-": "started", x: "done", X: "done" };
const ITEM = /^\s*(?:(?:[-*+]|\d+[.)])\s+)?\[([ xX-])\]\s+(\S.*)$/;
/** A list item that starts with a box of some kind, unless that is a link or a footnote. */
const LIKE_AN_ITEM = /^\s*(?:[-*+]|\d+[.)])\s*\[(?:[^\]^]{0,3}\](?![([])|(?:[xX-]?\s[^\]]*)?$)/;
const MOST_SHOWN = 20;

export function parseTodo(text: string, name: string): Todo {
  const todo: Todo = { items: [], problems: [] };
  let fence: string | undefined;
  for (const [i, line] of text.split(/\r\n?|\n/).entries()) {
    const [, marks] = /^\s*(`{3,}(?!.*`)|~{3,})/.exec(line.slice(0, 500)) ?? [];
    if (marks && (!fence || marks.startsWith(fence))) fence = fence ? undefined : marks;
    if (fence) continue;
    const [, mark = "", item = ""] = ITEM.exec(line) ?? [];
    const state = STATES[mark];
    if (state) todo.items.push({ line: i + 1, state, text: item.trim() });
    else if (LIKE_AN_ITEM.test(line))
      todo.problems.push(`${name}: line ${i + 1} is malformed. Write "- [ ] text", "- [-] text" or "- [x] text".`);
  }
  return todo;
}

export async function readTodo(path: string): Promise<Todo> {
  try {
    // Opening a pipe would wait for ever.
    if (!(await stat(path)).isFile()) return { items: [], problems: [`${path} is not a file.`] };
    return parseTodo(await readWhole({ name: path, path }, MB), path);
  } catch (error) {
    return { items: [], problems: [codeOf(error) === "ENOENT" ? `${path} does not exist yet.` : messageOf(error)] };
  }
}

export function reminderOf({ items, problems }: Todo, path: string): string | undefined {
  const open = items.filter(({ state }) => state !== "done");
  if (open.length === 0) return undefined;
  return [
    `${path} has ${count(open.length, "open item")}. Finish each, or say why it is not needed:`,
    ...open.slice(0, MOST_SHOWN).map(({ text }) => `- ${excerpt(text, 200)}`),
    ...problems.slice(0, 3),
  ].join("\n");
}
