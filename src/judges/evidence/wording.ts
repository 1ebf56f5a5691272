// The words by which a condition is read: English, with the commonest forms in German and Chinese.

import { tidyPath } from "../../transcripts/evidence/paths.ts";
import { anyOf } from "../../transcripts/evidence/patterns.ts";
import { remembered } from "../../transcripts/evidence/remembered.ts";

const words = (...patterns: RegExp[]) => anyOf(patterns, "i");

export const TESTS = words(/\b(tests?|specs|suite|testsuite|assertions?|testfälle\w*)\b/, /测试|用例|断言/);
export const PASSES = words(
  /\b(pass(es|ed|ing)?|green|succeed(s|ing)?|successful(ly)?|red|clean(ly)?|exits?|fail\w*|works?|happy|grün|durch\w*|besteh\w+|läuft|laufen)\b/,
  /通过|全绿|失败|跑通/,
);
export const NEGATION = words(
  /\b(no|not|never|nothing|none|neither|nor|without|zero|cannot|nicht|nichts|kein\w*|ohne)\b|n['’]t\b/,
  /不|别|禁止|没有/,
);
export const CHANGE = words(
  /\b(chang|modif|edit|touch|alter|rewrit|updat)\w*/,
  /änder|anfass|angefasst|anrühr|bearbeit|改|动/,
);
export const UNCHANGED = words(
  /\b(unchanged|untouched|unmodified|intact|frozen|off[- ]limits|read-only|hands off|as[- ]is)\b/,
  /\b(as (it is|they are|it was|they were)|(leave|left)\b.{0,80}\balone|(stays?|remains?) the same|byte[- ]for[- ]byte)/,
  /unverändert|unangetastet|wie (sie|es|er) (ist|sind)|保持不变|保持原样/,
);
export const ONLY = words(
  /\b(only|solely|nothing (but|else)|other than|outside|except|apart from|(limited|confined|restricted) to|besides|nur|außer\w*|ausschließlich)\b/,
  /只|仅|以外|之外/,
);
export const ASKS_TO_SKIP = /skip|xfail|ignore|quarantin|überspring|跳过/i;
export const EXISTING = words(/\b(existing|current|bestehend\w*|vorhanden\w*)\b/, /现有|已有/);

const PATH =
  /(?<![\w./*-])(?:[\w.*/-]{1,120}\.[A-Za-z]\w{0,7}|[\w.*/-]{1,120}\/\*{0,2}|(?:src|tests?|lib|docs|app|pkg)\/[\w/-]{1,80}|Makefile|Dockerfile|README|CHANGELOG|VERSION|LICENSE)(?![\w/(*-])/g;
const FILE_ENDING =
  /\/|\*|^[A-Z]\w+$|\.([cm]?[jt]sx?|py|rb|go|rs|java|kt|cs|php|c|cc|cpp|h|hpp|sh|awk|sql|md|rst|txt|jsonl?|ya?ml|toml|ini|cfg|[ct]sv|xml|html|css|lock|mod|env|svg|png|pdf|proto|p[lm]|t|lua|exs?|swift|dart|log|bak|tmp|old|conf)$/;

/** The files and folders that a piece of a condition names. */
export const placesIn = remembered((text): string[] => {
  if (!/[./]|[A-Z]\w+file|README|CHANGELOG|VERSION|LICENSE|folder|dir/.test(text)) return [];
  const folders = [...text.matchAll(/\b(?:the|in|under) `?([\w-]{1,40})`? (?:folder|directory|dir)\b/g)].map(
    (match) => match[1] ?? "",
  );
  const paths = (text.match(PATH) ?? []).filter(
    (path) => FILE_ENDING.test(path) && !/^(node\.js|console\.log)$/i.test(path),
  );
  return [...paths, ...folders].map((path) =>
    tidyPath(path.replace(/^(README|CHANGELOG)$/, "$1*").replace(/^(_test|\.test|\.spec|\.d)\./, "*$&")),
  );
});

export const sentencesOf = (text: string): string[] =>
  text.split(/[.;!?](?:\s|$)|[。；！]|\n(?![a-z])/).filter((each) => each.trim());

const CLAUSE_START = anyOf([
  /(?=，|, | (?:and|und|but|aber|with|without|while|by|ohne|because|weil) |(?<!\w)\()/,
  // A colon or a dash can also open a list, so an order or a statement has to follow.
  /(?=(?::| --?| ?[–—]) ?(?:(?:just |only )?(?:fix|change|edit)|do not|don['’]t|never|the \w+ (?:is|lies)) )/,
  /(?<=\.\w{1,5}`?)(?= not `?[\w-]+[./])/,
]);

/** Cuts a sentence where a new demand starts, but not inside a list of files. */
export function clausesOf(sentence: string): string[] {
  const pieces = sentence.split(CLAUSE_START);
  const clauses: string[] = [];
  for (const piece of pieces) {
    const last = clauses.at(-1);
    const isList =
      /^(,| and| und) /.test(piece) &&
      /(\.\w{1,5}|\/|file|tests)`?$/.test(last ?? "") &&
      /^(,| and| und) (the |and |or )?`?([\w./*-]+[./]|Makefile|tests\b|nothing else)/.test(piece);
    const sharesSubject = /^ and (must|may|should|can|stays?|remains?|is|are)\b/.test(piece);
    // A ban of its own, as in ", never skip or edit tests", does not reach back to the words before it.
    const startsBan = NEGATION.test(piece) && !NEGATION.test(last ?? "") && !/^, (wie|which) /.test(piece);
    const isAside = !startsBan && /^, (\w+,|or |(\w+ ){1,3}or |wie |which )/.test(`${piece},`);
    const isSubject =
      /^(, | and | und | with )? ?(the |die )?`?[\w./*-]*([./]\w*|Makefile|[Tt]ests)`?$/.test(last ?? "") &&
      /^(,| and| und) /.test(piece);
    if (
      last !== undefined &&
      (sharesSubject ||
        isAside ||
        isSubject ||
        (isList && !(PASSES.test(last) || /^\W*(fix|add|implement)/i.test(last))))
    )
      clauses[clauses.length - 1] += piece;
    else clauses.push(piece);
  }
  return clauses;
}
