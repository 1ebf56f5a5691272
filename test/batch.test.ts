import { existsSync, readdirSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { dryRun, gate, run } from "../src/index.ts";
import { loadJudges } from "../src/jobs/judges.ts";
import { PACE } from "../src/run/batch/lane.ts";
import { fakeProvider, KEYS, stall, verdict } from "./support/fake-provider.ts";
import { cli, everythingWritten, jsonl, save, someCases, startCli } from "./support/helpers.ts";

Object.assign(PACE, { firstLook: 5, longestPause: 20, settling: 150 });

const limits = vi.hoisted(() => ({ now: {} }));
const withLimits = (service) => ({ ...service, limits: { ...service.limits, ...limits.now } });
vi.mock("../src/judges/batch/anthropic.ts", async (original) => {
  const { anthropicBatches } = await original();
  return { anthropicBatches: (connection) => withLimits(anthropicBatches(connection)) };
});
vi.mock("../src/judges/batch/openai.ts", async (original) => {
  const { openAiBatches } = await original();
  return { openAiBatches: (connection) => withLimits(openAiBatches(connection)) };
});

const disk = vi.hoisted(() => ({ refuses: undefined }));
vi.mock("node:fs", async (original) => {
  const fs = await original();
  function writeFileSync(file, text, options) {
    if (!disk.refuses?.test(text)) return fs.writeFileSync(file, text, options);
    fs.writeFileSync(file, text.slice(0, 8), options);
    throw new Error("ENOSPC: no space left on device, write");
  }
  return { ...fs, writeFileSync };
});

const numberOf = ({ prompt }) => Number(/tests of c(\d+)/.exec(prompt)[1]);
const byNumber = (request) => verdict(numberOf(request) % 3 ? "met" : "not_met", `case ${numberOf(request)}`);
const verdictsOf = ({ results }) => results.judges[0].verdicts.map(([first]) => first);
const tickets = () =>
  existsSync(".crossjudge/batches")
    ? readdirSync(".crossjudge/batches", { recursive: true, encoding: "utf8" }).filter((name) => /[/\\]/.test(name))
    : [];
const leftAtProvider = ({ batches }) => [
  ...batches.files.keys(),
  ...batches.all.filter(({ vendor, deleted }) => vendor === "anthropic" && !deleted),
];

describe.each(["haiku", "gpt"])("a batch for %s", (judge) => {
  const options = (n, more = {}) => ({ cases: someCases(n), judges: [judge], out: false, batch: true, ...more });

  /** Sends the batches and stops, as Ctrl-C does. */
  async function leave(fake, given) {
    const controller = new AbortController();
    fake.batches.hold = true;
    const onProgress = ({ waiting }) => waiting && controller.abort();
    const left = await run({ ...given, signal: controller.signal, onProgress });
    fake.batches.hold = false;
    return left;
  }

  test("keeps a reply whole that has Unicode's line separators in it", async () => {
    await fakeProvider(() => verdict("met", "one\u2028two\u2029three"));
    expect(verdictsOf(await run(options(1, { retries: 0 })))).toMatchObject([{ reason: "one\u2028two\u2029three" }]);
  });

  test("gives a direct run's answers at half the price, with no latency and nothing left behind", async () => {
    const fake = await fakeProvider(byNumber);
    const forecast = await dryRun(options(7));
    expect(forecast.cost).toBeCloseTo((await dryRun(options(7, { batch: false }))).cost / 2, 9);
    const batched = await run(options(7));
    expect(verdictsOf(batched).map(({ reason }) => reason)).toEqual([0, 1, 2, 3, 4, 5, 6].map((i) => `case ${i}`));
    expect([fake.batches.all.length, leftAtProvider(fake), tickets()]).toEqual([1, [], []]);
    expect(batched.scorecard.judges[0].latency).toBeNull();

    const again = await run(options(7, { batch: false }));
    expect([fake.requests.length, again.scorecard]).toEqual([7, batched.scorecard]);

    rmSync(".crossjudge", { recursive: true });
    const direct = await run(options(7, { batch: false }));
    expect(batched.execution.spent).toBeCloseTo(direct.execution.spent / 2, 9);
    expect(verdictsOf(batched)[0].cost).toBeCloseTo(verdictsOf(direct)[0].cost / 2, 9);
    const bodies = (inBatch) =>
      fake.requests
        .filter((each) => each.inBatch === inBatch)
        .map(({ body }) => JSON.stringify(body))
        .sort();
    expect(bodies(true)).toEqual(bodies(false));
  });

  test.each([
    [{ requests: 4 }, ({ requests }) => requests.length <= 4],
    [{ bytes: 12_000 }, ({ bytes }) => bytes <= 12_000],
  ])("splits at %o", async (limit, fits) => {
    const fake = await fakeProvider();
    limits.now = limit;
    const { execution } = await run(options(10)).finally(() => (limits.now = {}));
    expect([execution.answered, fake.requests.length, fake.batches.all.length]).toEqual([10, 10, 3]);
    expect(fake.batches.all.every(fits)).toBe(true);
  });

  test("sends expired and overloaded requests once more, and reports the others", async () => {
    const error = (status, message) => ({ status, body: { error: { message } } });
    const scripts = [
      [{ unrun: "expired" }],
      [error(529, "busy")],
      [{ unrun: "expired" }, { unrun: "expired" }],
      [{ unrun: "cancelled" }],
      [error(400, "bad field")],
      [error(400, "prompt is too long")],
      [{ unrun: "lost" }],
      [{ text: "{", ending: "cut" }],
    ];
    const fake = await fakeProvider((request) => scripts[numberOf(request)].shift() ?? verdict("met"));
    const first = await run(options(8));
    expect(verdictsOf(first).map(({ outcome, cause }) => cause ?? outcome)).toEqual([
      "met",
      "met",
      "expired",
      "cancelled",
      "rejected",
      "too_long",
      "no_result",
      "cut_off",
    ]);
    expect(first.execution).toMatchObject({ answered: 4, failed: 4, calls: 11 });
    await run(options(8));
    expect(fake.batches.all.map(({ requests }) => requests.length)).toEqual([8, 3, 4]);
  });

  test("can be left, and is collected by a run that wants only some of it", async () => {
    const fake = await fakeProvider();
    expect((await leave(fake, options(5))).execution.stopped.cause).toBe("interrupted");
    expect((await run(options(2))).execution).toMatchObject({ answered: 2, calls: 0 });
    await run(options(5));
    expect([fake.batches.all.length, fake.requests.length, tickets()]).toEqual([1, 5, []]);
  });

  test("is awaited by a run without --batch, which asks only for the rest", async () => {
    const fake = await fakeProvider((request) =>
      request.inBatch && numberOf(request) === 0 ? { unrun: "cancelled" } : verdict("met"),
    );
    await leave(fake, options(3));
    const { execution } = await run(options(5, { batch: false }));
    expect(execution).toMatchObject({ answered: 5, failed: 0 });
    expect(
      fake.requests
        .filter(({ inBatch }) => !inBatch)
        .map(numberOf)
        .sort(),
    ).toEqual([0, 3, 4]);
  });

  test.each([
    ["its requests", /custom_id/],
    ["its ticket", /"items":/],
    ["its id", /"batchId":/],
    ["its answers", /"reply":/],
    ["its end", /"closed":/],
  ])("is paid for once though the disk has no room for %s", async (_, text) => {
    const fake = await fakeProvider();
    disk.refuses = text;
    const failed = run(options(3)).finally(() => (disk.refuses = undefined));
    await expect(failed).rejects.toThrow(/^Cannot .* in \.crossjudge.*: ENOSPC/);
    expect(verdictsOf(await run(options(3))).map(({ outcome }) => outcome)).toEqual(["met", "met", "met"]);
    expect([fake.batches.all.length, fake.requests.length]).toEqual([1, 3]);
  });

  test("is shared by two runs at once", async () => {
    const fake = await fakeProvider();
    const runs = await Promise.all([run(options(6)), run(options(6)), run(options(9))]);
    expect(runs.map(({ execution }) => execution.answered)).toEqual([6, 6, 9]);
    expect([fake.requests.length, leftAtProvider(fake), tickets()]).toEqual([9, [], []]);
  });

  test.each([
    ["a 500 after it was made", { status: 500, after: true }],
    ["a 500 before it was made", { status: 500 }],
    ["a dropped connection", (response) => void response.destroy()],
  ])("is paid for once despite %s, among other people's of the same size", async (_, fault) => {
    const fake = await fakeProvider();
    const vendor = judge === "gpt" ? "openai" : "anthropic";
    const theirs = (id) => ({
      id,
      vendor,
      at: Date.now(),
      requests: [{}, {}, {}],
      results: [{ custom_id: "x", unrun: "expired" }],
    });
    fake.batches.fault = (step, n) => {
      if (step === "list" && n === 1) fake.batches.all.push(theirs("a"), theirs("b"), theirs("c"));
      return step === "create" && n === 1 ? fault : undefined;
    };
    expect((await run(options(3))).execution).toMatchObject({ answered: 3, calls: 3 });
    expect([fake.batches.all.length, fake.requests.length, fake.batches.files.size]).toEqual([4, 3, 0]);
    expect(fake.batches.all.filter(({ id, deleted }) => id.length === 1 && deleted)).toEqual([]);
  });

  test("survives kill -9 before its id is saved", async () => {
    const fake = await fakeProvider();
    fake.batches.fault = (step) => (step === "create" ? stall : undefined);
    const command = ["run", save("c.jsonl", jsonl(someCases(4))), "-j", judge, "--batch"];
    const { child, done } = startCli(command);
    await vi.waitFor(() => expect(fake.batches.all).toHaveLength(1), 60_000);
    child.kill("SIGKILL");
    await done;
    const { code, stderr } = await cli(command);
    expect([code, fake.batches.all.length, fake.requests.length, tickets()]).toEqual([0, 1, 4, []]);
    expect(stderr).toContain("4 new answers");
  });

  test("is read again when a look fails or its download breaks off", async () => {
    const fake = await fakeProvider();
    const breakOff = (response, text) =>
      void response.write(text.slice(0, text.length / 2), () => sleep(20).then(() => response.destroy()));
    fake.batches.fault = (step, n) => (n > 1 ? undefined : { status: { status: 503 }, results: breakOff }[step]);
    expect((await run(options(5))).execution).toMatchObject({ answered: 5, failed: 0 });
    expect([fake.requests.length, everythingWritten().match(/"reply"/g).length]).toEqual([5, 5]);
  });

  test("is not sent again because a key cannot see it", async () => {
    const fake = await fakeProvider();
    await leave(fake, options(2));
    fake.batches.fault = (step) => (step === "status" ? { status: 404 } : undefined);
    expect((await run(options(2))).execution.stopped.message).toMatch(/another key.*delete .*batches/);
    fake.batches.fault = () => {};
    expect([(await run(options(2))).execution.answered, fake.batches.all.length]).toEqual([2, 1]);
  });

  test("stays inside the budget and the limit on calls, and collects what it sent", async () => {
    const fake = await fakeProvider(() => ({ text: verdict("met"), output: 16_000 }));
    const { execution } = await run(options(10, { budget: 0.02 }));
    expect(execution).toMatchObject({ answered: 4, stopped: { cause: "budget" } });
    expect(execution.spent).toBeLessThan(0.02);
    expect((await run(options(10, { maxCalls: 3 }))).execution).toMatchObject({
      answered: 3,
      stopped: { cause: "max_calls" },
    });
    fake.respond = () => verdict("met");
    expect((await run(options(10, { budget: 0.005 }))).execution).toMatchObject({ answered: 3, stopped: null });
  });

  test("stops on a refused key, without repeating it", async () => {
    const fake = await fakeProvider();
    fake.batches.fault = (step) =>
      step === "files" ? undefined : { status: 401, message: `bad: ${KEYS.openai} ${KEYS.anthropic}` };
    const { stopped, calls } = (await run(options(2, { mask: false }))).execution;
    expect([stopped.cause, calls, tickets()]).toEqual(["bad_key", 0, []]);
    expect(stopped.message).not.toContain(judge === "gpt" ? KEYS.openai : KEYS.anthropic);
  });

  test("waits its turn when the provider's queue is full", async () => {
    const fake = await fakeProvider();
    fake.batches.queueLimit = 5;
    limits.now = { requests: 4 };
    const { execution } = await run(options(11)).finally(() => (limits.now = {}));
    expect([execution.answered, execution.calls, fake.requests.length, leftAtProvider(fake)]).toEqual([11, 11, 11, []]);
  });
});

test("the limits are the documented ones", async () => {
  await fakeProvider();
  const { judges } = await loadJudges({ judges: ["haiku", "gpt"] });
  expect(await Promise.all(judges.map(async (judge) => (await judge.batches()).limits))).toEqual([
    { requests: 100_000, bytes: 256_000_000 },
    { requests: 50_000, bytes: 200_000_000 },
  ]);
});

describe("a whole batch that OpenAI fails", () => {
  const options = { cases: someCases(12), judges: ["gpt"], out: false, batch: true };

  test("for its queued tokens is halved until it fits", async () => {
    const fake = await fakeProvider();
    fake.batches.queueLimit = 4;
    expect((await run(options)).execution).toMatchObject({ answered: 12, calls: 12 });
    expect([fake.requests.length, leftAtProvider(fake)]).toEqual([12, []]);
  });

  test.each([
    [{ queueLimit: 0 }, "no room for even one request"],
    [{ failure: "model_not_found" }, "Refused: model_not_found"],
  ])("for good stops the run: %o", async (state, words) => {
    const fake = await fakeProvider();
    Object.assign(fake.batches, state);
    expect((await run(options)).execution.stopped.message).toContain(words);
    expect([fake.requests.length, leftAtProvider(fake), tickets()]).toEqual([0, [], []]);
  });
});

test("an upload whose id never came back is deleted", async () => {
  const fake = await fakeProvider();
  fake.batches.fault = (step, n) => (step === "upload" && n === 1 ? { status: 500, after: true } : undefined);
  const { execution } = await run({ cases: someCases(2), judges: ["gpt"], out: false, batch: true });
  expect([execution.answered, leftAtProvider(fake)]).toEqual([2, []]);
});

test("results on another origin are fetched without the key, or else from the endpoint", async () => {
  const elsewhere = await fakeProvider();
  const fake = await fakeProvider();
  Object.assign(fake.batches, { resultsAt: elsewhere.origin });
  elsewhere.batches.all = fake.batches.all;
  elsewhere.batches.fault = (_, n) => (n === 2 ? { status: 401 } : undefined);
  for (const n of [1, 2])
    expect((await run({ cases: someCases(n), judges: ["haiku"], out: false, batch: true })).execution.answered).toBe(1);
  expect(elsewhere.batches.log).toHaveLength(2);
  expect(JSON.stringify(elsewhere.batches.log)).not.toContain(KEYS.anthropic);
});

test("a judge with no batch API is refused before anything is sent, unless it is free", async () => {
  const fake = await fakeProvider();
  const options = { cases: someCases(2), out: false, batch: true };
  for (const job of [run, dryRun])
    await expect(job({ ...options, judges: ["haiku", fake.chat] })).rejects.toThrow("chat has no batch API");
  expect([fake.requests, fake.batches.log]).toEqual([[], []]);
  await run({ ...options, judges: ["haiku", "keyword", { ...fake.chat, price: { input: 0, output: 0 } }] });
  expect(fake.requests.map(({ inBatch }) => inBatch).sort()).toEqual([false, false, true, true]);
});

test("a panel takes a batch for each member, and a gate one for each side", async () => {
  const fake = await fakeProvider(byNumber);
  const sizes = () => fake.batches.all.splice(0).map(({ requests }) => requests.length);
  await run({ cases: someCases(6), judges: ["all(haiku,gpt)"], out: false, batch: true });
  expect(sizes()).toEqual([6, 4]);
  rmSync(".crossjudge", { recursive: true });
  const cases = someCases(300, (i) => ({ label: i % 3 ? "met" : "not_met" }));
  const { report } = await gate({ cases, baseline: "haiku", candidate: "gpt", repeats: 1, out: false, batch: true });
  expect([report.result, sizes()]).toEqual(["pass", [300, 300]]);
});

test("the command says what it waits for, and that leaving is safe", async () => {
  const fake = await fakeProvider();
  fake.batches.hold = true;
  const { child, done } = startCli(["run", save("c.jsonl", jsonl(someCases(3))), "-j", "gpt", "--batch"]);
  await vi.waitFor(
    () => expect(fake.batches.log.filter(({ step }) => step === "status").length).toBeGreaterThan(1),
    60_000,
  );
  child.kill("SIGINT");
  const { code, stderr } = await done;
  expect(code).toBe(4);
  expect(stderr).toMatch(/sent batch batch_\d with 3 requests.*safe to leave.*1 batch goes on/s);
  expect(stderr).not.toContain("$0.00 spent");
});
