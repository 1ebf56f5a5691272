import { familyOf } from "../core/family.ts";
import { type JudgeInfo, missing } from "../core/results.ts";
import type { RecordedJudge } from "./judge.ts";

/** The verdicts that the cases hold under `recorded.NAME`. */
export function recordedJudge(name: string, recordedAs: string): RecordedJudge {
  const info: JudgeInfo = { name, type: "recorded", family: familyOf(recordedAs) };
  const others = new Set<string>();
  return {
    mode: "recorded",
    info,
    lookUp({ recorded = {} }) {
      const verdict = Object.hasOwn(recorded, recordedAs) ? recorded[recordedAs] : undefined;
      if (verdict) return [{ outcome: verdict.status, reason: verdict.reason ?? "" }];
      for (const other of Object.keys(recorded)) if (others.size < 20) others.add(other);
      return [missing("not_recorded", `This case has no verdict recorded as "${recordedAs}".`)];
    },
    whenEmpty: () =>
      `No case has a verdict recorded as "${recordedAs}". Recorded names: ${[...others].join(", ") || "none"}`,
  };
}
