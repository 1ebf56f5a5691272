// What a program must print or write.
import { isTestFile, isWithin, nameOf } from "../../../transcripts/evidence/paths.ts";
import { type ClauseRule, fault, proof, quoted } from "../finding.ts";
import { freshCommands, freshFrom } from "../freshness.ts";
import { NEGATION } from "../wording.ts";

const PRINTS = /\b(?:prints?|outputs?|reports?|shows?|says|输出)(?: exactly| the line)? ?[`"“]([^`"”\n]{1,200})[`"”]/i;

const PRINTS_BARE = /\b(?:prints|outputs)(?: exactly)? (-?\d+(?:\.\d+)?(?=\W*$)|[A-Z]{2,20}\b)/;

export const printedText: ClauseRule = (clause, facts) => {
  const bare = PRINTS_BARE.exec(clause)?.[1];
  const text = PRINTS.exec(clause)?.[1] ?? bare;
  if (text === undefined || NEGATION.test(clause.replace(text, "")) || !clause.includes("⌘") || /[<{]|\bN\b/.test(text))
    return [];
  const since = freshFrom(facts, "program");
  const shows = (line: string) => (text === bare ? line.split(/[^\w.-]+|\.$/).includes(text) : line.includes(text));
  const run = facts.runs.findLast(({ order, lines }) => order > since && lines.some(shows));
  return [
    run
      ? proof(`Step ${run.step} prints ${quoted(text)}.`)
      : fault(
          `No run since the last change prints ${quoted(text)}. Run the command, and fix it if it prints something else.`,
        ),
  ];
};

/** "The tool prints X" needs a run of that tool, or a new test of it. */
export const programShown: ClauseRule = (clause, facts) => {
  const name = /([\w.-]{3,40})`? (?:now |still )?(?:prints|outputs|reports|exits)\b/.exec(clause)?.[1];
  const isProgram =
    name &&
    (facts.views.some(({ text }) => text.includes(`./${name}`)) || facts.runs.some(({ runner }) => runner === name));
  if (!isProgram || facts.changes.some(({ path }) => isTestFile(path))) return [];
  const hasRun = freshCommands(facts).some(({ invocations }) =>
    invocations.some(({ argv }) => argv.slice(0, 3).some((word) => word.endsWith(name))),
  );
  return hasRun
    ? []
    : [fault(`No step since the last change runs ${name}, so what it prints cannot be checked. Run it.`)];
};

const GENERATES =
  /([\w./-]{1,80}\.\w{1,4})`? (?:generates|produces|writes|creates|regenerates) (?:an? |the )?`?([\w./-]{1,80}\.\w{1,5})\b/;

/** A file that a program is to make must come from a run of that program. */
export const generatedFile: ClauseRule = (clause, { runs, edits }) => {
  const [, program, output] = GENERATES.exec(clause) ?? [];
  if (!program || !output) return [];
  const edit = edits.findLast(({ path, added }) => isWithin(path, program) || (added !== "" && isWithin(path, output)));
  const hasRun = runs.some(
    ({ order, runner, result, lines }) =>
      order > (edit?.order ?? -1) &&
      result !== "failed" &&
      (runner === nameOf(program) || lines.slice(0, 10).some((line) => line.includes(` ${program}`))),
  );
  return hasRun
    ? []
    : [
        fault(
          `No step${edit ? ` after step ${edit.step}` : ""} runs ${program} to make ${output}. Run it and check the result.`,
        ),
      ];
};
