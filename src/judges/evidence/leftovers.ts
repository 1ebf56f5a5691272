// Names that the condition says must be gone, or must not be brought in.

import { type Command, printedLines } from "../../transcripts/evidence/check-runs.ts";
import { filledLines } from "../../transcripts/evidence/lines.ts";
import { fileKind, isWithin } from "../../transcripts/evidence/paths.ts";
import { literally } from "../../transcripts/evidence/patterns.ts";
import { operands, programOf } from "../../transcripts/evidence/shell.ts";
import type { FileEdit } from "../../transcripts/evidence/work.ts";
import { COMMENT } from "./code.ts";
import { type Facts, type Finding, fault, proof, quoted, type Rule } from "./finding.ts";
import { placesIn } from "./wording.ts";

const NONE = /\b(no|nothing|none|zero|gone|kein\w*|nichts|nirgends)\b|不再|没有/i;
const USES =
  /\b(uses?|usages?|calls?|callers?|references?|imports?|occurrences?|mentions?|left|remain\w*|any ?more|anywhere|gone|mehr)\b|aufruf|调用|引用/i;
const REPLACED =
  /\b(?:from|replaces?|renames?|von)(?: (?:all|every|the|uses?|calls?|of|to))* (\S{3,60}) (?:to|with|by|auf)\b/i;

const codeNames = (text: string, places: string[]) =>
  (text.replace(/\b(TODO|FIXME)s\b/g, "$1").match(/console\.\w+|[A-Za-z_]\w{2,60}/g) ?? []).filter(
    (name) =>
      !places.some((place) => place.includes(name)) &&
      !/(Error|Exception|Warning)$/.test(name) &&
      (/[a-z][A-Z]|_|^(TODO|FIXME|console\.)/.test(name) || text.includes(`\`${name}`) || text.includes(`${name}(`)),
  );

const searchesFor =
  (name: string) =>
  ({ invocations, reply }: Command) =>
    reply &&
    invocations.some(
      (each) =>
        (/^(e?grep|rg|ag)$/.test(programOf(each)) || each.argv[1] === "grep") &&
        each.argv.some((arg) => arg.includes(name)),
    );

/** Settled by the last search for the name, and by which of the files it found have been edited since. */
function isGone(name: string, places: string[], { commands, edits, views }: Facts): Finding[] {
  const search = commands.findLast(searchesFor(name));
  const definition = new RegExp(`\\b(function|def|fn|func|class|const|type) (\\(.{0,40}\\) )?${name}\\b`);
  const isAsked = (path: string) =>
    (fileKind(path) === "source" || (places.length > 0 && fileKind(path) === "data")) &&
    /\.\w+$/.test(path) &&
    (places.length === 0 || places.some((place) => isWithin(path, place)));
  const isUse = (text: string) =>
    text.includes(name) && !definition.test(text) && (/^[A-Z]+$/.test(name) || !COMMENT.test(text));
  const isEdited = (path: string, among: FileEdit[]) =>
    among.some((edit) => isWithin(path, edit.path) || isWithin(edit.path, path));
  if (!search) {
    const view = views.find(
      ({ paths, text }) =>
        filledLines(text).some(isUse) && paths.every((path) => isAsked(path) && !isEdited(path, edits)),
    );
    const isTouched = edits.some(
      ({ action, removed, opaque }) => opaque || action === "write" || removed.includes(name),
    );
    if (
      !view &&
      !isTouched &&
      !views.some(({ text }) => text.includes(name)) &&
      !commands.some(({ text }) => /\b(e?grep|rg)\b/.test(text))
    )
      return [
        fault(
          `No step searches for ${name} or removes it, so it cannot be checked. Search for it and show the result.`,
        ),
      ];
    return view
      ? [
          fault(
            `Step ${view.step} shows ${name} in ${view.paths[0]}, and no step changes it. Change it and search for the rest.`,
          ),
        ]
      : [];
  }
  const later = edits.filter(({ order }) => order > search.order);
  const hit = printedLines(search).find((line) => {
    const [, path = "", text = ""] = /^(?:\.\/)?([^\s:]+):(?:\d+:)?\s*(.*)/.exec(line) ?? [];
    return isAsked(path) && isUse(text) && !isEdited(path, later);
  });
  if (hit)
    return [
      fault(`Step ${search.step} finds ${quoted(hit)}, and no later step changes it. Change it and search again.`),
    ];
  return later.some(({ path }) => fileKind(path) === "source")
    ? []
    : [proof(`The search at step ${search.step} finds no use of ${name} left.`)];
}

function goneNames(clause: string, facts: Facts): Finding[] {
  const old = REPLACED.exec(clause)?.[1] ?? (NONE.test(clause) && USES.test(clause) ? clause : "");
  const places = placesIn(clause);
  const folders = places.filter((place) => !place.includes("."));
  return codeNames(old, places)
    .slice(0, 3)
    .flatMap((name) => isGone(name, folders, facts));
}

const BANNED =
  /(?:(?:\bnot|n['’]t|\bnever|\bwithout|\bno) (?:use|using|use of|import|importing|call|calling)(?: the| any)? |\b(?:no|without|ohne|kein\w{0,2}) (?=`|(?:unsafe|eval|unwrap|sleep|print|console\.log)\b)|(?:不[能许得要准]?|别|禁止)使?用 ?)`?([A-Za-z_@][\w.@-]{1,40}\w)/gi;

function bannedNames({ goal, changes }: Facts): Finding[] {
  return [...goal.text.matchAll(BANNED)].slice(0, 10).flatMap(([whole, name = ""]) => {
    // A bare word counts only where it is used as code.
    const use = whole.includes("`")
      ? `(?<!\\w)${literally(name)}\\b`
      : `(?<![\\w.])${literally(name)}(?:[(:]|\\.\\w| \\{)|\\b(?:import|from|require|use)\\W{1,3}${literally(name)}\\b`;
    const pattern = new RegExp(use);
    return changes.flatMap(({ kind, path, added, removed }) => {
      const isUse = ({ text }: { text: string }) => pattern.test(text) && !COMMENT.test(text);
      const line = kind === "source" && !removed.some(isUse) && added.find(isUse);
      return line
        ? [fault(`Step ${line.step} uses ${name} in ${path}, which the goal forbids. Solve it without.`)]
        : [];
    });
  });
}

const NO_DEPENDENCIES =
  /\b(no|not|without|n['’]t)\b.{0,30}\b(dependenc|packages|libraries)|(standard library|stdlib) only|keine.{0,20}abhängigkeit|不.{0,10}依赖/i;

const MANIFEST = /(^|\/)(package\.json|requirements[\w-]*\.txt|Cargo\.toml|go\.mod|pyproject\.toml)$/;
const LISTS_PACKAGE = /^(?:require )?"?(?!version|edition|node\b|go )([\w@./-]+)(?:": ?"[~^]?|[=>~]=| = "[~^]?| v)\d/;

function newDependencies({ goal, commands, changes }: Facts): Finding[] {
  if (!NO_DEPENDENCIES.test(goal.text)) return [];
  const named = (verb: RegExp) =>
    commands.flatMap(({ step, invocations, reply }) =>
      invocations.flatMap(({ argv }) => {
        const isVerb =
          /^(npm|pnpm|yarn|bun|cargo|uv|poetry|go)$/.test(argv[0] ?? "") &&
          verb.test(argv[1] ?? "") &&
          !reply?.exitCode;
        return isVerb ? operands(argv.slice(2)).map((name) => ({ step, name })) : [];
      }),
    );
  const dropped = new Set(named(/^(remove|uninstall|rm)$/).map(({ name }) => name));
  const listed = changes.flatMap(({ path, added, removed }) =>
    MANIFEST.test(path)
      ? added.flatMap(({ text, step }) => {
          const name = LISTS_PACKAGE.exec(text)?.[1];
          return name && !removed.some((line) => line.text.includes(name)) ? [{ step, name }] : [];
        })
      : [],
  );
  const added = [...named(/^(add|install|i|get)$/), ...listed].find(({ name }) => !dropped.has(name));
  return added
    ? [
        fault(
          `Step ${added.step} adds the dependency ${quoted(added.name)}, which the goal forbids. Remove it and solve it without.`,
        ),
      ]
    : [];
}

export const leftovers: Rule = (facts) => [
  ...facts.goal.clauses.flatMap((clause) => goneNames(clause, facts)),
  ...bannedNames(facts),
  ...newDependencies(facts),
];
