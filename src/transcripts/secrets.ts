// Finds credentials in text: secretlint's rules for vendors' token formats, and our own for what those miss.
import { createRequire } from "node:module";
import type * as Preset from "@secretlint/secretlint-rule-preset-recommend";

export type Range = readonly [start: number, end: number];

// Left out: `filter-comments` lets a transcript switch detection off, `gcp` reads files,
// and the two URL rules would hide the host along with the password.
const UNUSED_RULES = /-(filter-comments|gcp|basicauth|database-connection-string)$/;

// The rules are called directly because secretlint's engine keeps a profiler entry for every scan, without limit.
let reported: Range[] = [];
const context = {
  sharedOptions: {},
  createTranslator: () => () => "",
  report: ({ range }: { range: Range }) => reported.push(range),
};

function loadScanners() {
  const { rules }: typeof Preset = createRequire(import.meta.url)("@secretlint/secretlint-rule-preset-recommend");
  return rules.filter((rule) => !UNUSED_RULES.test(rule.meta.id)).map((rule) => rule.create(context as never, {}));
}

let scanners: ReturnType<typeof loadScanners> | undefined;

function vendorTokens(content: string): Range[] {
  scanners ??= loadScanners();
  reported = [];
  for (const scanner of scanners) void scanner.file?.({ content, contentType: "text" } as never);
  return reported;
}

export const SECRET_WORD =
  "pass(?:w(?:or)?d|phrase)|[_-]pass|secret|token|(?:api|access|secret|private|account|auth)[_-]?key";

/** The name of a field or variable whose value is a secret. */
export const SECRET_NAME = new RegExp(`(?:${SECRET_WORD})$`, "i");

/** A reference to a secret or a stand-in for one, which a judge may need to read. */
const PLACEHOLDER = /^(?:[$<{%*[(]|(?:true|false|null|none|nil|undefined|string|required)$)/i;

/** Whether `value`, known to be a literal, is worth hiding under a name that `SECRET_NAME` matches. */
export function isSecretValue(name: string, value: string): boolean {
  if (value.length < 4 || PLACEHOLDER.test(value)) return false;
  // Code is full of tokens and passes that are no credentials: `token = "while"`, `first_pass = "lex"`.
  return /token$|[_-]pass$/.test(name) ? value.length >= 8 && /\d/.test(value) && !value.includes(" ") : true;
}

// No value takes in a double quote or half of an escape, so masking a JSON text leaves it valid JSON.
const ASSIGNMENT = new RegExp(
  String.raw`(?<name>${SECRET_WORD})(?:\\*["'])?(?<sign>[ \t]*(?:=>|:=|[=:])[ \t]*|(?<=--[a-z-]{1,30}) )` +
    String.raw`(?:\\*"(?<double>[^\s"\\,}][^"\\\n]{0,999})\\*"|'(?<single>[^\s"'\\][^"'\\\n]{0,999})'|(?<bare>[^\s"'\\\x60,;&=][^\s"'\\\x60,;&]*))`,
  "dgi",
);

function assignedSecret({ groups = {}, indices }: RegExpExecArray): Range | undefined {
  const { name = "", sign, double, single, bare } = groups;
  const value = double ?? single ?? bare ?? "";
  if (!isSecretValue(name, value)) return undefined;
  if (bare !== undefined) {
    // Unquoted, it may be code: `password = read_password()`, `secret: Buffer`, `token=args.token`.
    if (/^[\w.]+[([<]|^[A-Za-z_]\w*(\.[A-Za-z_]{1,20})+[)\]}:]*$/.test(bare)) return undefined;
    const isShellVariable = sign === "=" && name === name.toUpperCase();
    if (!isShellVariable && !(/[\d!@#%^]/.test(bare) && /[A-Za-z]/.test(bare) && bare.length >= 6)) return undefined;
  }
  return indices?.groups?.double ?? indices?.groups?.single ?? indices?.groups?.bare;
}

/** Formats that give themselves away. The secret is the match's one group. */
const FORMATS = new RegExp(
  [
    // A key that was cut short has no END line.
    String.raw`PRIVATE KEY(?: BLOCK)?-----\s*((?:[\w-]+: [\w ,.-]{1,99}\n\s*){0,9}[\w+/=]{16,}(?:\s+[\w+/=]{16,}){0,2000}(?:\s+[\w+/=]+(?=\s*-----))?)`,
    String.raw`\b(sk-(?:ant|proj|svcacct|admin|or)-[\w-]{16,}|sk-(?=[a-z-]{0,60}[A-Z\d])[\w-]{20,}|[sr]k_(?:live|test)_\w{16,})`,
    String.raw`\b((?:AKIA|ASIA)[A-Z\d]{16}\b|AIza[\w-]{35}|ya29\.[\w-]{30,}|xai-[A-Za-z\d]{40,}|pypi-AgE[\w-]{40,})`,
    String.raw`(?<![\w-])(eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,})`,
    String.raw`(?:[Bb]earer|BEARER) ((?=[\w.~+/-]{0,40}\d|[\w.~+/-]{20})[\w.~+/-]{8,}=*)`,
    String.raw`[Aa]uthorization\\?["']?: \\?["']?(?:[Bb]asic|[Tt]oken) ([\w.~+/-]{8,}=*)`,
    String.raw`://[^\s:/@"'\\]{0,100}:([^\s/"'\\$<{][^\s/"'\\]{0,200})@`,
  ].join("|"),
  "dg",
);

function* matches(pattern: RegExp, text: string): Generator<RegExpExecArray> {
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) yield match;
}

/** The full scan, which is slow. */
export function findSecrets(original: string): Range[] {
  // Tool output is often JSON, where the "n" of "\n" would hide the start of a token.
  const text = original.includes("\\") ? original.replace(/\\[\\nrt]/g, (s) => (s === "\\\\" ? s : "\n\n")) : original;
  const found = vendorTokens(text);
  for (const match of matches(FORMATS, text)) {
    const range = match.indices?.find((group, i) => i > 0 && group);
    if (range) found.push(range);
  }
  for (const match of matches(ASSIGNMENT, text)) {
    const range = assignedSecret(match);
    if (range) found.push(range);
  }
  return found;
}
