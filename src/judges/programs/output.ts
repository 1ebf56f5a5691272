import * as z from "zod";
import { parseJson } from "../../core/parse-json.ts";
import type { Reply } from "../../core/reply.ts";
import { readStatus } from "../../core/status.ts";
import { parseVerdict } from "../reply.ts";

const extrasSchema = z.object({
  cost: z.number().nonnegative().optional().catch(undefined),
  model: z.string().min(1).optional().catch(undefined),
});

const extrasOf = (text: string) => extrasSchema.safeParse(parseJson(text)).data;

const statusAlone = (text: string) => (text.length < 40 ? readStatus(text.replace(/^"|"$/g, "")) : undefined);
const outcomeOf = (text: string) => statusAlone(text) ?? parseVerdict(text).outcome;

/** Drops the log lines before the last line, or before a closing object that spans several. */
function withoutLogs(stdout: string): string {
  const text = stdout.trim();
  const starts = [text.lastIndexOf("\n") + 1, text.lastIndexOf("\n{") + 1];
  const start = starts.find((at) => statusAlone(text.slice(at)) || extrasOf(text.slice(at))) ?? 0;
  const [logs, answer] = [text.slice(0, start), text.slice(start)];
  // Of two verdicts, neither is picked. A program that relays a model may reject in prose and end with a quotation.
  const isContradicted = outcomeOf(answer) === "met" && /\bnot[ _]met\b/i.test(logs);
  return isContradicted || logs.split("\n").some((line) => outcomeOf(line) !== "invalid") ? text : answer;
}

/** A program answers as a model does, or with a status alone. It may add its `cost` and `model`. */
export function readOutput(stdout: string): Reply {
  const text = withoutLogs(stdout);
  const status = statusAlone(text);
  if (status) return { text: JSON.stringify({ status }), ending: "done" };
  return { text, ending: "done", ...extrasOf(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1)) };
}
