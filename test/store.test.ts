import { spawnSync } from "node:child_process";
import { appendFileSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { run } from "../src/index.ts";
import { pruneStore, storeSummary } from "../src/jobs/store.ts";
import { AnswerBook } from "../src/run/answer-book.ts";
import { AnswerStore } from "../src/store/answers.ts";
import { fakeProvider } from "./support/fake-provider.ts";
import { cli, jsonl, load, ROOT, save, someCases, startCli } from "./support/helpers.ts";

const DAY = 86_400_000;
const answer = (key, more = {}) => ({
  v: 1,
  key,
  repeat: 1,
  judge: "a",
  caseHash: "",
  context: 1,
  at: Date.now(),
  seconds: 1,
  reply: { text: "é", ending: "done" },
  ...more,
});
const LOG = ".crossjudge/answers/one.jsonl";

test("prune removes only what is chosen, and by default no answer", async () => {
  const old = { at: Date.now() - 40 * DAY };
  save(LOG, `${jsonl([answer("1", old), answer("2"), answer("2")])}junk\n{"v":1,"ke${JSON.stringify(answer("3"))}`);
  save(".crossjudge/answers/two.jsonl", jsonl([answer("4", { judge: "b", ...old })]));
  const before = load(LOG);
  expect(await storeSummary()).toMatchObject({
    answers: 4,
    duplicates: 1,
    damaged: 2,
    judges: [{ answers: 3 }, { name: "b" }],
  });
  expect((await cli(["store"])).stdout).toMatch(/holds 4 answers.*\n.*1 duplicate and 2 damaged lines/);
  expect(JSON.parse((await cli(["store", "prune", "-j", "a", "--dry-run", "--json"])).stdout).kept).toBe(1);
  await expect(pruneStore({ judges: ["c"] })).rejects.toThrow("no answers of c. It has: a, b");
  await expect(pruneStore({ olderThan: Number.NaN })).rejects.toThrow("--older-than must be");
  expect(load(LOG)).toBe(before);

  expect(await pruneStore()).toEqual({ kept: 4, answers: 0, duplicates: 1, damaged: 2 });
  expect(statSync(LOG).mode & 0o077).toBe(0);
  expect(await pruneStore({ judges: ["b"], olderThan: 30 })).toEqual({
    kept: 3,
    answers: 1,
    duplicates: 0,
    damaged: 0,
  });
  expect(await pruneStore({ olderThan: 30 })).toMatchObject({ kept: 2, answers: 1 });
  expect(readdirSync(".crossjudge/answers")).toEqual(["one.jsonl"]);
  appendFileSync(LOG, '{"v":2}\n');
  await expect(pruneStore({ olderThan: 0 })).rejects.toThrow("newer crossjudge");
});

test("a default prune changes nothing that a run reads", async () => {
  const record = fc
    .tuple(fc.constantFrom("x", "y"), fc.constantFrom(1, 2), fc.constantFrom("done", "too_long"), fc.nat())
    .map(([key, context, ending, input]) =>
      answer(key, { context, reply: { text: "", ending, usage: { input, output: 0 } } }),
    );
  const read = () =>
    Promise.all(
      [[1], [2], [1, 2]].map(async (contexts) => {
        const book = new AnswerBook(new AnswerStore(), "one", (text) => text).load(contexts);
        return [book.usage("x", 1), book.usage("y", 1)];
      }),
    );
  const lines = fc.array(fc.oneof(record, record, record, fc.constantFrom({ v: 1, finished: true }, "junk")));
  await fc.assert(
    fc.asyncProperty(lines, async (records) => {
      save(LOG, jsonl(records));
      const before = await read();
      await pruneStore();
      expect(await read()).toEqual(before);
    }),
    { numRuns: 40 },
  );
});

test("two runs and repeated prunes in one folder lose no answer and mix no reports", async () => {
  const fake = await fakeProvider();
  const runs = [300, 200].map((n) => startCli(["run", save(`${n}.jsonl`, jsonl(someCases(n))), "-j", "gpt"]).done);
  let results = null;
  const ended = Promise.all(runs).then((all) => (results = all));
  const store = new AnswerStore();
  while (!results) {
    for (const setup of store.setups()) appendFileSync(store.path(setup), "junk\n");
    await pruneStore();
    await Promise.race([ended, new Promise((resolve) => setTimeout(resolve, 10))]);
  }
  expect(results.map(({ code }) => code)).toEqual([0, 0]);
  const { cases } = JSON.parse(load("reports/latest/scorecard.json"));
  expect(load("reports/latest/verdicts.csv").trim().split("\n")).toHaveLength(cases + 1);
  fake.requests.length = 0;
  await run({ cases: someCases(300), judges: ["gpt"] });
  expect(fake.requests).toEqual([]);
});

const hasMounts = spawnSync("unshare", ["-rm", "mount", "-t", "tmpfs", "none", "/mnt"]).status === 0;

test.skipIf(!hasMounts)("a full or read-only disk gives a clear error and damages nothing", async () => {
  const fake = await fakeProvider();
  save("c.jsonl", jsonl(someCases(100)));
  mkdirSync("disk");
  const script = `
    set -e; mount -t tmpfs -o size=3m none disk; cd disk
    cj() { name=$1; shift; "$NODE" "$CLI" run ../c.jsonl -j gpt "$@" >/dev/null 2>"../$name" || echo "exit $?" >>"../$name"; }
    leave() { rm -f filler; cat /dev/zero >filler 2>/dev/null || truncate -s "-$1" filler; }
    cj first --sample 5; cp -r reports ../before
    leave 12K; cj store
    leave 100K; cj reports; cp -r reports ../after
    rm filler; cj resumed
    mount -o remount,ro,bind "$PWD"; cj readonly; cj readonly-store --repeats 2 --out ../out`;
  const { execa } = await import("execa");
  await execa("unshare", ["-rm", "sh", "-c", script], {
    env: { NODE: process.execPath, CLI: join(ROOT, "dist/cli/main.cjs") },
  });

  expect(load("store")).toMatch(/^error: Cannot store answers in .crossjudge: ENOSPC.*\nexit 2/);
  expect(load("reports")).toMatch(/^error: Cannot write reports to reports.latest: ENOSPC.*\nexit 2/);
  expect(load("readonly")).toMatch(/^error: Cannot write reports.*EROFS.*\nexit 2/);
  expect(load("readonly-store")).toMatch(/^error: Cannot store answers.*EROFS.*\nexit 2/);
  const contents = (folder) => readdirSync(folder).map((name) => [name, load(join(folder, name))]);
  expect(contents("after/latest")).toEqual(contents("before/latest"));
  expect(load("resumed")).not.toMatch(/exit|request/);
  // Only the calls in flight when the disk filled are made twice.
  expect(fake.requests.length).toBeLessThanOrEqual(100 + 8);
});
