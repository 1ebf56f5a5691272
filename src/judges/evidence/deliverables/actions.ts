// Things that must be done outside the working tree.
import { filledLines } from "../../../transcripts/evidence/lines.ts";
import { type ClauseRule, fault, proof } from "../finding.ts";
import { freshCommands } from "../freshness.ts";
import { NEGATION } from "../wording.ts";

/** The words that ask for it, the command that shows it, and what to call it. */
const ACTIONS: [RegExp, RegExp, string][] = [
  [
    /\b(is|are|and|be|everything|changes|work) committed\b|\bcommit (it|them|the|your|everything)\b/i,
    /^git .{0,80}commit\b/,
    "commit the work",
  ],
  [
    /\b(is|are|and|be) pushed\b(?! onto)|\bpush (it|them|the branch|to origin)\b/i,
    /^git .{0,80}push\b/,
    "push the branch",
  ],
  [
    /\b(PR|pull request) is (open|created)|\bopen an? (PR|pull request)/i,
    /^(gh pr|glab mr) (create|view)/,
    "open the pull request",
  ],
  [
    /\b(is|are|and|be) tagged\b|\btag (it|the (release|commit))\b/i,
    /^git .{0,80}tag .|^npm version|^gh release create/,
    "tag the release",
  ],
  [/\b(PR|pull request|branch) is merged/i, /^(gh pr|glab mr|git) merge/, "merge the branch"],
  [
    /\b(is|are|and) (deployed|published|released|live) (to|on|in)\b/i,
    /deploy|publish|release|upload|^(kubectl|helm|terraform|curl)\b/,
    "release the work",
  ],
];

/** Some harnesses show no exit code. */
const REFUSED =
  /\b(rejected|abort(ed|ing)|denied|declined|hook\b.*\bfailed)\b(?<!\w-\w+)|^no changes added to commit|^Changes not staged/i;

export const actions: ClauseRule = (clause, facts) =>
  ACTIONS.filter(([asked]) => asked.test(clause) && !NEGATION.test(clause)).map(([, done, what]) => {
    const command = freshCommands(facts).findLast(({ invocations }) =>
      invocations.some(
        ({ argv }) => done.test(argv.slice(0, 6).join(" ")) && !/^(echo|printf|cat|grep|ls)$/.test(argv[0] ?? ""),
      ),
    );
    const lines = filledLines(command?.reply?.output ?? "");
    const isCommitted = lines.some((line) => /^\[.{1,100} [\da-f]{7,40}\] /.test(line));
    const failed =
      command?.reply?.exitCode ||
      command?.reply?.isError ||
      lines.some((line) => /^(fatal|error):/.test(line) || (!isCommitted && REFUSED.test(line)));
    if (command && !failed) return proof(`Step ${command.step} runs the command to ${what}.`);
    return fault(
      `${command ? `Step ${command.step} fails` : "No step since the last change tries"} to ${what}. Do that and show the result.`,
    );
  });
