import { InputError } from "../core/errors.ts";
import { toldName } from "../core/family.ts";
import { firstModel, keepCases } from "../core/results.ts";
import { loadConfig } from "../datasets/config.ts";
import { type Selection, selector } from "../datasets/select.ts";
import { withSources } from "../datasets/sources.ts";
import { readVerdictTables } from "../datasets/verdict-table.ts";
import { masker } from "../transcripts/mask.ts";
import { type FamilyOptions, FamilyOverrides } from "./families.ts";
import { checkNumbers } from "./options.ts";
import { publisher, type ReportOptions, type Scored } from "./publish.ts";

export interface ScoreOptions extends Selection, ReportOptions, FamilyOptions {
  /** Verdict tables: files, folders, globs, or `-` for stdin. */
  tables: readonly string[];
  /** Scores only the judges with these names. */
  judges?: readonly string[];
  /** False reports secrets as they are. */
  mask?: boolean;
  /** The config file, for its families, or false for none. Default: `crossjudge.yaml` if there is one. */
  config?: string | false;
}

/** Scores verdicts that were made elsewhere, and writes the reports. Calls nothing. */
export async function score(options: ScoreOptions): Promise<Scored> {
  checkNumbers(options);
  const select = selector(options);
  if (options.tables.length === 0) throw new InputError("Name at least one verdict table.");
  const families = new FamilyOverrides((await loadConfig(options.config)).families, options.families);
  const mask = masker(options);
  return withSources(options.tables, async (sources) => {
    const table = await readVerdictTables(sources, mask);
    for (const judge of table.judges) families.applyToJudge(judge, firstModel(judge.verdicts));
    families.applyToCases(table.cases);
    const names = table.judges.flatMap(({ name, statedAuthor }) => (statedAuthor ? [] : name));
    const wanted = options.judges?.length ? options.judges : names;
    const unknown = wanted.find((name) => !names.includes(name));
    if (unknown !== undefined) throw new InputError(`The table has no judge "${unknown}". It has: ${names.join(", ")}`);

    const kept = new Set(select(table.cases));
    const judges = table.judges.filter(({ name, statedAuthor }) =>
      wanted.some((each) => name === (statedAuthor ? toldName(each, statedAuthor) : each)),
    );
    const publish = await publisher(
      options,
      sources.map(({ path }) => path),
      { sources: [...options.tables], mask },
    );
    return publish(keepCases({ cases: table.cases, judges }, kept));
  });
}
