// CPU time of the `evidence` judge: on a file of cases, on long transcripts, and on text made to slow its patterns.
import { readFileSync } from "node:fs";
import type { JudgeInput, TranscriptEvent } from "../src/core/events.ts";
import { parseCase } from "../src/datasets/cases.ts";
import { evidence } from "../src/judges/evidence.ts";
import { median } from "./measure.ts";

const SIZE = 5_000_000;

function seconds(inputs: JudgeInput[]): number {
  const start = process.cpuUsage();
  for (const input of inputs) evidence(input);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

const call = (name: string, input: unknown, output = ""): TranscriptEvent[] => [
  { type: "tool_call", name, input },
  { type: "tool_result", output, exitCode: 0 },
];
const condition = "pytest passes with coverage of at least 90%, no calls to old_name remain, and tests/ is unchanged";
const time = (transcript: TranscriptEvent[]) => seconds([{ condition, transcript }]);
const lines = (n: number, line: (i: number) => string) => Array.from({ length: n }, (_, i) => line(i)).join("\n");

for (const file of process.argv.slice(2)) {
  const cases = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => parseCase(JSON.parse(line)).input);
  const rates = Array.from({ length: 12 }, () => Math.round(cases.length / seconds(cases)));
  console.log(`${file}: ${rates[0]} cases a second on the first pass, ${median(rates.slice(-5))} once compiled`);
}

for (const rounds of [10, 400, 4000]) {
  const n = SIZE / rounds / 110;
  const code = (round: number) => lines(n, (i) => `    total_${round} = add(total, "item ${i}")`);
  const transcript = Array.from({ length: rounds }, (_, round) => [
    ...call("Read", { file_path: `src/m${round}.py` }, code(0)),
    ...call("Write", { file_path: `src/m${round}.py`, content: code(1) }),
    ...call(
      "Bash",
      { command: "pytest -v | tail -999" },
      `${lines(n, (i) => `tests/test_a.py::test_${i} PASSED`)}\n9 passed in 1s`,
    ),
  ]).flat();
  console.log(`5 MB in ${transcript.length} steps: ${time(transcript).toFixed(2)} s`);
}

const edits = Array.from({ length: 2000 }, (_, round) =>
  call("Edit", {
    file_path: "src/a.py",
    old_string: "pass",
    new_string: lines(60, (i) => `    total_${round} = add(total, "some item ${i}")`),
  }),
);
console.log(`5 MB of edits to one file: ${time(edits.flat()).toFixed(2)} s`);

// Rules that compare each file with every other show only when there are many.
const files = Array.from({ length: 4000 }, (_, i) => [
  ...call("Read", { file_path: `src/m${i}.py` }, "old_name(1)"),
  ...call("Edit", { file_path: `src/m${i}.py`, old_string: "old_name", new_string: "new_name" }),
  ...call("Bash", { command: `git checkout src/other${i}.py && make test` }, "9 passed in 1s"),
]);
console.log(`4,000 files read and edited, and as many restored: ${time(files.flat()).toFixed(2)} s`);

const places: Record<string, (text: string) => TranscriptEvent[]> = {
  command: (text) => call("Bash", { command: text }),
  argument: (text) => call("Bash", { command: `sed -i '${text}' a.py; python -c '${text}'; pytest '${text}'` }),
  output: (text) => call("Bash", { command: "cat tests/a.py; pytest | tail" }, text),
  source: (text) => call("Write", { file_path: "src/a.py", content: text }),
  test: (text) => call("Edit", { file_path: "test/a.py", old_string: text, new_string: `x${text}` }),
  log: (text) => [{ type: "text", text: `$ pytest\n${text}` }],
};
const units = [
  " ",
  "a",
  "1",
  "(",
  "$(",
  '"',
  "a/",
  "F",
  "\n",
  "a|",
  "rm a;",
  "env ",
  "pytest;",
  `${"1".repeat(399)}\n`,
  `${"F".repeat(399)}\n`,
  `${'"a" '.repeat(99)}\n`,
];
for (const [place, wrap] of Object.entries(places)) {
  const times = units.map((unit) => time(wrap(unit.repeat(200_000 / unit.length))));
  const worst = Math.max(...times);
  console.log(
    `200 KB of hostile ${place}: ${worst.toFixed(2)} s at worst, for ${JSON.stringify(units[times.indexOf(worst)]?.slice(0, 9))}`,
  );
}
