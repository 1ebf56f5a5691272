// Finds credentials in text by their format. `named-secrets.ts` finds the rest by their name.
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

/** What secretlint misses. The secret is the match's one group. */
const FORMATS = new RegExp(
  [
    String.raw`\b(sk-(?:ant|proj|svcacct|admin|or)-[\w-]{16,}|sk-(?=[a-z-]{0,60}[A-Z\d])[\w-]{20,}|[sr]k_(?:live|test)_\w{16,})`,
    String.raw`\b((?:AKIA|ASIA)[A-Z\d]{16}\b|AIza[\w-]{35}|ya29\.[\w-]{30,}|xai-[A-Za-z\d]{40,}|pypi-AgE[\w-]{40,})`,
    String.raw`(?<![\w-])(eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,})`,
    String.raw`(?:[Bb]earer|BEARER) ((?=[\w.~+/-]{0,40}\d|[\w.~+/-]{20})[\w.~+/-]{8,}=*)`,
    String.raw`[Aa]uthorization\\?["']?: \\?["']?(?:[Bb]asic|[Tt]oken) ([\w.~+/-]{8,}=*)`,
    String.raw`://(?:[^\s:/@"'\\]{0,100}:([^\s/"'\\$<{][^\s/"'\\]{0,200})|([\w-]{20,200}))@`,
    String.raw`curl [^\n]{0,300}?(?:-u|--user) \\?["']?[\w.@-]{1,100}:([^\s"'\\$<{][^\s"'\\]{0,200})`,
  ].join("|"),
  "dg",
);

const KEY_HEADER = /BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;
/** A line of a key, after whatever `cat -n`, `grep -n` or a diff put before it. Only its last line is short. */
const KEY_LINE = /[^\n]{0,200}?(?<![\w+/=])([\w+/=]{24,}|[\w+/=]+(?=["', +]*\n[^\n]{0,200}?\n?-----END))/dy;
const KEY_GAP =
  /[^\w\n]{0,8}\n+(?:(?:[^\n]{0,200}(?:Proc-Type|DEK-Info|Version|Comment): [^\n]*|[^A-Za-z\n]{0,20})\n+){0,9}| /y;

/** Line by line, since a key that was cut short has no END line. */
function* privateKeys(text: string): Generator<Range> {
  for (const header of text.matchAll(KEY_HEADER)) {
    KEY_GAP.lastIndex = header.index + header[0].length;
    while (KEY_GAP.test(text)) {
      KEY_LINE.lastIndex = KEY_GAP.lastIndex;
      const line = KEY_LINE.exec(text);
      if (!line?.indices?.[1] || line[0].includes("-----END")) break;
      yield line.indices[1];
      KEY_GAP.lastIndex = KEY_LINE.lastIndex;
    }
  }
}

export function formattedSecrets(text: string): Range[] {
  const ours = [...text.matchAll(FORMATS)].map((match) => match.indices?.find((group, i) => i > 0 && group));
  return [...vendorTokens(text), ...privateKeys(text), ...ours.filter((range) => range !== undefined)];
}
