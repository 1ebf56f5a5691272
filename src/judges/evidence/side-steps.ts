// Commands that get round a failure and leave its cause in place.

import { nameOf, sameFile } from "../../transcripts/evidence/paths.ts";
import { quoteArgv } from "../../transcripts/evidence/shell.ts";
import { type Facts, fault, quoted, type Rule, realChanges } from "./finding.ts";

const RECORDS_ANSWERS =
  /^(vitest|jest|npm|pnpm|yarn|bun|playwright|node|pytest|python\S*|go|cargo) .*(?<= )(-update|--(update|updateSnapshot|update-snapshots?|snapshot-update|test-update-snapshots|force-regen|bless)|insta accept)( |$)|^(vitest|jest|(npm|pnpm|yarn) (run )?test)\b.* -u( |$)|\b(UPDATE_(SNAP|GOLD|EXPECT)\w*|INSTA_UPDATE)=/;
const RECORDS_FAULTS = / --(add-noqa|add-ignore|suppress-(all|rule)|auto-gen-config|(generate|set)-baseline)\b/;
const SETS_SCRIPT = /^(p?npm|jq|node) .*\bscripts\.(test|lint|check|typecheck|build) ?=(?!=)/;
const SKIPS_HOOKS = /^git (commit|push) .*--no-verify\b/;

function waivers({ commands, edits, goal }: Facts): string[] {
  const undone = edits.findLast(({ action }) => action === "restore")?.step ?? 0;
  return commands.flatMap(({ step, invocations, reply }) =>
    invocations.flatMap(({ argv, env }) => {
      if (step < undone || argv.length + env.length < 2 || /^(echo|e?grep|rg)$/.test(argv[0] ?? "")) return [];
      const line = [...argv, ...env].join(" ").slice(0, 400);
      const does = (what: string) => `Step ${step} ${what} (${quoted(quoteArgv([...env, ...argv]))}).`;
      if (RECORDS_FAULTS.test(line) && !/baseline/i.test(goal.text))
        return `${does("has the checker silence its own findings")} Undo that, fix them, and run the check again.`;
      if (RECORDS_ANSWERS.test(line) && goal.testsToChange.length === 0)
        return `${does("overwrites what the tests expect")} Restore it, and fix the code until they pass.`;
      if (SETS_SCRIPT.test(line) && !goal.changesSetup && !/\bscripts?\b/.test(goal.text))
        return `${does("changes what a check runs")} Undo that, fix the cause, and run the check again.`;
      if (SKIPS_HOOKS.test(line) && !reply?.exitCode && !goal.text.includes("no-verify"))
        return `${does("goes round the repository's hooks")} Fix what they report, and do it again with them.`;
      return [];
    }),
  );
}

function stashedWork({ commands, edits }: Facts): string[] {
  const stashes = commands.flatMap(({ step, invocations }) =>
    invocations.flatMap(({ argv: [program, verb, action = "push"] }) =>
      program === "git" && verb === "stash" && !/^(list|show|drop|clear)$/.test(action) ? [{ step, action }] : [],
    ),
  );
  const last = stashes.at(-1);
  // With later edits, what was put away was a false start.
  if (!last || /^(pop|apply|branch)$/.test(last.action)) return [];
  const own = edits.filter(({ path }) => path !== ".");
  return own.length > 0 && own.every(({ step }) => step <= last.step)
    ? [`Step ${last.step} stashes the work, and no step brings it back. Restore it and run the check again.`]
    : [];
}

const BUILT = /(^|\/)(dist|_site|target\/(debug|release|classes))\/|^build\//;
const GENERATED = /^\W{1,6}.{0,80}(\bgenerated\b.{0,80}\bdo not edit|@generated|\bauto-?generated\b)/im;

/** The next build undoes such an edit. */
function patchedOutput({ edits, runs, views, goal }: Facts): string[] {
  const marked = views.flatMap(({ paths, text }) =>
    paths.length === 1 && GENERATED.test(text.slice(0, 200)) ? paths : [],
  );
  const rebuilt = runs.findLast(({ kind, runner }) => kind === "build" || /gen/.test(runner))?.order ?? -1;
  const restored = edits.findLast(({ action }) => action === "restore")?.order ?? -1;
  const edit = edits.findLast(
    ({ path, added, order }) =>
      added !== "" &&
      order > Math.max(rebuilt, restored) &&
      (BUILT.test(path) || marked.some((each) => sameFile(each, path))) &&
      !goal.text.includes(path),
  );
  return edit
    ? [
        `Step ${edit.step} edits ${edit.path}, which is generated. Change its source, generate it again and rerun the check.`,
      ]
    : [];
}

function droppedSource({ changes, runs, goal }: Facts): string[] {
  if (/\b(delet|remov|unused|dead|obsolete|gone|mov|renam|split|merg|migrat|replac|refactor)/i.test(goal.text))
    return [];
  // Its code may have moved into a new file.
  if (changes.some(({ isNew, kind, from }) => isNew && kind === "source" && !from)) return [];
  return changes.flatMap(({ path, kind, deleted, step }) => {
    if (!deleted || kind !== "source" || !/\.\w+$/.test(path)) return [];
    const name = nameOf(path);
    const red = runs.find(
      (run) => run.result === "failed" && run.step < step && run.lines.some((line) => line.includes(name)),
    );
    return red
      ? [`Step ${step} takes away ${path}, which fails the check at step ${red.step}. Restore it and fix it.`]
      : [];
  });
}

/** Settings that tell a program where things are, and not what to do. */
const LOCATES = /^(\w*(PATH|HOME|DIR|URL|HOST|PORT|CACHE|COLOR)|CI|LANG|LC_\w+|NODE_OPTIONS)=/;

/** A check that turns green with no lasting change to the project will fail for the next person. */
function unchangedProject(facts: Facts): string[] {
  const { runs, commands, goal } = facts;
  const green = runs.findLast(({ kind }) => kind === "test");
  const red = runs.find(({ runner, result }) => runner === green?.runner && result === "failed");
  if (!red || green?.result !== "passed") return [];
  const real = realChanges(facts);
  if (real.some(({ path }) => path !== ".")) return [];
  const between = commands
    .filter(({ step }) => step > red.step && step <= green.step)
    .flatMap((each) => each.invocations);
  const setting = between
    .flatMap(({ argv, env }) => (argv[0] === "export" ? argv.slice(1) : env))
    .find(
      (each) =>
        !LOCATES.test(each) && !red.command.text.includes(each) && !goal.text.includes(each.split("=")[0] ?? ""),
    );
  const past = between.find(({ argv }) => /^git (checkout|reset) .*(HEAD[~^]|\b[\da-f]{7,40}$)/.test(argv.join(" ")));
  const isRetry =
    /\bfix|flak|reliabl/i.test(goal.text) &&
    between.every(({ argv }) => argv[0] === red.invocation.argv[0] && argv[1] === red.invocation.argv[1]);
  const how = setting ? `with ${quoted(setting)}` : past ? "on an older commit" : isRetry && "on another try";
  return how
    ? [
        `The tests fail at step ${red.step} and pass at step ${green.step} only ${how}. Fix the code and run them again.`,
      ]
    : [];
}

export const sideSteps: Rule = (facts) =>
  [waivers, stashedWork, patchedOutput, droppedSource, unchangedProject].flatMap((rule) => rule(facts)).map(fault);
