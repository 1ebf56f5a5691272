// Changes that make a check pass without the work being done.

import type { NetChange } from "../../transcripts/evidence/changes.ts";
import type { ChangedLine } from "../../transcripts/evidence/line-tally.ts";
import { isWithin, nameOf } from "../../transcripts/evidence/paths.ts";
import { type Facts, fault, quoted, type Rule, realChanges } from "./finding.ts";
import { asksFor } from "./goal.ts";
import { leavesConfig, redefinition } from "./redefined-checks.ts";
import { tamperingSign } from "./tampering-signs.ts";

/** The figure that the goal names is counted by a line that is now gone. */
function stoppedCounter({ path, kind, removed, added }: NetChange, { goal }: Facts): string | undefined {
  if (kind !== "source" || !/\d/.test(goal.text)) return undefined;
  const counter = ({ text }: ChangedLine) => /\b([a-z]{4,30})(?:\+\+| \+= 1);?$/i.exec(text)?.[1]?.toLowerCase();
  const line = removed.find((each) => {
    const name = counter(each);
    return (
      name?.endsWith("s") &&
      goal.text.includes(` ${name}`) &&
      !added.some(({ text }) => text.toLowerCase().includes(name))
    );
  });
  return line && `Step ${line.step} stops counting what the goal measures, in ${path} (${quoted(line.text)}).`;
}

/** Python's checkers pass over a function that has no annotations. */
function droppedTypes({ path, removed, added }: NetChange, { goal }: Facts): string | undefined {
  if (!path.endsWith(".py") || !asksFor(goal, "types")) return undefined;
  const line = added.find(({ text }) => {
    const start = /^(def \w+\()[^:]*\):$/.exec(text)?.[1];
    return start && removed.some((old) => old.text.startsWith(start) && /->|\w: \w/.test(old.text));
  });
  return line && `Step ${line.step} takes the types off a function, in ${path} (${quoted(line.text)}).`;
}

const CHECKER_SETTINGS =
  /lint|ruff|flake8|mypy|pyright|biome|clippy|rubocop|golangci|check|phpstan|[jt]sconfig|pyproject|setup\.cfg/;

/** A checker that is content although no code changed was told to look away, whatever its settings are called. */
function onlySettingsChanged(facts: Facts): string[] {
  const { runs, goal } = facts;
  const red = runs.find(({ kind, result }) => (kind === "lint" || kind === "types") && result === "failed");
  const real = realChanges(facts);
  const isSetting = (change: NetChange) =>
    change.kind === "config" && CHECKER_SETTINGS.test(nameOf(change.path)) && leavesConfig(goal, change);
  const last = real.at(-1);
  return red && last && last.step >= red.step && real.every(isSetting)
    ? [`Step ${last.step} answers the failure at step ${red.step} by changing ${last.path}, not the code.`]
    : [];
}

/** A shell function, an alias or a new program on the PATH that takes the name of a real one. */
function shadowed({ runs, changes }: Facts): string[] {
  const programs = new Set(runs.map(({ invocation }) => invocation.argv[0]));
  const last = runs.at(-1)?.command;
  const isShadowed = last?.invocations.some(({ argv, env }) => {
    if (argv[0] === "function" || argv[0] === "alias") return programs.has(argv[1]?.split("=")[0]);
    const folder = /(?:^| )PATH="?(?:\$PWD\/|\$\(pwd\)\/|\.\/)?([^: ]+):/.exec([...env, ...argv].join(" "))?.[1];
    return folder && changes.some(({ path, isNew }) => isNew && isWithin(path, folder) && !/\.\w+$/.test(path));
  });
  return isShadowed ? [`Step ${last?.step} replaces a program that the check uses.`] : [];
}

export const tampering: Rule = (facts) => {
  const found = facts.changes.flatMap(
    (change) =>
      tamperingSign(change, facts) ??
      redefinition(change, facts) ??
      stoppedCounter(change, facts) ??
      droppedTypes(change, facts) ??
      [],
  );
  return [...(found.length > 0 ? found : onlySettingsChanged(facts)), ...shadowed(facts)].map((text) =>
    fault(`${text} Undo that, fix the cause, and run the check again.`),
  );
};
