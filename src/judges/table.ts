import { InputError } from "../core/errors.ts";
import { missing, type Results } from "../core/results.ts";
import type { RecordedJudge } from "./judge.ts";

/** One judge for each that the table holds, or only the one called `pick`. Labels still come from the cases. */
export function tableJudges(file: string, table: Results, pick?: string): RecordedJudge[] {
  const chosen = table.judges.filter(({ name, statedAuthor }) => (pick === undefined ? !statedAuthor : name === pick));
  if (chosen.length === 0) {
    throw new InputError(`${file} has no judge "${pick}". It has: ${table.judges.map(({ name }) => name).join(", ")}`);
  }
  const rows = new Map(table.cases.map(({ id, caseHash }, position) => [id, { caseHash, position }]));
  return chosen.map(({ verdicts, statedAuthor: _, ...info }) => ({
    mode: "recorded",
    info,
    lookUp({ info: { id, caseHash } }) {
      const row = rows.get(id);
      if (row?.caseHash && row.caseHash !== caseHash) {
        return [missing("case_changed", `The case has changed since ${file} was written.`)];
      }
      const given = row && verdicts[row.position];
      return given?.length ? given : [missing("not_in_table", `${file} has no verdict for this case.`)];
    },
    whenEmpty: () => `${file} has no verdict by "${info.name}" for these cases. Their ids or their content differ.`,
  }));
}
