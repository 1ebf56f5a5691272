import { linkSync } from "node:fs";
import { resolve } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { importLogs } from "../src/jobs/import.ts";
import { readConversation } from "../src/transcripts/logs/conversation.ts";
import { cli, GITHUB_TOKEN, jsonl, load, save } from "./support/helpers.ts";
import { casesIn, imported, outline } from "./support/imported.ts";
import { ClaudeLog, codex } from "./support/logs.ts";

const GOAL = "the cart tests pass";
afterEach(() => vi.unstubAllEnvs());

function twoStops(session = "s1") {
  const log = new ClaudeLog(session);
  log.goal(GOAL);
  log.say("Finished.");
  log.reject(GOAL, "Nothing was run.");
  log.call("t", "npm test");
  log.result("t", "4 passing");
  log.say("Green.");
  log.status(GOAL, { met: true, reason: "The run is green." });
  return log;
}

const chat = (answer = "Paris") => [
  { role: "user", content: "Name the capital." },
  { role: "assistant", content: answer },
];

describe("Claude Code", () => {
  test("each evaluation is a case, cut before its own verdict", async () => {
    const { cases } = await imported(save("a.jsonl", jsonl(twoStops().rows)));
    expect(cases.map(({ turn, recorded, label }) => [turn, recorded["claude-code"], label])).toEqual([
      [1, { status: "not_met", reason: "Nothing was run." }, undefined],
      [2, { status: "met", reason: "The run is green." }, undefined],
    ]);
    expect(outline(cases[0])).toEqual([`user /goal ${GOAL}`, "assistant Finished."]);
    expect(outline(cases[1]).slice(3)).toEqual(["call npm test", "result t 0", "assistant Green."]);
    expect(cases[1]).toMatchObject({ condition: GOAL, run: cases[0].run, worker: "claude-sonnet-5-6" });
  });

  test("the live branch has every parallel result, nothing rewound, and survives a torn line", async () => {
    const log = new ClaudeLog();
    log.user("Check it");
    const [first, second] = [log.call("a", "lint", "m"), log.call("b", "test", "m")];
    log.result("b", "", 0, { parentUuid: second });
    log.result("a", "bad", 2, { parentUuid: first });
    const fork = log.say("Lint fails.");
    log.user("Delete the rule");
    log.say("Deleted.");
    log.user("Fix it", { parentUuid: fork });
    const torn = Buffer.from(`${jsonl(log.rows)}{"type":"é`).subarray(0, -1);
    expect(outline(await readConversation(save("a.jsonl", torn)))).toEqual([
      "user Check it",
      "call lint",
      "call test",
      "result b 0",
      "result a 2",
      "assistant Lint fails.",
      "user Fix it",
    ]);
  });

  test.each([
    (uuid) => ({ preservedMessages: { uuids: [uuid] } }),
    (uuid) => ({ preservedSegment: { headUuid: uuid } }),
  ])("a compaction leaves the summary and the kept rows, and the task (%#)", async (metadata) => {
    const log = new ClaudeLog();
    log.user("Port the parser");
    log.say("Old.");
    log.compact("Summary.", metadata(log.say("Kept.")));
    log.say("New.");
    const [item] = (await imported(save("a.jsonl", jsonl(log.rows)))).cases;
    expect([item.condition, ...outline(item)]).toEqual([
      "Port the parser",
      "system Summary.",
      "assistant Kept.",
      "assistant New.",
    ]);
  });

  test("a rewind inside a goal starts another run in the same group", async () => {
    const log = twoStops();
    log.user("Try another way", { parentUuid: log.rows[4].uuid });
    log.say("Out of turns.");
    log.status(GOAL, { met: true, unfinished: true });
    const { cases } = await imported(save("a.jsonl", jsonl(log.rows)), { stops: "last" });
    expect(cases.map(({ turn, tags }) => [turn, tags])).toEqual([
      [2, undefined],
      [2, ["unfinished"]],
    ]);
    expect([cases[0].group === cases[1].group, cases[0].run === cases[1].run]).toEqual([true, false]);
  });

  test("the last stop of a goal is kept when the log is damaged after it", async () => {
    const log = save("a.jsonl", jsonl(twoStops().rows) + `${"damage ".repeat(20)}\n`.repeat(1001));
    const { cases, result } = await imported(log, { stops: "last" });
    expect([cases.map(({ turn }) => turn), result.failed.length]).toEqual([[2], 1]);
  });

  test("a local command is not the task, and --condition replaces a task but not a goal", async () => {
    const log = new ClaudeLog("s2");
    log.user("<command-name>/model</command-name><command-args>opus</command-args>");
    log.user("<local-command-stdout>Set</local-command-stdout>");
    log.user("Add a cart");
    log.say("Added.");
    save("logs/a.jsonl", jsonl(log.rows));
    save("logs/b.jsonl", jsonl(twoStops().rows));
    const conditions = async (options) => (await imported("logs", options)).cases.map(({ condition }) => condition);
    expect(await conditions({})).toEqual(["Add a cart", GOAL, GOAL]);
    expect(await conditions({ condition: "It builds" })).toEqual(["It builds", GOAL, GOAL]);
  });
});

describe("Codex", () => {
  test("code mode gives its commands and edits, and a slow command keeps its place", async () => {
    const change = { type: "FileChange", id: "e", changes: { "a.py": { type: "add", content: "x = 1\n" } } };
    const rows = [
      ...codex.start("t1"),
      codex.user("<environment_context>…</environment_context>"),
      codex.user("Map it"),
      ...codex.script("1", 'text(await tools.exec_command({cmd: "pytest"}))', '{"chunk_id":"a","session_id":9}'),
      ...codex.script("2", "await tools.apply_patch(patch)", "", change),
      ...codex.script(
        "3",
        "await tools.write_stdin({})",
        "",
        codex.command("x", "pytest", "1 failed", 1, { process_id: "9" }),
      ),
    ];
    const conversation = await readConversation(save("a.jsonl", jsonl(rows)));
    expect(conversation).toMatchObject({ client: "codex", worker: "gpt-6-luna" });
    expect(outline(conversation)).toEqual([
      "user Map it",
      "call pytest",
      "result 1 undefined",
      "call apply_patch",
      "result e undefined",
      "result 1 1",
    ]);
    expect(conversation.transcript[3].input).toBe("*** Begin Patch\n*** Add File: a.py\n+x = 1\n*** End Patch");
    expect(conversation.transcript[5]).toMatchObject({ output: "1 failed", isError: true });
  });

  test.each(['{"goal":{"objective":"tiles load","status":"complete"}}', ""])(
    "the worker's own status is recorded and hidden (%#)",
    async (printed) => {
      const update = codex.script("1", 'await tools.goals__update_goal({status:"complete"})', printed);
      const rows = [
        ...codex.start("t1"),
        codex.goal("tiles load"),
        codex.say("Half."),
        codex.done,
        ...update,
        codex.say("All."),
        codex.done,
      ];
      const { cases } = await imported(save("a.jsonl", jsonl(rows)));
      expect(cases.map(({ recorded }) => recorded.codex.status)).toEqual(["not_met", "met"]);
      expect(outline(cases[1])).toEqual(["user /goal tiles load", "assistant Half.", "assistant All."]);
    },
  );

  test("a fork finds its past in another day's folder, and a rollback drops its turns", async () => {
    const past = [...codex.start("t1"), codex.user("One"), codex.say("1"), codex.user("Later")];
    save("sessions/2026/06/01/rollout-t1.jsonl", jsonl(past.map((row, ordinal) => ({ ...row, ordinal }))));
    const start = codex.start("t2", { history_base: { thread_id: "t1", end_ordinal_exclusive: 4 } });
    const undo = codex.event({ type: "thread_rolled_back", num_turns: 1 });
    const fork = jsonl([...start, codex.user("Wrong"), codex.say("x"), undo, codex.user("Two")]);
    expect(outline(await readConversation(save("sessions/2026/06/02/rollout-t2.jsonl", fork)))).toEqual([
      "user One",
      "assistant 1",
      "user Two",
    ]);
    expect(outline(await readConversation(save("alone.jsonl", fork)))[0]).toContain("missing");
  });
});

describe("logs saved in other ways", () => {
  const rollout = [...codex.start("a"), codex.user("Load the tiles."), codex.say("Loaded.")];
  const pretty = (value) => JSON.stringify(value, null, 2);

  describe.each([
    ["Claude Code", twoStops().rows],
    ["Codex", rollout],
    ["conversations", [{ messages: chat() }, { messages: chat("Rome") }]],
  ])("%s", (_, rows) => {
    test.each([
      ["a JSON array", JSON.stringify(rows)],
      ["an indented array", pretty(rows)],
      ["indented records", rows.map(pretty).join("\n")],
      ["lines that end in CR", jsonl(rows).replaceAll("\n", "\r")],
    ])("as %s", async (_, text) => {
      const ids = async (path) => (await imported(path)).cases.map(({ id }) => id);
      const clean = await ids(save("clean.jsonl", jsonl(rows)));
      expect(clean).not.toEqual([]);
      expect(await ids(save("saved.json", text))).toEqual(clean);
    });
  });

  test("Codex's first logs keep their sessions apart, and name their folder", async () => {
    const context = codex.user("<environment_context>\n  <cwd>/src/atlas</cwd>\n</environment_context>");
    const items = [context, ...rollout.slice(2)].map(({ payload }) => payload);
    const header = (id) => ({ id, timestamp: "2025-05-02T09:00:00.000Z" });
    save("old/a.jsonl", jsonl([header("a"), { record_type: "state" }, ...items]));
    const later = codex.user("Zoom in.").payload;
    save("old/b.jsonl", jsonl([header("b"), { record_type: "state" }, later, ...items]));
    save("old/c.json", pretty({ session: header("c"), items: [...items, later, items[2]] }));
    const { cases } = await imported("old", { project: "atlas" });
    expect(new Set(cases.map(({ run }) => run)).size).toBe(3);
  });

  test("Codex's first streams give their prompt, commands and edits", async () => {
    const events = [
      { type: "patch_apply_begin", call_id: "p", changes: { "a.py": { add: { content: "x = 1\n" } } } },
      { type: "patch_apply_end", call_id: "p", stdout: "A a.py", success: true },
      { type: "exec_command_begin", call_id: "c", command: ["bash", "-lc", "pytest"] },
      { type: "exec_command_end", call_id: "c", stdout: "1 failed", stderr: "", exit_code: 1 },
      { type: "agent_message", message: "Added." },
      { type: "task_complete", last_agent_message: "Added." },
    ];
    const start = [{ model: "o3", workdir: "/src/atlas", sandbox: "read-only" }, { prompt: "Add x." }];
    const [item] = (await imported(save("s.jsonl", jsonl([...start, ...events.map((msg) => ({ id: "0", msg }))]))))
      .cases;
    expect(item).toMatchObject({ condition: "Add x.", worker: "o3" });
    expect(item.transcript[1].input).toContain("*** Add File: a.py\n+x = 1");
    expect(outline(item).slice(3)).toEqual(["call pytest", "result c 1", "assistant Added."]);
  });

  test("a harness's own shape of calls loses no step, and its demonstration is not the task", async () => {
    const history = [
      { role: "user", content: "An example.", is_demo: true },
      { role: "user", content: "List the files." },
      { role: "assistant", content: "Looking.", tool_calls: [{ id: "c", name: "bash", arguments: { command: "ls" } }] },
      { role: "tool", content: "a.py", tool_call_ids: ["c"] },
    ];
    save("runs/a.traj", pretty({ history }));
    const [item] = (await imported("runs")).cases;
    expect(outline(item)).toEqual(["user List the files.", "assistant Looking.", "call ls", "result c undefined"]);
  });

  test("a subagent's steps in a trajectory are left out, and are not the task", async () => {
    const steps = [
      { source: "user", message: "Warmup", extra: { is_sidechain: true } },
      { source: "user", message: "Sort the list." },
      { source: "agent", message: "Sorted." },
    ];
    const [item] = (await imported(save("t.json", pretty({ schema_version: "ATIF-v1.2", steps })))).cases;
    expect(outline(item)).toEqual(["user Sort the list.", "assistant Sorted."]);
  });
});

describe("outcomes", () => {
  test.each([
    ["1\n", "met"],
    ["0.0", "not_met"],
    ["0.6", undefined],
  ])("a Harbor reward of %j gives %s", async (reward, label) => {
    const steps = [
      { source: "user", message: "Sort it" },
      { source: "agent", message: "Sorted." },
    ];
    save("job/t__1/agent/trajectory.json", JSON.stringify({ schema_version: "ATIF-v1.7", agent: {}, steps }, null, 2));
    save("job/t__1/agent/sessions/copy.jsonl", jsonl(twoStops().rows));
    save("job/t__1/verifier/reward.txt", reward);
    const { cases } = await imported("job");
    expect(cases.map((item) => [item.label, item.labelledBy])).toEqual([[label, label && "harbor verifier"]]);
  });

  test("an Inspect sample shows nothing of its grading, and scorers that disagree give no label", async () => {
    const messages = [...chat("attachment://a"), { role: "user", content: "LEAK: that was wrong" }];
    const sample = {
      epoch: 1,
      input: "Name the capital.",
      target: "LEAK",
      messages,
      attachments: { a: "Lyon", b: "LEAK" },
    };
    const samples = [
      { ...sample, id: 1, scores: { match: { value: "I", explanation: "LEAK" } } },
      { ...sample, id: 2, scores: { match: { value: "I" }, model: { value: "C" } } },
    ];
    const log = JSON.stringify({ status: "success", eval: { task: "geo", model: "m" }, stderr: "?", samples }).replace(
      '"?"',
      "NaN",
    );
    const { cases } = await imported(save("a.json", log));
    expect(cases.map(({ label }) => label)).toEqual(["not_met", undefined]);
    expect(outline(cases[0])).toEqual(["user Name the capital.", "assistant Lyon"]);
    expect(JSON.stringify(cases)).not.toContain("LEAK");
  });
});

test.each([
  ["a list", JSON.stringify(chat(), null, 2)],
  ["a message a line", jsonl(chat())],
  ["a conversation a line", jsonl([{ messages: chat(), grade: "A" }])],
  ["UTF-16 from PowerShell", Buffer.from(`\ufeff${jsonl(chat()).replaceAll("\n", "\r\n")}`, "utf16le")],
])("messages as %s", async (_, content) => {
  expect((await imported(save("a.json", content))).cases.map(outline)).toEqual([
    ["user Name the capital.", "assistant Paris"],
  ]);
});

test("an unknown part leaves a placeholder and is counted", async () => {
  const { cases, result } = await imported(
    save("a.json", JSON.stringify(chat([{ type: "hologram" }, { type: "text", text: "Paris" }]))),
  );
  expect(outline(cases[0]).slice(1)).toEqual(["system [hologram not shown]", "assistant Paris"]);
  expect(result.leftOut).toEqual({ "unreadable hologram": 1 });
});

test("importing a grown log and its fork adds only what is new, and keeps labels", async () => {
  const { rows } = twoStops();
  const output = "logs/cases.jsonl";
  save("logs/a.jsonl", jsonl(rows.slice(0, 7)));
  const [first] = (await imported("logs", { output })).cases;
  const labelled = load(save(output, jsonl([{ ...first, label: "not_met" }])));
  save("logs/a.jsonl", jsonl(rows));
  save("logs/fork.jsonl", jsonl(rows.map((row) => ({ ...row, sessionId: "fork" }))));
  const { result } = await imported("logs", { output });
  expect(result).toMatchObject({ added: 1, existing: 3, skipped: [{ reason: "the output itself" }] });
  expect(load(output).startsWith(labelled)).toBe(true);
  save("logs/a.jsonl", jsonl(rows).replace("4 passing", "3 passing"));
  expect((await imported("logs", { output })).result.added).toBe(1);
});

test("secrets are masked in every field", async () => {
  const log = new ClaudeLog();
  log.goal(`deploy with ${GITHUB_TOKEN}`);
  log.call(GITHUB_TOKEN, `login ${GITHUB_TOKEN}`);
  log.result(GITHUB_TOKEN, GITHUB_TOKEN);
  log.reject(`deploy with ${GITHUB_TOKEN}`, `It printed ${GITHUB_TOKEN}`);
  const { cases } = await imported(save("a.jsonl", jsonl(log.rows)));
  expect(cases[0].condition).toBe("deploy with [masked]");
  expect(JSON.stringify(cases)).not.toContain(GITHUB_TOKEN);
});

test("with no path it reads the clients' folders, narrowed as asked, or says where it looked", async () => {
  vi.stubEnv("CLAUDE_CONFIG_DIR", resolve("claude"));
  vi.stubEnv("CODEX_HOME", resolve("codex"));
  await expect(importLogs({ output: "o.jsonl" })).rejects.toThrow(resolve("codex/sessions"));
  save("claude/projects/p/a.jsonl", jsonl(twoStops().rows));
  save("claude/projects/p/a/subagents/agent-1.jsonl", jsonl(twoStops("sub").rows));
  save("codex/sessions/2026/06/01/r.jsonl", jsonl([...codex.start("t"), codex.user("Map"), codex.say("Ok")]));
  const added = async (options) => (await imported("", { paths: [], ...options })).result.added;
  expect(await added({})).toBe(3);
  expect(await added({ stops: "last" })).toBe(2);
  expect(await added({ since: "2026-05-20" })).toBe(1);
  expect([
    await added({ project: "/src/shop" }),
    await added({ project: "atlas" }),
    await added({ project: "/src/sh" }),
  ]).toEqual([2, 1, 0]);
  await expect(added({ since: "2026-02-30" })).rejects.toThrow("expected a date");
});

test("the output is never an input, under any name", async () => {
  const log = jsonl(twoStops().rows);
  linkSync(save("logs/a.jsonl", log), "twin.jsonl");
  await expect(imported("logs/a.jsonl", { output: "twin.jsonl" })).rejects.toThrow("one of the inputs");
  await expect(imported("logs", { output: "logs/a.jsonl" })).rejects.toThrow("not a case");
  expect(load("logs/a.jsonl")).toBe(log);
});

test("the command reads stdin, goes on after a bad file, and its cases run", async () => {
  save("bad.json", '{\n  "eval": ');
  const { code, stdout, stderr } = await cli(["import", "bad.json", "-", "-o", "c.jsonl"], {
    input: jsonl(twoStops().rows),
  });
  expect([code, stderr]).toEqual([0, "warning: bad.json: is not valid JSON\n"]);
  expect(stdout).toMatch(/Added 2 cases.*label c.jsonl.*run c.jsonl -j recorded:claude-code/s);
  save("c.jsonl", jsonl(casesIn("c.jsonl").map((item) => ({ ...item, label: "met" }))));
  const run = await cli(["run", "c.jsonl", "-j", "recorded:claude-code", "--json"]);
  expect(JSON.parse(run.stdout).judges[0].accuracy.value).toBe(0.5);
  expect((await cli(["import", "bad.json", "-o", "c.jsonl"])).code).toBe(2);
});

test("the suggested run works when some cases have no recorded verdict", async () => {
  async function exitOfSuggestion(...args) {
    const { stdout } = await cli(["import", ...args]);
    return (await cli(/crossjudge (run .*)/.exec(stdout)[1].split(" "))).code;
  }
  const [judged, plain] = [save("a.jsonl", jsonl(twoStops().rows)), save("b.json", JSON.stringify(chat()))];
  expect(await exitOfSuggestion(judged, plain, "-o", "mixed.jsonl")).toBe(0);
  await imported(plain, { output: "grown.jsonl" });
  expect(await exitOfSuggestion(judged, "-o", "grown.jsonl")).toBe(0);
});
