import { appendFileSync, existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { dryRun, run } from "../src/index.ts";
import { fakeProvider, stall, verdict } from "./support/fake-provider.ts";
import {
  aCase,
  cli,
  GITHUB_TOKEN,
  jsonl,
  load,
  outputOf,
  save,
  someCases,
  startCli,
  timeless,
} from "./support/helpers.ts";

const slowly = (reply) => () => sleep(20, reply);

test("after kill -9 the same command repeats only the calls that were in flight", async () => {
  const answer = ({ prompt }) => verdict(/c\d*[147] /.test(prompt) ? "not_met" : "met");
  const fake = await fakeProvider((request, n) => (n <= 25 ? answer(request) : stall));
  const data = save(
    "c.jsonl",
    jsonl(someCases(60, (i) => ({ label: i % 3 ? "met" : "not_met", group: `g${i % 20}` }))),
  );
  const command = ["run", data, "-j", "gpt", "--concurrency", "4", "--json"];
  const { child, done } = startCli(command);
  await vi.waitFor(() => expect(fake.requests).toHaveLength(29), 60_000);
  child.kill("SIGKILL");
  await done;

  fake.respond = answer;
  const resumed = await cli(command);
  expect([resumed.code, fake.requests.length]).toEqual([0, 64]);
  rmSync(".crossjudge", { recursive: true });
  expect(timeless(JSON.parse(resumed.stdout))).toEqual(timeless(JSON.parse((await cli(command)).stdout)));
});

describe("the store", () => {
  const log = () => `.crossjudge/answers/${readdirSync(".crossjudge/answers")[0]}`;

  test("is private, ignored by git, and not made for free judges", async () => {
    await fakeProvider();
    await run({ cases: someCases(1) });
    expect(existsSync(".crossjudge")).toBe(false);
    await run({ cases: someCases(1), judges: ["haiku"] });
    expect([
      statSync(".crossjudge").mode & 0o077,
      statSync(log()).mode & 0o077,
      load(".crossjudge/.gitignore"),
    ]).toEqual([0, 0, "*\n"]);
  });

  test("keeps a reply that holds Unicode's own line breaks", async () => {
    const fake = await fakeProvider(() => verdict("met", "one\u2028two\u2029three"));
    await run({ cases: someCases(1), judges: ["haiku"] });
    const { warnings } = await run({ cases: someCases(1), judges: ["haiku"] });
    expect([fake.requests.length, warnings]).toEqual([1, []]);
  });

  test("loses nothing to a torn line or to damaged shortcuts", async () => {
    const fake = await fakeProvider();
    await run({ cases: someCases(2), judges: ["haiku"] });
    appendFileSync(log(), '{"v":1,"key":"ab');
    await run({ cases: someCases(3), judges: ["haiku"] });
    const shortcuts = `.crossjudge/shortcuts/${readdirSync(".crossjudge/shortcuts")[0]}`;
    save(shortcuts, load(shortcuts).replaceAll('"key":"', '"key":"0'));
    const { warnings, scorecard } = await run({ cases: someCases(3), judges: ["haiku"] });
    expect([fake.requests.length, scorecard.judges[0].judged]).toEqual([3, 3]);
    expect(warnings).toEqual(["Skipped 1 damaged line in the answer store."]);
  });

  test("refuses a newer format, and a folder that cannot be written, before any call", async () => {
    const fake = await fakeProvider();
    await run({ cases: someCases(1), judges: ["haiku"] });
    appendFileSync(log(), '{"v":2}\n');
    await expect(run({ cases: someCases(2), judges: ["haiku"] })).rejects.toThrow("newer crossjudge");
    await expect(run({ cases: someCases(2), judges: ["haiku"], store: save("file", "") })).rejects.toThrow(
      "Cannot store answers",
    );
    expect(fake.requests).toHaveLength(1);
  });

  test("equal requests are sent once", async () => {
    const fake = await fakeProvider();
    const cases = [aCase("a"), aCase("a", { id: "b" })];
    const { scorecard } = await run({ cases, judges: ["haiku", "anthropic:claude-haiku-5-5"] });
    expect([fake.requests.length, scorecard.groups, ...scorecard.judges.map(({ judged }) => judged)]).toEqual([
      1, 1, 2, 2,
    ]);
  });
});

describe("limits", () => {
  test("judges at one endpoint share its concurrency", async () => {
    const fake = await fakeProvider(slowly(verdict("met")));
    await run({ cases: someCases(12), judges: ["gpt", { ...fake.chat, concurrency: 3 }] });
    expect([fake.peak, fake.requests.length]).toEqual([3, 24]);
  });

  test("the budget holds even when every call costs its most", async () => {
    const fake = await fakeProvider(slowly({ text: verdict("met"), input: 2000, output: 16_000 }));
    const { execution } = await run({ cases: someCases(50), judges: ["haiku"], budget: 0.05, concurrency: 32 });
    expect(execution).toMatchObject({ stopped: { cause: "budget" }, answered: 6 });
    expect(fake.requests.length * 0.0082).toBeLessThanOrEqual(0.05);
  });

  test("cheap calls give their reserve back", async () => {
    await fakeProvider();
    const { execution } = await run({ cases: someCases(50), judges: ["haiku"], budget: 0.02, concurrency: 32 });
    expect(execution).toMatchObject({ stopped: null, answered: 50 });
  });

  test("a dry run counts the calls that the run then makes, and writes nothing", async () => {
    const fake = await fakeProvider();
    const options = { cases: someCases(5), judges: ["haiku", "keyword"], repeats: 2 };
    expect(await dryRun(options)).toMatchObject({ calls: 10, judges: [{ ready: 0 }, { calls: 0, cost: 0 }] });
    expect([readdirSync("."), fake.requests]).toEqual([[], []]);
    await run({ ...options, maxCalls: 3 });
    const forecast = await dryRun(options);
    expect(forecast.cost).toBeGreaterThan(0);
    expect([forecast.calls, (await run(options)).execution.calls]).toEqual([7, 7]);
  });
});

describe("faults", () => {
  test("a rate limit holds back every call to the endpoint", async () => {
    const limited = { status: 429, body: {}, headers: { "retry-after": "1" } };
    const fake = await fakeProvider((_, n) => (n === 1 ? limited : sleep(200, verdict("met"))));
    const { execution } = await run({ cases: someCases(5), judges: ["gpt"], concurrency: 2, retries: 0 });
    expect(execution.answered).toBe(5);
    expect(fake.requests[2].at - fake.requests[0].at).toBeGreaterThanOrEqual(990);
  });

  test("a missing answer is asked for again on the next run", async () => {
    await fakeProvider((_, n) => (n === 1 ? { status: 500, body: {} } : verdict("met")));
    const options = { cases: someCases(3), judges: ["gpt"], retries: 0 };
    expect((await run(options)).execution).toMatchObject({ answered: 2, failed: 1 });
    expect((await run(options)).execution).toMatchObject({ answered: 1, calls: 1 });
  });

  test("a server that fails everything ends the run", async () => {
    const fake = await fakeProvider(() => ({ status: 400, body: { message: "unknown field" } }));
    const { execution } = await run({ cases: someCases(500), judges: [fake.chat], concurrency: 1 });
    expect(execution.stopped.message).toMatch(/failed 50 calls in a row.*unknown field/);
    expect(fake.requests).toHaveLength(50);
  });

  test("cases that are always rejected do not hold up the rest", async () => {
    const rejection = (prompt) => (/of c1 /.test(prompt) ? 403 : /of c[1-6]\d /.test(prompt) && 400);
    await fakeProvider(({ prompt }) => (rejection(prompt) ? { status: rejection(prompt), body: {} } : verdict("met")));
    const { execution } = await run({ cases: someCases(80), judges: ["gpt"], concurrency: 1 });
    expect(execution).toMatchObject({ stopped: null, answered: 19, failed: 61 });
  });

  test("a full context counts against a case only when it was alone", async () => {
    const fake = await fakeProvider(
      slowly({ status: 500, body: { error: { message: "Context size has been exceeded." } } }),
    );
    const causes = async (concurrency) =>
      (await run({ cases: someCases(2), judges: [fake.chat], concurrency, retries: 0 })).scorecard.judges[0].failures;
    expect(await causes(2)).toMatchObject([{ outcome: "missing", cause: "crowded", count: 2 }]);
    expect(await causes(1)).toMatchObject([{ outcome: "invalid", cause: "too_long", count: 2 }]);
  });

  test("stating the context asks again only where the server had overflowed", async () => {
    await fakeProvider((_, n) =>
      n === 1 ? { status: 400, body: { error: { message: "prompt is too long" } } } : verdict("met"),
    );
    await run({ cases: someCases(5), judges: ["haiku"] });
    const { execution, scorecard } = await run({ cases: someCases(5), judges: ["haiku"], contextTokens: 200_000 });
    expect([execution.calls, scorecard.judges[0].invalid]).toEqual([1, 0]);
  });

  test("a file that changes in mid-run gives no verdict for the wrong text", async () => {
    const cases = someCases(30, () => ({ transcript: outputOf("x ".repeat(50_000)) }));
    const data = [save("c.jsonl", jsonl(cases))];
    await fakeProvider((_, n) => {
      if (n === 1) save("c.jsonl", jsonl(cases).replaceAll("tests of", "TESTS OF"));
      return verdict("met");
    });
    await expect(run({ data, judges: ["gpt"], concurrency: 1 })).rejects.toThrow("c.jsonl changed during the run");
  });

  test("a secret that a file gains in mid-run is not sent", async () => {
    const cases = someCases(30, () => ({
      transcript: outputOf(`${"x ".repeat(50_000)}${"y".repeat(GITHUB_TOKEN.length)}`),
    }));
    const data = [save("c.jsonl", jsonl(cases))];
    const fake = await fakeProvider((_, n) => {
      if (n === 1) save("c.jsonl", jsonl(cases).replace(/y{20,}/g, GITHUB_TOKEN));
      return verdict("met");
    });
    await expect(run({ data, judges: ["gpt"], concurrency: 1 })).rejects.toThrow("c.jsonl changed during the run");
    expect(JSON.stringify(fake.requests)).not.toContain(GITHUB_TOKEN);
  });
});

test("progress adds up to what was spent", async () => {
  await fakeProvider(() => ({ text: verdict("met"), input: 10_000, output: 1000 }));
  const onProgress = vi.fn();
  const { scorecard } = await run({ cases: someCases(4), judges: ["haiku"], onProgress });
  expect(onProgress).toHaveBeenLastCalledWith({
    total: 4,
    answered: 4,
    failed: 0,
    spent: expect.closeTo(0.006, 9),
    unpriced: 0,
  });
  expect(scorecard.judges[0].cost).toEqual({ total: 0.006, perThousand: 1.5 });
});
