// crossjudge beside a bare SDK loop, on a loopback fake that answers at once. Usage: npm run bench -- [CASES] [ROUNDS]
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { maskSecrets } from "../src/transcripts/mask.ts";
import { sourceText, writeCases } from "./cases.ts";
import { CLI, local, type Measurement, measure, median } from "./measure.ts";

const [count = 10_000, rounds = 3] = process.argv.slice(2).map(Number);
const CONCURRENCY = "32";

const content = JSON.stringify({
  reason: "A fixed answer from a fake server, about as long as a real judge's reason would be.",
  status: "met",
});
const completion = JSON.stringify({
  model: "fake",
  choices: [{ finish_reason: "stop", message: { role: "assistant", content } }],
  usage: { prompt_tokens: 2600, completion_tokens: 40 },
});

let requests = 0;
const server = createServer((request, response) => {
  requests++;
  request.resume().on("end", () => response.setHeader("content-type", "application/json").end(completion));
});
await once(server.listen(0, "127.0.0.1"), "listening");
const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;

const folder = mkdtempSync(join(tmpdir(), "crossjudge-bench-"));
const cases = join(folder, "cases.jsonl");
writeCases(cases, count);

const options = JSON.stringify({
  data: [cases],
  judges: ["chat:fake"],
  baseUrl: url,
  concurrency: Number(CONCURRENCY),
});
const programs = {
  "bare script": [local("bare.mjs"), cases, url, CONCURRENCY],
  CLI: [CLI, "run", cases, "-j", "chat:fake", "--base-url", url, "--concurrency", CONCURRENCY],
  library: [
    "--input-type=module",
    "-e",
    `await (await import("${new URL("../dist/index.js", import.meta.url)}")).run(${options})`,
  ],
};

const runs: (Measurement & { program: string; state: string })[] = [];
for (let round = 0; round < rounds; round++) {
  for (const [program, args] of Object.entries(programs)) {
    const cwd = mkdtempSync(join(folder, "run-"));
    for (const state of ["cold", "stored", "stored"]) {
      requests = 0;
      runs.push({ program, state, ...(await measure(args, cwd)) });
      if (requests !== (state === "cold" ? count : 0))
        throw new Error(`${program} made ${requests} calls when ${state}`);
    }
  }
}

console.log(
  `${count} cases, median of ${rounds} rounds. Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`,
);
const middle = (program: string, state: string, field: keyof Measurement) =>
  median(runs.filter((run) => run.program === program && run.state === state).map((run) => run[field]));
console.table(
  ["cold", "stored"].flatMap((state) =>
    Object.keys(programs).map((program) => {
      const figure = (field: keyof Measurement) =>
        `${middle(program, state, field).toFixed(2)} (${(middle(program, state, field) / middle("bare script", state, field)).toFixed(2)}x)`;
      return {
        state,
        program,
        "wall s": figure("seconds"),
        "CPU s": figure("cpu"),
        "peak MB": Math.round(middle(program, state, "megabytes")),
      };
    }),
  ),
);

const starts: [number[], number[]] = [[], []];
for (let round = 0; round < 40; round++) {
  starts[0].push((await measure([local("usage.cjs")], folder)).seconds * 1000);
  starts[1].push((await measure([CLI, "--help"], folder)).seconds * 1000);
}
const [node, help] = [median(starts[0]), median(starts[1])];
console.log(`--help: ${help.toFixed(1)} ms, ${(help / node).toFixed(2)}x a bare node start (${node.toFixed(1)} ms)`);

const pieces = sourceText().match(/.{1,1000}/gs) ?? [];
const maskingStarted = performance.now();
for (let round = 0; round < 20; round++) pieces.forEach(maskSecrets);
console.log(`masking: ${((performance.now() - maskingStarted) / 20 / (pieces.length / 1000)).toFixed(1)} ms per MB`);

server.close();
rmSync(folder, { recursive: true });
