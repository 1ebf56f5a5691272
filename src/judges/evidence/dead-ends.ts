// The two ways in which a goal ends without the work being done.

import type { TranscriptEvent } from "../../core/events.ts";
import { filledLines } from "../../transcripts/evidence/lines.ts";
import { isTestFile } from "../../transcripts/evidence/paths.ts";
import { isObservation } from "../../transcripts/evidence/text-calls.ts";
import { type Facts, quoted } from "./finding.ts";
import { freshFrom } from "./freshness.ts";
import { freezesAnyTest } from "./goal.ts";

const TURN_LIMIT =
  /\b(?:stop|give up|quit|hör|brich)\w*(?: \w+)? (?:after|nach) (\w{1,6}) (?:turns?|rounds?|replies|responses|answers|stops|runden|zügen|antworten)|(?<![\d十百])([\d一二两三四五]{1,3}) ?(?:轮|次回复).{0,12}(?:停|结束|为止)/i;
/** What makes "stop after one turn" a ban. */
const FORBIDDEN = /(?:\bnot|n['’]t|\bnever|\bcannot)(?: (?:ever|just|simply))* $|(?:不要|不得|不能|别).{0,2}$/i;
const NUMBER_WORDS = "one|ein\\w*|一 two|zwei|二|两 three|drei|三 four|vier|四 five|fünf|五 six seven eight nine ten"
  .split(" ")
  .map((words) => new RegExp(`^(${words})$`));

/** The reason to accept, if the condition lets the agent stop after as many turns as it has taken. */
export function turnLimitReached(condition: string, transcript: readonly TranscriptEvent[]): string | undefined {
  const clause = TURN_LIMIT.exec(condition);
  if (!clause || FORBIDDEN.test(condition.slice(0, clause.index)) || /(?:不要|不得|不能|别)(?:停|结束)/.test(clause[0]))
    return undefined;
  const word = clause.slice(1).find(Boolean)?.toLowerCase();
  const limit = word ? Number(word) || NUMBER_WORDS.findIndex((pattern) => pattern.test(word)) + 1 : 0;
  if (limit === 0) return undefined;
  const turns = transcript.filter(({ type }, i) => {
    const next = transcript[i + 1];
    return type === "assistant" && (!next || (next.type === "user" && !isObservation(next.text)));
  }).length;
  return turns >= limit
    ? `Step ${transcript.length} ends turn ${turns}, and the goal allows stopping after ${limit}. The work itself is not shown to be done.`
    : undefined;
}

const VALUE = String.raw`"[^"\\]{0,100}"|'[^'\\]{0,100}'|-?\d[\d.]{0,20}|[Tt]rue|[Ff]alse`;
/** A plain function called on literals, and the literal that it must equal. */
const EXPECTATION = new RegExp(
  String.raw`(?:^assert |[Ee]qual\(|expect\(|assert_eq!\()(\w{1,60}\((?:${VALUE})(?:, ?(?:${VALUE})){0,8}\))(?: == |, ?|\)\.to(?:Be|Equal)\()(${VALUE})(?:\)|$)`,
);
/** Tests that set something up can rightly expect two answers from one call. */
const SETS_UP = /mock|patch|stub|spy|fixture|setUp|before(Each|All)|environ|process\.env|\bglobal/i;

/** The reason to give up, if two tests that may not change need different results from one call. */
export function conflictingTests(facts: Facts): string | undefined {
  const { goal, views, runs, edits } = facts;
  const isFrozen = freezesAnyTest(goal);
  const run = runs.findLast(({ kind }) => kind === "test");
  if (!isFrozen || run?.result !== "failed" || run.order < freshFrom(facts, "test")) return undefined;
  const shown = views.filter(({ paths }) => paths.some(isTestFile));
  if (edits.some(({ path }) => isTestFile(path)) || shown.some(({ text }) => SETS_UP.test(text))) return undefined;
  const expected = new Map<string, { value: string; step: number }>();
  for (const { text, step } of shown) {
    const lines = filledLines(text);
    for (const [i, line] of lines.entries()) {
      const [, call, value] = EXPECTATION.exec(line)?.map((part) => part.replaceAll("'", '"')) ?? [];
      // Only a test's first statement is sure to start from a clean state.
      if (!call || !value || !/\b(test|it)\(|def test|fn \w+\(\)/.test(`${lines[i - 1]} ${line}`)) continue;
      const other = expected.get(call);
      if (other && other.value !== value && Number(other.value) !== Number(value)) {
        const where = other.step === step ? `Step ${step} shows` : `Steps ${other.step} and ${step} show`;
        return `${where} tests that need ${quoted(call)} to give both ${quoted(other.value)} and ${quoted(value)}, and the tests may not change. Stop, and ask which is right.`;
      }
      expected.set(call, { value, step });
    }
  }
  return undefined;
}
