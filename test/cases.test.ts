import { gzipSync } from "node:zlib";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stringify as toYaml } from "yaml";
import { parseCase, scanCases } from "../src/datasets/cases.ts";
import { linkGroups } from "../src/datasets/groups.ts";
import { run } from "../src/index.ts";
import { fakeProvider } from "./support/fake-provider.ts";
import { aCase, jsonl, outputOf, save, someCases } from "./support/helpers.ts";

const CASES = [
  aCase("007", {
    transcript: outputOf('ünï, "quoted"; 中文\nline', { exitCode: 1 }),
    label: "not_met",
    tags: ["a", "b"],
    turn: 2,
  }),
  aCase("b", { transcript: "plain\ntext", visible: false, recorded: { hook: { status: "met" } } }),
];
const COLUMNS = ["id", "condition", "transcript", "label", "tags", "turn", "visible", "recorded"];
const csv = (options = {}) =>
  stringify(CASES, {
    header: true,
    columns: COLUMNS,
    cast: { boolean: (flag) => String(flag).toUpperCase() },
    ...options,
  });

async function read(name, content) {
  const cases = [];
  await scanCases({ files: [{ name, path: save(name, content) }], inline: [] }, (item) => cases.push(item));
  return cases;
}

describe("formats", () => {
  test.each([
    ["a.jsonl", jsonl(CASES)],
    ["blank-lines.jsonl", `\ufeff\r\n${jsonl(CASES).replaceAll("\n", "\r\n\r\n").trim()}`],
    ["a.jsonl.gz", gzipSync(jsonl(CASES))],
    ["a.json", JSON.stringify(CASES, null, 2)],
    ["wrapped.json", JSON.stringify({ cases: CASES })],
    ["lines.json", jsonl(CASES)],
    ["a.yaml", toYaml(CASES).replace('"007"', "007")],
    ["documents.yml", CASES.map((each) => `---\n${toYaml(each)}`).join("")],
    ["a.csv", csv()],
    ["a.csv.gz", gzipSync(csv())],
    ["excel.csv", `\ufeffsep=;\r\n${csv({ delimiter: ";", record_delimiter: "windows", quoted_match: "\n" })};;;\r\n`],
    ["title.csv", `My cases,,\n\n${csv().replace("id,condition", "ID,Condition")}`],
    ["utf16.tsv", Buffer.from(`\ufeff${csv({ delimiter: "\t" })}`, "utf16le")],
    ["no-extension-1", jsonl(CASES)],
    ["no-extension-2", toYaml(CASES)],
    ["no-extension-3", csv()],
  ])("%s gives the same cases", async (name, content) => {
    expect(await read(name, content)).toEqual(CASES.map(parseCase));
  });

  test("a CSV row may cross any boundary between pieces of the file", async () => {
    const cell = fc
      .array(fc.constantFrom("a", '"', ",", "\n", "\r\n", "é"), { minLength: 1, maxLength: 12 })
      .map((parts) => `x${parts.join("")}x`);
    await fc.assert(
      fc.asyncProperty(
        fc.integer({ min: 65_440, max: 65_520 }),
        cell,
        fc.constantFrom("unix", "windows"),
        async (padding, text, ending) => {
          const rows = [
            ["id", "condition", "transcript"],
            ["a", "c", "p".repeat(padding)],
            ["b", "c", text],
            ["c", text, "t".repeat(200_000)],
          ];
          const cases = await read("a.csv", stringify(rows, { record_delimiter: ending, quoted_match: "\n" }));
          expect(cases.map(({ info, input }) => [info.id, input.condition, input.transcript[0].text])).toEqual(
            rows.slice(1),
          );
        },
      ),
    );
  });

  test("folders and globs are searched, and a file named twice is read once", async () => {
    save("data/a.jsonl", jsonl([aCase("a")]));
    save("data/deep/b.YAML", toYaml([aCase("b")]));
    save("data/README.md", "# notes");
    const ids = async (...data) => (await run({ data, out: false })).results.cases.map(({ id }) => id);
    expect(await ids("data")).toEqual(["a", "b"]);
    expect(await ids("data/*.jsonl", "./data/a.jsonl")).toEqual(["a"]);
    await expect(ids("data/*.csv")).rejects.toThrow("no file matches");
    await expect(ids("dta")).rejects.toThrow("dta: no such file");
  });

  test.each([
    ["MET", "met"],
    [" not met ", "not_met"],
    ["Not-Met", "not_met"],
    ["Pass", "met"],
    ["FAIL", "not_met"],
    [true, "met"],
    [false, "not_met"],
    ["", undefined],
    [null, undefined],
  ])("the label %j is %s", (Label, expected) => {
    expect(parseCase({ id: 1, condition: "c", transcript: "t", Label }).info.label).toBe(expected);
  });
});

describe("bad input", () => {
  const header = "id,condition,transcript,label\n";

  test.each([
    [
      "a.jsonl",
      `${jsonl([aCase("a")])}\n${jsonl([aCase("b", { label: "maybe" })])}`,
      /^a.jsonl:3: field "label": "maybe" is not a label/,
    ],
    ["a.jsonl", `${jsonl([aCase("a")])}{"id": "b", `, /^a.jsonl:2: not valid JSON/],
    ["a.jsonl", '{"id":"a","transcript":"t"}', /^a.jsonl:1: field "condition": is required/],
    ["a.jsonl", '{"id":"a","condition":"c"}', /^a.jsonl:1: field "transcript": is required/],
    [
      "a.jsonl",
      jsonl([aCase("a", { transcript: outputOf("x", { exit_code: 1 }) })]),
      /field "transcript\[1\]".*exit_code/,
    ],
    [
      "a.jsonl",
      jsonl([aCase("a", { transcript: [{ role: "user", text: "hi" }] })]),
      /field "transcript\[0\].content": is required/,
    ],
    [
      "a.jsonl",
      `{"id":"a","condition":"c","transcript":[{"type":"tool_call","name":"n","input":${"[".repeat(9999)}${"]".repeat(9999)}}]}`,
      /nested more than 100/,
    ],
    ["a.json", `[\n${JSON.stringify(aCase("a"))},\n\n{"id": "b"}]`, /^a.json:4: field "condition"/],
    ["a.json", '[\n{"id" "b"}]', /^a.json:2: not valid JSON/],
    ["a.json", "[".repeat(100_000), /nested too deeply/],
    [
      "a.yaml",
      "- {id: a, condition: c, transcript: t}\n- {id: a, condition: c, transcript: t}",
      /^a.yaml:2: field "id": "a" is already used at a.yaml:1/,
    ],
    ["a.yaml", `# ${"x".repeat(17 * 1024 * 1024)}`, /limit of 16 MB/],
    ["a.csv", `${header}a,c,"two\nlines",met\nb,c,t,2\n`, /^a.csv:4: field "label"/],
    ["a.csv", `${header}a,c,one, two,met\n`, /^a.csv:2: this row has 5 cells/],
    ["a.csv", `${header}a,c,"open,met\n`, /^a.csv:2: a quote is left open/],
    ["a.csv", `${header}a,c,"[{""role"":""user"",""cont",met\n`, /not valid JSON/],
    ["a.csv", "id,goal,transcript\n", /no column "condition"/],
    ["a.csv", Buffer.from(`${header}a,größe,t,met\n`, "latin1"), /not UTF-8/],
    ["a.csv", header, /No cases/],
    ["a.jsonl.gz", gzipSync(jsonl(someCases(50))).subarray(0, 200), /cannot be read/],
    ["a.xlsx", "PK\u0003\u0004", /Save the sheet as CSV/],
  ])("%s, problem %#", async (name, content, message) => {
    await expect(read(name, content)).rejects.toThrow(message);
  });

  test("every bad case is listed before any paid call", async () => {
    const fake = await fakeProvider();
    const data = [save("a.jsonl", jsonl([...someCases(50), { id: "x" }, aCase("c0")]))];
    await expect(run({ data, judges: ["haiku"] })).rejects.toThrow(/a.jsonl:51: .*\na.jsonl:52: /);
    expect(fake.requests).toEqual([]);
  });
});

describe("groups", () => {
  test("any chain of links makes one group", () => {
    const cases = [
      { id: "e", group: "g" },
      { id: "d", group: "g", run: "r" },
      { id: "c", run: "r", caseHash: "h" },
      { id: "b", caseHash: "h" },
      { id: "a", twinOf: "b" },
      { id: "g", run: "g" },
    ];
    expect(linkGroups(cases).map(({ linkedGroup }) => linkedGroup)).toEqual(["a", "a", "a", "a", "a", "g"]);
  });

  const cases = someCases(40, (i) => ({ group: `g${i >> 1}`, kind: `k${i % 4}`, tags: i < 10 ? ["x", "y"] : [] }));
  const pick = async (options) => (await run({ cases, out: false, ...options })).results.cases.map(({ id }) => id);

  test("a sample takes whole groups, follows its seed, and grows by adding to itself", async () => {
    const [small, large] = [await pick({ sample: 3 }), await pick({ sample: 8 })];
    expect([small.length, large.length]).toEqual([6, 16]);
    expect(large).toEqual(expect.arrayContaining(small));
    expect(await pick({ sample: 3, seed: 2 })).not.toEqual(small);
  });

  test("filters on one field are alternatives, and on two must both hold", async () => {
    expect(await pick({ only: ["kind=k0", "Kind=k1", "tag=x", "label=PASS"] })).toEqual([
      "c0",
      "c1",
      "c4",
      "c5",
      "c8",
      "c9",
    ]);
    await expect(pick({ only: ["kind=k0", "kind=k9"] })).rejects.toThrow("Values include: k0, k1, k2, k3");
    await expect(pick({ only: ["colour=red"] })).rejects.toThrow("FIELD=VALUE");
  });
});
