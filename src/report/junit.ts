import junit from "junit-report-builder";
import type { GateReport } from "../score/gate/types.ts";
import type { GateResult } from "../stats/paired.ts";
import { describeCheck, describeLimit, describeRequired } from "./gate-words.ts";
import { oneLine } from "./words.ts";

/** It holds a failure exactly when the gate is not `ok`. An open check that does not decide that is skipped. */
export function gateJunit(
  { result: overall, margin, checks, slices, limits, required }: GateReport,
  ok: boolean,
): string {
  // The package's types put its builder under `default`, but at run time it is the module itself.
  const builder = (junit as unknown as typeof junit.default).newBuilder();
  const suite = builder.testSuite().name("crossjudge gate");
  function add(name: string, result: GateResult, message: string): void {
    const test = suite.testCase().className("crossjudge.gate").name(oneLine(name));
    if (result === overall && !ok) return void test.failure(oneLine(message), result);
    if (result !== "pass") test.skipped();
    test.standardOutput(oneLine(message));
  }
  for (const check of [...checks, ...slices.filter(({ couldFail }) => couldFail)])
    add(check.name, check.result, describeCheck(check, margin));
  for (const limit of limits) add(`limit on ${limit.metric}`, limit.result, describeLimit(limit));
  if (required) add("required cases", required.result, describeRequired(required));
  return `${builder.build()}\n`;
}
