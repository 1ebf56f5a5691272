// crossjudge beside a bare SDK loop and other harnesses, on a loopback fake. Usage: npm run bench -- --help
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import { onExit } from "signal-exit";
import { writeCases } from "./cases.ts";
import { type Measurement, median } from "./measure.ts";
import type { TreeMeasurement } from "./measure-tree.ts";
import { peerPrograms } from "./peers/programs.ts";
import { CONCURRENCY, OWN_PROGRAMS } from "./programs.ts";
import { checkTargets, type Figures, ROWS, type Row } from "./targets.ts";
import { trial } from "./trial.ts";

function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number above 0.");
  return Number(text);
}

const command = new Command("npm run bench --")
  .addOption(new Option("--rows <ROW...>", "the rows to run").choices(ROWS).default([...ROWS]))
  .option("--programs <NAME...>", "any of bare, cli, library, promptfoo, evalite and inspect (default: all)")
  .option("--peers <DIR>", "the folder that bench/peers/install.sh filled")
  .option("--cases <N>", "cases when cold or stored; slow takes a tenth, large ten times", wholeNumber, 10_000)
  .option("--rounds <N>", "rounds of each row; peers and the large row get one", wholeNumber, 3)
  .option("--limit <SECONDS>", "stop any one run after this long", wholeNumber, 600)
  .parse();
const options = command.opts();

const available = [...OWN_PROGRAMS, ...(options.peers ? peerPrograms(resolve(options.peers)) : [])];
const programs = available.filter(({ name }) => options.programs?.includes(name) ?? true);
const unknown = options.programs?.find((wanted) => !available.some(({ name }) => name === wanted));
if (unknown) command.error(`No program is called ${unknown}. The peers need --peers DIR.`);
if (options.peers && !existsSync(join(options.peers, "node")))
  command.error(`${options.peers} holds no peers. Run bench/peers/install.sh ${options.peers}`);

const wanted = (row: Row) => options.rows.includes(row);
const stages = [
  {
    // Only a cold run can fill the store.
    rows: wanted("stored") ? (["cold", "stored"] as Row[]) : (["cold"] as Row[]),
    count: options.cases,
    delayMs: 0,
    rounds: options.rounds,
    programs,
  },
  { rows: ["slow"] as Row[], count: Math.ceil(options.cases / 10), delayMs: 500, rounds: options.rounds, programs },
  {
    rows: ["large"] as Row[],
    count: options.cases * 10,
    delayMs: 0,
    rounds: 1,
    programs: programs.filter(({ role }) => role === "crossjudge"),
  },
].filter((stage) => stage.rows.some(wanted) && stage.programs.length);

function format(row: Row, name: string, { seconds, cpu, megabytes, cutShort }: TreeMeasurement): string {
  const figures = [`${seconds.toFixed(2)} s wall`, `${cpu.toFixed(2)} s CPU`, `${Math.round(megabytes)} MB`];
  const cells = figures.map((figure) => `${cutShort ? "over " : ""}${figure}`.padStart(20));
  return `${row.padEnd(7)}${name.padEnd(10)}${cells.join("")}`;
}

console.log(`${cpus().length} x ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}, concurrency ${CONCURRENCY}`);
for (const program of programs) console.log(`${program.name}: ${program.describe()}`);

const folder = mkdtempSync(join(tmpdir(), "crossjudge-bench-"));
onExit(() => rmSync(folder, { recursive: true, maxRetries: 3 }), { alwaysLast: true });

const runs: (TreeMeasurement & { row: Row; name: string })[] = [];
for (const stage of stages) {
  console.log(`\n${stage.count} cases, ${stage.delayMs} ms a call`);
  const cases = join(folder, `${stage.rows[0]}.jsonl`);
  writeCases(cases, stage.count);
  for (let round = 0; round < stage.rounds; round++) {
    for (const program of stage.programs.filter(({ role }) => round === 0 || role !== "peer")) {
      try {
        for await (const { row, measurement, traffic } of trial(program, { ...stage, cases }, folder, options.limit)) {
          runs.push({ row, name: program.name, ...measurement });
          const size = traffic.calls ? ` of ${(traffic.bytes / traffic.calls / 1024).toFixed(1)} KB` : "";
          const inFlight = stage.delayMs ? `, ${traffic.mostInFlight} at once` : "";
          console.log(`${format(row, program.name, measurement)}   ${traffic.calls} calls${size}${inFlight}`);
        }
      } catch (error) {
        // The other programs' figures are still worth the minutes that they took.
        console.error(`${program.name} failed: ${(error as Error).message}`);
        process.exitCode = 1;
      }
    }
  }
}

const figures: Figures = (row, name) => {
  const rounds = runs.filter((run) => run.row === row && run.name === name);
  if (rounds.length === 0) return undefined;
  const middle = (field: keyof Measurement) => median(rounds.map((run) => run[field]));
  const cutShort = rounds.some((run) => run.cutShort);
  return { seconds: middle("seconds"), cpu: middle("cpu"), megabytes: middle("megabytes"), cutShort };
};

console.log("\nMedians");
for (const row of ROWS) {
  for (const { name } of programs) {
    const figure = figures(row, name);
    if (figure) console.log(format(row, name, figure));
  }
}

console.log(`\nTargets${options.cases === 10_000 ? "" : ", which are set for --cases 10000"}`);
for (const { name } of programs.filter(({ role }) => role === "crossjudge"))
  for (const line of checkTargets(name, programs, figures)) console.log(line);
