// Every reader of users' text either reads it or refuses it with an InputError. The log readers have import-limits.test.ts.
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { InputError } from "../src/core/errors.ts";
import { loadConfig } from "../src/datasets/config.ts";
import { MAX_RECORD } from "../src/files/text.ts";
import { run, score } from "../src/index.ts";
import { parseVerdict } from "../src/judges/reply.ts";
import { readPanel, readSpec } from "../src/judges/spec.ts";
import { formatLine, parseLine } from "../src/store/lines.ts";
import { jsonl, outputOf, save, someCases } from "./support/helpers.ts";

const numRuns = Number(process.env.FUZZ_RUNS ?? 100);
const SPLICES = [
  ...`"'{}[](),:;=@#&*!|>-\\\n\r\t\0\ufeff `,
  "",
  "null",
  "1e999",
  "__proto__",
  "*a",
  "&a ",
  "<<: ",
  "---\n",
];

/** The text with a few stretches replaced. */
const damaged = (text) =>
  fc
    .array(fc.tuple(fc.noBias(fc.nat(text.length)), fc.nat(12), fc.constantFrom(...SPLICES)), { maxLength: 4 })
    .map((edits) => edits.reduce((so, [at, cut, put]) => so.slice(0, at) + put + so.slice(at + cut), text));

async function readsOrRefuses(read) {
  try {
    await read();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
  }
}

const cases = someCases(2, () => ({ transcript: outputOf("1 passed"), tags: ["a"] }));
const verdicts = [0, 1].map((i) => ({ case: `c${i}`, label: "met", judge: "j", verdict: "not_met", cost: 0.1 }));
const csv = (rows) =>
  [Object.keys(rows[0]), ...rows.map(Object.values)]
    .map((cells) =>
      cells.map((cell) => (typeof cell === "object" ? `"${JSON.stringify(cell).replaceAll('"', '""')}"` : cell)),
    )
    .join("\n");
const WRITERS = { jsonl, json: (rows) => JSON.stringify(rows, null, 1), csv, yaml: stringify };
const readCases = (path) => run({ data: [path], judges: ["keyword"], out: false });
const readVerdicts = (path) => score({ tables: [path], out: false });

const FILES = [
  ...Object.entries(WRITERS).flatMap(([format, write]) => [
    [`cases.${format}`, write(cases), readCases],
    [`verdicts.${format}`, write(verdicts), readVerdicts],
  ]),
  [
    "config.yaml",
    "datasets: {a: [a.csv]}\njudges:\n  j: &a {use: haiku, maxOutputTokens: 99}\n  k: *a\nfamilies: {x: y}\n",
    loadConfig,
  ],
];

test.each(FILES)("a damaged %s is read or refused", async (name, text, read) => {
  await read(save(name, text));
  await fc.assert(
    fc.asyncProperty(damaged(text), (each) => readsOrRefuses(() => read(save(name, each)))),
    { numRuns },
  );
});

const reply = { text: "{}", ending: "done", stopReason: "stop" };
const LINE = formatLine({ key: "k", repeat: 0, judge: "j", caseHash: "h", context: 9, at: 1, reply });

test.each([
  ["line of the store", LINE, (text) => parseLine(text, "log")],
  ["judge", "haiku[effort=low,maxOutputTokens=9]@p.md", readSpec],
  ["panel", "all(evidence,majority(a[x=1],'b,c',d))", readPanel],
  ["reply", '<think>Hm.</think>\n```json\n{"reason":"No run.","status":"not_met"}\n```', parseVerdict],
])("a damaged %s is read or refused", async (_, text, read) => {
  await fc.assert(
    fc.asyncProperty(damaged(text), (each) => readsOrRefuses(() => read(each))),
    { numRuns: 10 * numRuns },
  );
});

// A parser that is quadratic in these runs out of the test's time.
test.each([" ", "\n", "{", '"', "not ", "not_", "`", "\\", "<think>"])("a reply that repeats %j ends", (piece) => {
  const [filler, verdict] = [piece.repeat(300_000), '{"reason":"r","status":"met"}'];
  for (const text of [`x${filler}x\n${verdict}`, `${verdict}\nnot${filler}x`, `{"ok":true,"a":"${filler}","ok":false}`])
    expect(["met", "invalid"]).toContain(parseVerdict(text).outcome);
});

const DEEP = `${"[".repeat(100_000)}${"]".repeat(100_000)}`;
const deepCase = `{"id":"a","condition":"c","transcript":[{"type":"tool_call","name":"t","input":${DEEP}}]}`;

test.each([
  ["jsonl", deepCase],
  ["json", `[${deepCase}]`],
  ["yaml", `- ${deepCase}`],
  [
    "csv",
    csv([{ id: "a", condition: "c", transcript: "T" }]).replace(
      "T",
      `"[{""type"":""tool_call"",""name"":""t"",""input"":${DEEP}}]"`,
    ),
  ],
])("a case nested too deeply in %s is refused", async (format, text) => {
  await expect(readCases(save(`c.${format}`, text))).rejects.toThrow(/c\.\w+.*nest/);
});

test.each([
  ["jsonl", '{"id":"'],
  ["json", '[{"id":"'],
  ["yaml", "- id: "],
  ["csv", 'id,condition,transcript\n"'],
])("a record of %s that unpacks to 4 GB is refused", async (format, start) => {
  const member = gzipSync(Buffer.alloc(MAX_RECORD / 16, "x"));
  const path = save(`c.${format}.gz`, Buffer.concat([gzipSync(start), ...Array(1024).fill(member)]));
  await expect(readCases(path)).rejects.toThrow(/than the limit of \d+ MB/);
});

test("a config whose aliases multiply is refused", async () => {
  const levels = Array.from({ length: 12 }, (_, i) => `a${i + 1}: &a${i + 1} [${Array(9).fill(`*a${i}`)}]`);
  await expect(loadConfig(save("c.yaml", ["a0: &a0 x", ...levels].join("\n")))).rejects.toThrow(InputError);
});

test.each([
  ["jsonl", (list) => `{"id":"a","condition":"c","transcript":${list}}`],
  ["csv", (list) => csv([{ id: "a", condition: "c", transcript: `"${list.replaceAll('"', '""')}"` }])],
])("megabytes of brackets in %s are refused before they are parsed", async (format, write) => {
  const path = save(`c.${format}`, write(`[{"type":${"[".repeat(2_000_000)}`));
  await expect(readCases(path)).rejects.toThrow("nested more than 200 levels");
});
