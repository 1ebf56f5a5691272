import { count, visible } from "../../core/text.ts";
import { type MutateOptions, type MutateResult, mutate } from "../../jobs/mutate.ts";
import { commandLine, print, printJson } from "../output.ts";

function summary(
  { output, cases, originals, added, existing, kinds, skipped }: MutateResult,
  { data = [], config }: MutateOptions,
) {
  const reasons = (kind: string | null) =>
    skipped.filter((each) => each.kind === kind).map((each) => `  ${String(each.count).padStart(5)}  ${each.reason}`);
  const unused = reasons(null);
  const files = data.filter((name) => name !== "-");
  const next =
    added + existing > 0
      ? ["run", ...files, output]
      : files.length === 1 && skipped.some(({ reason }) => reason.endsWith("no label")) && ["label", ...files];
  return [
    `Added ${count(added, "twin")} to ${output}, from ${originals} of ${count(cases, "case")}.`,
    ...(existing > 0 ? [`${count(existing, "twin")} already there.`] : []),
    ...(unused.length > 0 ? ["", "Cases not used:", ...unused] : []),
    ...kinds
      .filter(({ made, skipped }) => made + skipped > 0)
      .flatMap(({ kind, label, made, skipped }) => [
        "",
        `${kind} (${label}): ${made} made, ${skipped} skipped`,
        ...reasons(kind),
      ]),
    ...(next ? ["", `Next: ${commandLine(config ? [...next, "--config", config] : next)}`] : []),
  ].join("\n");
}

export async function mutateCommand(options: MutateOptions, json = false): Promise<void> {
  const result = await mutate(options);
  if (json) printJson(result);
  else print(`${visible(summary(result, options))}\n`);
}
