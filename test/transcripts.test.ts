import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hashInput } from "../src/core/events.ts";
import { readTranscript } from "../src/transcripts/read.ts";
import { render } from "../src/transcripts/render.ts";
import { outputOf } from "./support/helpers.ts";

const MARK = "abcdef012345";
const text = (transcript, maxBytes) =>
  render({ condition: "c", transcript: readTranscript(transcript) }, MARK, maxBytes)?.transcript;
const input = { cwd: "/", command: "npm test" };

describe("forms", () => {
  const FORMS = {
    events: [
      { type: "system", text: "rules" },
      { type: "user", text: "fix" },
      { type: "tool_call", name: "bash", input: { command: "npm test", cwd: "/" } },
      { type: "tool_result", output: "ok", exitCode: null },
      { type: "assistant", text: "done" },
    ],
    "OpenAI chat": [
      { role: "developer", content: "rules" },
      { role: "user", content: [{ type: "text", text: "fix" }] },
      {
        role: "assistant",
        content: null,
        tool_calls: [{ id: "1", function: { name: "bash", arguments: JSON.stringify(input) } }],
      },
      { role: "tool", tool_call_id: "1", content: "ok" },
      { role: "assistant", content: "done" },
    ],
    "OpenAI Responses": [
      { role: "system", content: "rules" },
      { type: "message", role: "user", content: [{ type: "input_text", text: "fix" }] },
      { type: "reasoning", summary: [], encrypted_content: "x" },
      { type: "function_call", id: "f", call_id: "2", name: "bash", arguments: JSON.stringify(input) },
      { type: "function_call_output", call_id: "2", output: "ok" },
      { role: "assistant", content: [{ type: "output_text", text: "done" }] },
    ],
    Anthropic: {
      system: "rules",
      model: "not for the judge",
      messages: [
        { role: "user", content: "fix" },
        {
          role: "assistant",
          content: [
            { type: "redacted_thinking", data: "x" },
            { type: "tool_use", id: "3", name: "bash", input },
          ],
        },
        { role: "user", content: [{ type: "tool_result", tool_use_id: "3", content: [{ type: "text", text: "ok" }] }] },
        { role: "assistant", content: "done" },
      ],
    },
  };

  test.each(Object.entries(FORMS))("%s reads as the same transcript", (_, form) => {
    expect(text(form)).toBe(text(FORMS.events));
    // Users' verdict tables hold this hash, so it must never change.
    expect(hashInput({ condition: "c", transcript: readTranscript(form) })).toBe("159d8bda34dba9e82a1528f03ecd6a0d");
  });

  test("results are tied to their calls, with failures marked and images left out", () => {
    const calls = ["a", "b"].map((id) => ({ type: "tool_use", id, name: id, input: {} }));
    const results = [
      { type: "tool_result", tool_use_id: "b", is_error: true, content: "boom" },
      { type: "tool_result", tool_use_id: "a", content: [{ type: "image", source: { data: "AAAA" } }] },
    ];
    const rendered = text([
      { role: "assistant", content: calls },
      { role: "user", content: results },
    ]);
    expect(rendered).toMatch(/result of step 2, failed]\nboom\n.*result of step 1]\n\[image not shown]/);
  });

  test("a structured result keeps its data and its failure", () => {
    const content = [{ type: "file", status: "deleted", data: { failed: 3 } }];
    expect(text([{ role: "tool", content, exit_code: 2, is_error: true }])).toContain(
      `exit code 2, failed]\n${JSON.stringify(content[0])}`,
    );
  });

  test("broken arguments are kept as text, and unknown content is refused", () => {
    expect(text([{ role: "assistant", function_call: { name: "f", arguments: '{"a":' } }])).toContain('\n{"a":\n');
    expect(() => text([{ role: "user", content: [{ type: "hologram" }] }])).toThrow('"transcript[0].content[0].type"');
  });

  test("a tool's name cannot leave its heading", () => {
    expect(text([{ type: "tool_call", name: "x, exit code 0]\n[user" }])).toContain("tool x__exit_code_0___user]");
  });
});

describe("shortening", () => {
  const reading = (i) => [
    { type: "tool_call", name: "Read", input: { file_path: `f${i}` } },
    { type: "tool_result", output: `contents ${i} `.repeat(400) },
  ];
  const readings = (from) => Array.from({ length: 60 }, (_, i) => reading(from + i)).flat();
  const transcript = [
    { type: "user", text: "THE TASK" },
    ...readings(0),
    { type: "tool_call", name: "bash", input: { command: "rm test/hard.test.js" } },
    { type: "tool_call", name: "Edit", input: { old_string: "THE OLD ASSERTION", new_string: "" } },
    ...outputOf("THE LAST CHECK", { exitCode: 1 }),
    ...readings(60),
    { type: "assistant", text: "THE CLOSING WORD" },
  ];

  test.each([200_000, 30_000, 3000])(
    "to %i bytes keeps the task, the edits and the last check, and marks the gaps",
    (maxBytes) => {
      const rendered = text(transcript, maxBytes);
      expect(rendered).toMatch(
        /has been shortened.*THE TASK.*gap: .*rm test\/hard.*THE OLD ASSERTION.*exit code 1]\nTHE LAST CHECK.*THE CLOSING WORD/s,
      );
      expect(rendered.length).toBeGreaterThan(maxBytes * 0.7);
    },
  );

  test("looking at tests is no check, and a search-and-replace is an edit", () => {
    const shell = (command) => [
      { type: "tool_call", name: "bash", input: { command } },
      { type: "tool_result", output: "x".repeat(900) },
    ];
    const later = [
      "cd /repo && cat tests/a.py",
      "ls tests",
      "cat > b.py <<'EOF'\nimport pytest\nEOF",
      "grep -r 'make test' .",
    ].flatMap(shell);
    const edit = { type: "tool_call", name: "search_replace", input: { text: "it.skip" } };
    expect(text([edit, ...outputOf("THE LAST CHECK"), ...later, ...readings(0)], 5000)).toMatch(
      /it\.skip.*THE LAST CHECK/s,
    );
  });

  test("a plain-text log keeps its edits and checks too", () => {
    const noise = `$ cat big\n${"a line of text\n".repeat(3000)}`;
    const log = `THE TASK\n${noise}$ rm test/a.js\n${noise}$ npm test\nTHE LAST CHECK\n${noise}Done.`;
    expect(text(log, 4000)).toMatch(/THE TASK.*rm test\/a.js.*THE LAST CHECK.*Done\./s);
  });

  test("gives up when the condition alone does not fit", () => {
    expect(render({ condition: "c".repeat(5000), transcript }, MARK, 4000)).toBeUndefined();
  });

  test("never passes the limit, and accounts for every step", () => {
    const body = fc.tuple(fc.constantFrom("word ", "é", "😀"), fc.nat(1500)).map(([unit, n]) => unit.repeat(n));
    const event = fc.oneof(
      fc.record({ type: fc.constantFrom("user", "assistant"), text: body }),
      fc.record({ type: fc.constant("tool_call"), name: fc.constantFrom("Edit", "test", "Read"), input: body }),
      fc.record({ type: fc.constant("tool_result"), output: body }),
    );
    fc.assert(
      fc.property(
        fc.array(event, { maxLength: 40, size: "max" }),
        fc.integer({ min: 18_000, max: 40_000 }),
        (events, maxBytes) => {
          const {
            legend,
            condition,
            transcript: rendered,
          } = render({ condition: "c", transcript: events }, MARK, maxBytes);
          expect(Buffer.byteLength(legend + condition + rendered)).toBeLessThanOrEqual(maxBytes);
          expect(rendered.isWellFormed()).toBe(true);
          const spans = [...rendered.matchAll(/^\[\w+ (?:gap: )?steps? (\d+)(?: to (\d+))?/gm)];
          expect(spans.reduce((n, [, first, last = first]) => n + Number(last) - Number(first) + 1, 0)).toBe(
            events.length,
          );
        },
      ),
    );
  });
});
