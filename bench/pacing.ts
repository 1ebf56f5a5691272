// The pacer against many kinds of limit, on a simulated clock. Usage: npx tsx bench/pacing.ts [SEED]
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { groupBy } from "../src/core/lists.ts";
import * as limit from "../test/support/limiters.ts";
import { type Setup, simulate } from "../test/support/paced.ts";

const seed = Number(process.argv[2] ?? 20270102);
const drawFrom = (start: number) => {
  const generator = xoroshiro128plus(start);
  return () => uniformFloat64(generator);
};
// The setups have their own generator, so that a change to the pacer leaves them the same.
const draw = drawFrom(seed);
Math.random = drawFrom(seed + 1);
const between = (least: number, most: number) => least * (most / least) ** draw();
const oneOf = (...values: number[]) => values[Math.floor(draw() * values.length)] as number;
/** Log-normal with a mean of 1, so that one call in twenty is three times the mean. */
const tokens = () =>
  Math.min(12, Math.exp(Math.sqrt(-2 * Math.log(1 - Math.random())) * Math.cos(2 * Math.PI * Math.random()) - 0.5));

interface Server {
  server: string;
  /** How many seconds of its rate it has given, on average, beyond the time that has passed. */
  ahead: number;
  make(rate: number): limit.Limiter;
  size?(): number;
}
type Run = Server & Required<Omit<Setup, "size">> & { rate: number };

const GRID: Server[] = [
  { server: "bucket of 0.2 s", ahead: 0.2, make: (rate) => limit.tokenBucket(rate, rate / 5) },
  { server: "bucket of 1 s", ahead: 1, make: (rate) => limit.tokenBucket(rate, rate) },
  { server: "bucket of 10 s", ahead: 10, make: (rate) => limit.tokenBucket(rate, rate * 10) },
  { server: "window of 1 s", ahead: 0.5, make: (rate) => limit.fixedWindow(rate, 1) },
  { server: "sliding window of 1 s", ahead: 0.5, make: (rate) => limit.slidingWindow(rate, 1) },
];

const DRAWN: Server[] = [
  { server: "bucket of 3 s", ahead: 3, make: (rate) => limit.tokenBucket(rate, rate * 3) },
  { server: "bucket of 60 s", ahead: 60, make: (rate) => limit.tokenBucket(rate, rate * 60) },
  { server: "bucket topped up each second", ahead: 5, make: (rate) => limit.steppedBucket(rate, rate * 5) },
  { server: "window of 30 s", ahead: 15, make: (rate) => limit.fixedWindow(rate, 30) },
  { server: "sliding window of 20 s", ahead: 10, make: (rate) => limit.slidingWindow(rate, 20) },
  { server: "weighted window of 60 s", ahead: 0, make: (rate) => limit.weightedWindow(rate, 60) },
  { server: "sliding window that counts refusals", ahead: 30, make: (rate) => limit.strictWindow(rate, 60) },
  { server: "tokens, bucket of 30 s", ahead: 30, make: (rate) => limit.tokenBucket(rate, rate * 30), size: tokens },
  { server: "tokens, window of 60 s", ahead: 30, make: (rate) => limit.fixedWindow(rate, 60), size: tokens },
  {
    server: "a limit for the second and one for the minute",
    ahead: 30,
    make(rate) {
      const [second, minute] = [limit.fixedWindow(rate * 3, 1), limit.fixedWindow(rate, 60)];
      return (now) => second(now) || minute(now);
    },
  },
];
const SLOTS: Server = { server: "4 calls at once", ahead: 0, make: (rate) => limit.slots(4, 4000 / rate) };

const meetsLimit = ({ concurrency, rate, latency, calls, ahead }: Run) =>
  concurrency * 1000 > 1.3 * rate * latency && calls > 2 * rate * ahead;

function* grid(): Generator<Run> {
  for (const server of GRID)
    for (const rate of [10, 50, 200])
      for (const calls of [500, 1500, 5000])
        for (const concurrency of [8, 32])
          for (const latency of [0, 100, 500])
            for (const unit of [0, 1, 1000]) yield { ...server, rate, calls, concurrency, latency, unit, roundTrip: 5 };
}

function drawn(server: Server): Run {
  const rate = Math.round(between(1, 100));
  const sizes = { calls: oneOf(500, 1500, 5000), concurrency: oneOf(8, 16, 32) };
  const latency = server === SLOTS ? 4000 / rate : between(100, 5000);
  const run = { ...server, ...sizes, rate, latency, roundTrip: between(10, 200), unit: oneOf(0, 1, 1000) };
  // With a large burst, the calls in flight must also be enough to use it up.
  const unlimited = (run.calls * (latency + run.roundTrip)) / run.concurrency / 1000;
  return meetsLimit(run) && 1.3 * unlimited < run.calls / rate - run.ahead ? run : drawn(server);
}

function play(run: Run) {
  const { calls, concurrency, rate, ahead } = run;
  const { seconds, refusedShare } = simulate(run.make(rate), run);
  const used = calls / (rate * (ahead + seconds));
  // The first calls all leave before any reply can come.
  const fresh = run.make(rate);
  const forced = Array.from({ length: concurrency }, () => fresh(0)).filter(Boolean).length;
  return { ...run, used, refusedShare, isPossible: forced / (calls + forced) < 0.05 };
}

const percent = (share = 0) => `${(share * 100).toFixed(1)}%`;
const middleAndWorst = (worstFirst: number[]) =>
  `${percent(worstFirst[worstFirst.length >> 1])}, ${percent(worstFirst[0])}`;

function report(title: string, setups: Run[]): void {
  const runs = setups.map(play);
  console.log(`${title}. Shares are the median and the worst.`);
  const parts = [
    ...groupBy(runs, ({ server }) => server),
    ...groupBy(
      runs.toSorted((a, b) => a.calls - b.calls),
      ({ calls }) => `${calls} calls`,
    ),
  ];
  const rows = parts.map(([name, some]) => ({
    name,
    runs: some.length,
    "on target": some.filter(({ used, refusedShare }) => used >= 0.9 && refusedShare < 0.05).length,
    "lost in the first burst": some.filter(({ isPossible }) => !isPossible).length,
    "of the rate": middleAndWorst(some.map(({ used }) => used).sort((a, b) => a - b)),
    refused: middleAndWorst(some.map(({ refusedShare }) => refusedShare).sort((a, b) => b - a)),
  }));
  console.table(rows);
}

const sixty = (server: Server) => Array.from({ length: 60 }, () => drawn(server));
report("A grid of limits on a second's scale", [...grid()].filter(meetsLimit));
report("Drawn setups", DRAWN.flatMap(sixty));
report("A limit on calls at once", sixty(SLOTS));

console.log(
  "Refusals at random, at concurrency 32 and 50 ms a call. Calls a second are the median and the worst of 21 runs.",
);
console.table(
  [0, 0.04, 0.1, 1 / 3, 0.5].map((share) => {
    const [without, withWait] = [0, 1000].map((unit) => {
      const runs = Array.from({ length: 21 }, () => simulate(() => Number(Math.random() < share), { unit }).perSecond);
      runs.sort((a, b) => a - b);
      return [runs[10], runs[0]].map((perSecond) => perSecond?.toFixed(0)).join(", ");
    });
    return { refused: percent(share), "no retry-after": without, "retry-after: 1": withWait };
  }),
);
