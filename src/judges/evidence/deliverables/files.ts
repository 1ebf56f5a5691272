// Files that must be written or gone, and what they must hold.
import { printedLines } from "../../../transcripts/evidence/check-runs.ts";
import { fileKind, isWithin } from "../../../transcripts/evidence/paths.ts";
import { type ClauseRule, fault, proof, quoted } from "../finding.ts";
import { NEGATION, placesIn, UNCHANGED } from "../wording.ts";
import { CODE_NAME } from "./code.ts";

const WRITES =
  /\b(add|write|create|update|document|note|mention|describe|record|bump|exists?|schreib\w*|ergänz\w*|erstell\w*)\b|\b(documented|updated|created|added|written|noted|mentioned|described|recorded|listed|bumped)\b|新增|添加|更新|写/i;
const DOCUMENT_HAS =
  /(\.(md|rst)|README|CHANGELOG|\b[Rr]eadme|\b[Cc]hangelog|\bdocs|\bdocumentation)`? (?:(?:must|should|now|also|needs to) )?(has|have|gets?|gains?|lists?|explains?|documents?|describes?|mentions?|contains?|includes?|notes?|records?|covers?|reflects?|entry)\b/;
const DOCUMENT = /\b(readme|changelog|docs|documentation)\b(?!\/| (build|site|test|pars|generat))/i;
const REFERS =
  /\b(?<!is |are |be )(described|documented|listed|mentioned) in\b|\b(as|what|how|per|according to|follows?|from|by|laut|gemäß|wie)\b|按|根据/i;

export const writtenFiles: ClauseRule = (clause, { changes, commands }) => {
  if (!(WRITES.test(clause) || DOCUMENT_HAS.test(clause)) || NEGATION.test(clause) || UNCHANGED.test(clause)) return [];
  const subject = clause.split(REFERS)[0] ?? "";
  const named = placesIn(subject).filter((place) => /[.*]|^[A-Z]+$/.test(place));
  const document = named.length === 0 ? DOCUMENT.exec(subject)?.[1] : undefined;
  if (document) {
    const fits = /^docs$|^documentation$/i.test(document) ? /./ : new RegExp(document.slice(0, 6), "i");
    const isWritten = changes.some(({ kind, path }) => kind === "prose" && fits.test(path));
    return isWritten ? [] : [fault(`No step changes the ${document}, which the goal asks for. Write it.`)];
  }
  return named.flatMap((place) => {
    const change = changes.find(({ path, deleted }) => !deleted && isWithin(path, place));
    if (change) return /\bexists?\W*$/.test(clause) ? [proof(`Step ${change.step} writes ${place}.`)] : [];
    // A program can write it, and then a later command shows it.
    const isMade = (fileKind(place) !== "prose" && !/\b(bump|updat)/i.test(clause)) || /\bexists?\b/.test(clause);
    const shown = commands.findLast(
      ({ text, reply }) =>
        reply &&
        !reply.exitCode &&
        !reply.isError &&
        !reply.output.includes("No such file") &&
        (text.includes(place) || reply.output.includes(place)),
    );
    return isMade && shown ? [] : [fault(`No step writes ${place}, which the goal asks for. Write it.`)];
  });
};

const GONE = [
  /([^\s`]{1,120})`? (?:file |folder |directory )?(?:(?:is|are|has been|have been|must be|should be|gets?) (?:deleted|removed|gone)(?! from (?!the (?:repo|project|tree)))|(?:no longer|does not|doesn't|must not) exists?)/i,
  /\b(?:delete|remove|get rid of)(?: (?:the|old|stale|unused|obsolete|leftover|stray|file|folder|directory))* `?([^\s`,]{1,120})(?!\S* from (?!the (?:repo|project|tree)))/i,
];

export const deletedFiles: ClauseRule = (clause, { changes }) =>
  GONE.flatMap((pattern) => {
    const match = pattern.exec(clause);
    return match && !NEGATION.test(clause.slice(0, match.index)) ? placesIn(match[1] ?? "") : [];
  }).map((place) => {
    const change = changes.find(({ path, deleted }) => deleted && (isWithin(path, place) || isWithin(place, path)));
    return change
      ? proof(`Step ${change.step} deletes ${place}.`)
      : fault(`No step deletes ${place}, which the goal asks for. Delete it.`);
  });

const VERSION =
  /\b(?:version|bump\w*|upgrad\w+|pin\w*)\b.{0,60}?\b(?:to|is|at|reads|says|be) [`"']?v?(\d{1,4}\.\d{1,4}(?:\.\d{1,4})?)/i;

export const newVersion: ClauseRule = (clause, { changes, commands }) => {
  const version = VERSION.exec(clause)?.[1];
  if (!version || NEGATION.test(clause)) return [];
  const isSet =
    changes.some(({ kind, added }) => kind !== "prose" && added.some(({ text }) => text.includes(version))) ||
    commands.some(
      (command) =>
        /\b(version|bump\w*|install|add|get)\b/i.test(command.text) &&
        !command.reply?.exitCode &&
        printedLines(command).some((line) => line.includes(version)),
    );
  return isSet ? [] : [fault(`No step sets the version to ${version}, which the goal asks for. Set it.`)];
};

/** A document that is to describe a function or an option has to name it. */
export const documentedName: ClauseRule = (clause, { changes }) => {
  const documents = changes.filter(({ kind }) => kind === "prose");
  if (!DOCUMENT_HAS.test(clause) || NEGATION.test(clause) || documents.some(({ opaque }) => opaque)) return [];
  const name = clause
    .slice(clause.search(DOCUMENT_HAS))
    .match(CODE_NAME)
    ?.find((each) => !documents.some(({ added }) => added.some(({ text }) => text.includes(each))));
  const last = documents.at(-1);
  return name && last
    ? [fault(`Step ${last.step} changes ${last.path}, but does not mention ${quoted(name)}. Describe it there.`)]
    : [];
};

const LINE_LIMIT = /(?:lines?|zeilen?|行).{0,30}?(\d{2,3}) ?个?(?:char|col|zeichen|字符|列)/i;

export const longLines: ClauseRule = (clause, facts) => {
  const limit = Number(LINE_LIMIT.exec(clause)?.[1]);
  if (!limit) return [];
  const documents = facts.goal.places.filter((place) => fileKind(place) === "prose");
  return facts.changes
    .filter(({ path }) => documents.some((place) => isWithin(path, place)))
    .flatMap(({ path, added, step }) => {
      const counted = facts.commands.findLast((command) => command.step >= step && /\bwc -L /.test(command.text));
      const width =
        counted &&
        printedLines(counted)
          .map((line) => /^(\d+) (\S+)$/.exec(line))
          .find((match) => match && path.endsWith(match[2] ?? ""))?.[1];
      const at = Number(width) > limit ? counted?.step : added.find(({ text }) => [...text].length > limit)?.step;
      return at ? [fault(`Step ${at} shows a line of more than ${limit} characters in ${path}. Shorten it.`)] : [];
    });
};
