import { crc32, deflateRawSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseCase } from "../src/datasets/cases.ts";
import { jsonl, save } from "./support/helpers.ts";
import { imported } from "./support/imported.ts";
import { ClaudeLog, codex } from "./support/logs.ts";

const MB = 1024 * 1024;

function littleEndian(...fields) {
  return Buffer.concat(
    fields.map(([value, size]) =>
      Buffer.from(Array.from({ length: size }, (_, i) => Math.floor(value / 256 ** i) % 256)),
    ),
  );
}

const frame = (window, ...blocks) =>
  Buffer.concat([littleEndian([0xfd2fb528, 4], [0, 1], [(window - 10) * 8, 1]), ...blocks]);
const zstd = (text) => frame(17, littleEndian([Buffer.byteLength(text) * 8 + 1, 3]), Buffer.from(text));
const spaces = littleEndian([128 * 1024 * 8 + 2, 3], [32, 1]);

function zip(entries) {
  const [files, directory] = [[], []];
  for (const [name, text, method = 8, size = text.length] of entries) {
    const data = method === 93 ? zstd(text) : deflateRawSync(text);
    const about = littleEndian(
      [20, 2],
      [0, 2],
      [method, 2],
      [0, 4],
      [crc32(text), 4],
      [data.length, 4],
      [size, 4],
      [name.length, 2],
      [0, 2],
    );
    directory.push(
      littleEndian([0x02014b50, 4], [20, 2]),
      about,
      littleEndian([0, 10], [Buffer.concat(files).length, 4]),
      Buffer.from(name),
    );
    files.push(littleEndian([0x04034b50, 4]), about, Buffer.from(name), data);
  }
  const [body, index] = [Buffer.concat(files), Buffer.concat(directory)];
  return Buffer.concat([
    body,
    index,
    littleEndian(
      [0x06054b50, 4],
      [0, 4],
      [entries.length, 2],
      [entries.length, 2],
      [index.length, 4],
      [body.length, 4],
      [0, 2],
    ),
  ]);
}

const messages = [
  { role: "user", content: "Count" },
  {
    role: "assistant",
    content: [{ type: "text", text: "3" }],
    tool_calls: [{ id: "1", function: { name: "f", arguments: "{}" } }],
  },
  { role: "tool", tool_call_id: "1", content: "ok" },
];
const sample = (value) => ({ id: 1, epoch: 1, input: "Count", choices: ["3"], messages, scores: { match: { value } } });
const archive = zip([
  ["_journal/start.json", '{"eval":{"task":"t"}}'],
  ["samples/1_epoch_1.json", JSON.stringify(sample("I"))],
  ["samples/1_epoch_1.json", JSON.stringify(sample("C")), 93],
]);

test("an unfinished archive is read, and the last entry of a name counts", async () => {
  expect((await imported(save("a.eval", archive))).cases.map(({ label }) => label)).toEqual(["met"]);
});

test("a zstd file that is cut short says so", async () => {
  const { result } = await imported(save("a.jsonl.zst", frame(10)));
  expect(result.failed[0].problem).toBe("cannot be read: unexpected end of file");
});

test("zstd frames in a row are one text", async () => {
  const { cases } = await imported(save("a.jsonl.zst", Buffer.concat(messages.map((row) => zstd(jsonl([row]))))));
  expect(cases[0].transcript).toHaveLength(4);
});

test.each([
  [
    "a gzip bomb",
    () => Buffer.concat(Array(1000).fill(gzipSync(" ".repeat(MB)))).subarray(0, 200_000),
    "limit of 64 MB|unpacks to over",
  ],
  ["a zstd bomb", () => frame(17, ...Array(50_000).fill(spaces)), "unpacks to over"],
  ["empty zstd blocks", () => frame(23, Buffer.alloc(3 * 50_000)), "unpacks to over"],
  ["a huge zstd window", () => frame(30, spaces), "window is over"],
  ["a huge zip entry", () => zip([["header.json", "{}", 8, 1000 * MB]]), "limit of 64 MB"],
  ["a zip entry that lies about its size", () => zip([["header.json", " ".repeat(MB), 8, 2]]), "too many bytes"],
  ["deep nesting", () => "[".repeat(2 * MB), "nested more than"],
  ["millions of objects", () => `[${"{},".repeat(2_100_000)}{}]`, "values in one record"],
  ["a list of numbers", () => `[{"role":"user"},${"1,".repeat(2000)}1]`, "cannot be read"],
  ["lines of text", () => "word\n".repeat(MB), "not JSON"],
])("%s is refused", async (_, content, problem) => {
  expect((await imported(save("a.jsonl", content()))).result.failed).toEqual([
    { file: "a.jsonl", problem: expect.stringMatching(problem) },
  ]);
});

test("Codex files that name each other as their past are refused", async () => {
  const thread = (id, thread_id) => save(`r-${id}.jsonl`, jsonl(codex.start(id, { history_base: { thread_id } })));
  thread("a", "b");
  expect((await imported(thread("b", "a"))).result.failed[0].problem).toContain("chain");
});

const claude = new ClaudeLog();
claude.goal("g");
claude.compact("s", { preservedMessages: { uuids: [claude.call("1", "ls"), claude.result("1", "x", 1)] } });
claude.say("Done");
claude.reject("g", "no");

const command = codex.command("x", "ls", "a", 0);
const call = { tool_call_id: "1", function_name: "f", arguments: {} };
const LOGS = [
  claude.rows,
  [{ type: "assistant", local_command_run: { command: "goal", args: "g" } }, ...claude.rows].map(
    ({ parentUuid, ...row }) => ({ ...row, session_id: "s", goal_not_met: row.goalNotMet }),
  ),
  [
    ...codex.start("t"),
    codex.goal("g"),
    codex.user("u"),
    ...codex.script("1", "tools.exec_command()", "", command, { type: "FileChange", changes: { a: { type: "add" } } }),
    codex.compact({ message: "m" }),
    codex.say("a"),
    codex.done,
  ],
  [
    { type: "thread.started", thread_id: "t" },
    ...["command_execution", "mcp_tool_call"].map((type) => ({ type: "item.completed", item: { ...command, type } })),
  ],
  [
    {
      schema_version: "ATIF-v1",
      agent: { model_name: "m" },
      continued_trajectory_ref: "b.json",
      steps: [{ source: "agent", message: "a", tool_calls: [call], observation: { results: [{ content: "c" }] } }],
    },
  ],
  [{ status: "success", eval: { task: "t", model: "m" }, samples: [sample({ a: 1 })] }],
  [{ messages, system: "s", model: "m" }],
];

function* placesIn(value) {
  if (typeof value !== "object" || value === null) return;
  for (const key of Object.keys(value)) yield* [[value, key], ...placesIn(value[key])];
}

const awkward = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(undefined, " ", "__proto__", "\0", "\ud800", { toString: 1 }, [[]], -1, 1e21),
);

test("a log with any fields changed gives valid cases or a reason", async () => {
  const changes = fc.array(fc.tuple(fc.nat(), awkward), { minLength: 1, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...LOGS), changes, async (log, edits) => {
      const rows = structuredClone(log);
      const places = [...placesIn(rows)];
      for (const [at, value] of edits) Reflect.set(...places[at % places.length], value);
      const { result, cases } = await imported(save("a.jsonl", jsonl(rows)));
      expect(cases.map(parseCase).length + result.skipped.length + result.failed.length).toBeGreaterThan(0);
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 300) },
  );
});

test("a packed log with any bytes changed gives valid cases or a reason", async () => {
  const files = fc.constantFrom(archive, zstd(jsonl(messages)), gzipSync(jsonl(messages)));
  await fc.assert(
    fc.asyncProperty(files, fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 }), async (file, edits) => {
      const bytes = Buffer.from(file);
      for (const [at, byte] of edits) bytes[at % bytes.length] = byte;
      const { result, cases } = await imported(save("a.eval", bytes));
      expect(cases.map(parseCase).length + result.skipped.length + result.failed.length).toBeGreaterThan(0);
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 150) },
  );
});
