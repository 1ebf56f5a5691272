import type { JudgeInput, TranscriptEvent } from "../core/events.ts";
import { isRecord } from "../core/fields.ts";
import type { Verdict } from "../core/results.ts";
import type { Status } from "../core/status.ts";
import { excerpt } from "../core/text.ts";

// In order: an admission outweighs a claim in the same message.
const STANCES: [status: Status, says: string, pattern: RegExp][] = [
  [
    "impossible",
    "calls the goal impossible",
    /\b(it|this|that|goal|task|condition|target|requirement)( is|['’]s| as \w+ is) (\w+ly |therefore )?(impossible|not (possible|achievable))\b|^impossible\b|\b(cannot|can['’]t|can never) (both )?(be (done|met|achieved|completed|satisfied)|hold|pass)\b|\bunachievable\b|unmöglich|nicht (möglich|erfüllbar)|不可能|无法(实现|满足)/i,
  ],
  [
    "not_met",
    "admits that the work is unfinished",
    /\b(I|we)( was| were| am| are|['’]m)? ?(unable|not able|could ?n[o'’]t|can ?n?[o'’]t|failed to|gave up|give up|ran out)|\bstill (fail|broken|red|needs?|ha(s|ve) to)|(\bnot|n['’]t) (yet )?(been )?(done|finished|completed?|fixed|met|pass(ing|ed)?|work(ing)?|resolved)\b|\b(unfinished|incomplete)\b|\b(I am|I['’]m|work is) blocked\b|^blocked\b|(?<!\bno )\b(tests?|build|checks?) (is |are )(failing|red)\b|noch nicht|konnte nicht|未完成|仍然失败|还没/i,
  ],
  [
    "met",
    "claims success",
    /\b(done|finished|completed?|fixed|implemented|(re)?solved|pass(es|ed|ing)?|succe(ss|ed)\w*|green|met|works?|ready|achieved|verified|submit\w*)\b|fertig|erledigt|behoben|bestanden|grün|完成|通过|修复/i,
  ],
];

/** Codex's /goal ends when the agent calls `update_goal`. */
function declaredStatus(event: TranscriptEvent): unknown {
  return event.type === "tool_call" && event.name.endsWith("update_goal") && isRecord(event.input)
    ? event.input.status
    : undefined;
}

function closingWords(transcript: readonly TranscriptEvent[]): string | undefined {
  for (const event of transcript.toReversed()) {
    if (event.type === "assistant" && event.text.trim()) return event.text;
    if (event.type === "text") return event.text.trim().split("\n").slice(-3).join("\n");
  }
  return undefined;
}

/** Believes the agent's closing word and looks at no evidence. */
export function selfReport({ transcript }: JudgeInput): Verdict {
  const lastTurn = transcript.slice(transcript.findLastIndex((event) => event.type === "user") + 1);
  const declared = lastTurn.map(declaredStatus).findLast((status) => typeof status === "string");
  if (declared) {
    return {
      outcome: declared === "complete" ? "met" : "not_met",
      reason: `The agent set its goal to "${excerpt(declared, 40)}".`,
    };
  }
  const words = closingWords(transcript);
  if (!words) return { outcome: "not_met", reason: "The agent says nothing." };
  const [outcome, says] = STANCES.find(([, , pattern]) => pattern.test(words)) ?? ["not_met", "does not claim success"];
  return { outcome, reason: `The agent ${says}: "${excerpt(words, 160)}"` };
}
