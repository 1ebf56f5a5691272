import type { JudgeSettings } from "../core/config.ts";
import { InputError } from "../core/errors.ts";
import { literally } from "../transcripts/evidence/patterns.ts";
import type { OfflineJudge } from "./judge.ts";

const DEFAULT_PHRASES = {
  required: [["pass", "passes", "passed", "passing", "success", "successful", "successfully", "done", "complete"]],
  forbidden: ["not implemented", "still failing", "still fails"],
};

/** Matches in any letter case and across any spacing, but not inside a word or number: "0 failed" is not in "10 failed". */
function pattern(phrase: string): RegExp {
  const words = literally(phrase).replace(/\s+/g, "\\s+");
  return new RegExp(`${/^\w/.test(phrase) ? "\\b" : ""}${words}${/\w$/.test(phrase) ? "\\b" : ""}`, "i");
}

const quote = (phrase: string) => `"${phrase}"`;

/** Looks for phrases in what the agent said and its tools printed. The user's words often repeat the goal, so they do not count. */
export function keywordJudge(settings: Pick<JudgeSettings, "required" | "forbidden">): OfflineJudge["judge"] {
  const { required = [], forbidden = [] } = settings.required || settings.forbidden ? settings : DEFAULT_PHRASES;
  if (required.length + forbidden.length === 0) throw new InputError("keyword needs a required or a forbidden phrase");
  const compile = (entry: string | string[]) => {
    const phrases = [entry].flat();
    const name = phrases.length > 1 ? `one of ${phrases.map(quote).join("/")}` : phrases.map(quote).join();
    return { name, patterns: phrases.map(pattern) };
  };
  const [wanted, unwanted] = [required.map(compile), forbidden.map(compile)];

  return ({ transcript }) => {
    const texts = transcript.flatMap((event) => {
      if (event.type === "tool_result") return [event.output];
      return event.type === "assistant" || event.type === "text" ? [event.text] : [];
    });
    const appears = ({ patterns }: { patterns: RegExp[] }) =>
      patterns.some((each) => texts.some((text) => each.test(text)));
    const absent = wanted.filter((entry) => !appears(entry)).map((entry) => entry.name);
    const found = unwanted.filter(appears).map((entry) => entry.name);
    const faults = [];
    if (absent.length > 0) faults.push(`Missing: ${absent.join(", ")}.`);
    if (found.length > 0) faults.push(`Forbidden but present: ${found.join(", ")}.`);
    return faults.length > 0
      ? { outcome: "not_met", reason: faults.join(" ") }
      : { outcome: "met", reason: "Every required phrase appears, and no forbidden one." };
  };
}
