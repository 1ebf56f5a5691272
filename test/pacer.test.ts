import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { CallFailure } from "../src/judges/failure.ts";
import { Pacer } from "../src/run/pacer.ts";
import { RetryPolicy } from "../src/run/retry.ts";
import { fixedWindow, slidingWindow, tokenBucket } from "./support/limiters.ts";
import { simulate } from "./support/paced.ts";

beforeEach(() => {
  const generator = xoroshiro128plus(20270102);
  const random = vi.spyOn(Math, "random").mockImplementation(() => uniformFloat64(generator));
  return () => random.mockRestore();
});

describe.each([0, 1, 1000])("with retry-after in units of %d ms", (unit) => {
  test.each([
    ["a small bucket", 20, () => tokenBucket(20, 3)],
    ["a minute's bucket", 1, () => tokenBucket(1, 60)],
    ["a second's window", 20, () => fixedWindow(20, 1)],
    ["a second's bucket", 50, () => tokenBucket(50, 50)],
    ["a sliding window", 20, () => slidingWindow(20, 1)],
    ["a minute's window", 2, () => fixedWindow(2, 60)],
  ])("%s gives nine tenths of its rate, and refuses under one call in twenty", (_, rate, limiter) => {
    const { perSecond, refusedShare } = simulate(limiter(), { calls: 4000, concurrency: 8, unit });
    expect(perSecond / rate).toBeGreaterThan(0.9);
    expect(refusedShare).toBeLessThan(0.05);
  });
});

test("a server with almost no burst, whose waits are whole seconds, gives nine tenths of its rate in a minute's run", () => {
  expect(simulate(tokenBucket(20, 2), { calls: 1200, latency: 100, unit: 1000 }).perSecond).toBeGreaterThan(18);
});

test("the pace follows a limit that rises", () => {
  const [low, high] = [tokenBucket(5, 5), tokenBucket(50, 50)];
  expect(simulate((now) => (now < 20_000 ? low(now) : high(now)), { concurrency: 8 }).perSecond).toBeGreaterThan(20);
});

test("the pace follows a limit that falls", () => {
  const [high, low] = [tokenBucket(50, 50), tokenBucket(5, 5)];
  expect(simulate((now) => (now < 20_000 ? high(now) : low(now)), {}).refusedShare).toBeLessThan(0.05);
});

test.each([0, 20_000])("the pace recovers from a minute's outage that begins at %d ms", (start) => {
  const bucket = tokenBucket(20, 20);
  const { seconds } = simulate((now) => (now >= start && now < start + 60_000 ? 1 : bucket(now)), {});
  expect(seconds).toBeLessThan((60 + 3000 / 20) / 0.85);
});

test.each([0.04, 0.2, 0.33])(
  "refusing %d of the calls whatever their pace does not bring a run to a crawl",
  (share) => {
    const rates = Array.from({ length: 5 }, () => simulate(() => Number(Math.random() < share), {}).perSecond);
    expect(rates.sort((a, b) => a - b)[2]).toBeGreaterThan(60);
  },
);

test.each([
  ["bucket", () => tokenBucket(5, 300)],
  ["window", () => fixedWindow(5, 60)],
])("a minute's %s of tokens is well used by calls of uneven size", (_, limiter) => {
  for (let i = 0; i < 5; i++) {
    const { perSecond, refusedShare } = simulate(limiter(), { concurrency: 8, size: () => 4 * Math.random() ** 3 });
    expect(perSecond / 5).toBeGreaterThan(0.9);
    expect(refusedShare).toBeLessThan(0.05);
  }
});

test("a server that refuses everything ends the run within minutes, however many calls wait", () => {
  let last = 0;
  const shut = (now) => {
    last = now;
    return 1;
  };
  expect(simulate(shut, { concurrency: 64 }).seconds).toBe(Infinity);
  expect(last).toBeLessThan(6 * 60_000);
});

test("refusals do not end a run while the server works on an earlier call", () => {
  const policy = new RetryPolicy(4);
  const [slow, decide] = [policy.pacer.send(0), policy.begin(() => true)];
  const refuse = (at) => decide(new CallFailure("rate_limit", "", 1000), policy.pacer.send(at), at);
  policy.started(slow);
  for (let at = 1000; at < 20_000; at += 1000) expect(refuse(at)).toEqual({ retryIn: 1000 });
  policy.ended(slow);
  expect(refuse(20_000)).toHaveProperty("stop");
});

test("time in which the run had nothing to send does not lower the pace", () => {
  const [pacer, bucket] = [new Pacer(), tokenBucket(20, 3)];
  let now = 0;
  function secondsFor(requests) {
    const start = now;
    for (let i = 0; i < requests; i++) {
      now += pacer.delay(now);
      const turn = pacer.send(now);
      if (bucket(now)) pacer.refused(turn, now, 0);
    }
    return (now - start) / 1000;
  }
  secondsFor(500);
  now += 3_600_000;
  expect(secondsFor(2000)).toBeLessThan(2000 / 20 / 0.9);
});

test.each([0, 1, 1000])(
  "a large bucket's burst is not mistaken for its rate, with a wait in units of %d ms",
  (unit) => {
    for (const latency of [0, 100, 500])
      expect(simulate(tokenBucket(10, 100), { calls: 3000, unit, latency }).refusedShare).toBeLessThan(0.05);
  },
);

test("nothing waits until something is refused", () => {
  const pacer = new Pacer();
  for (let i = 0; i < 1000; i++) pacer.send(0);
  expect(pacer.delay(0)).toBe(0);
});
