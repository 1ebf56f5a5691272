import { spawnSync } from "node:child_process";

const run = spawnSync("node", ["--test", "--experimental-test-coverage", "--test-reporter=tap", "test/"], { encoding: "utf8" });
console.log(run.stdout.match(/^(not ok .*|# (pass|fail|skipped) \d+)$/gm).join("\n"));
const rows = [...run.stdout.matchAll(/^# (\S+\.js) +\| +([\d.]+) \|.*\|(.*)$/gm)];
const short = rows.filter(([, , lines]) => Number(lines) < 100);
for (const [, file, lines, missed] of short) console.log(`${file}: ${lines}% of lines, missing${missed}`);
console.log(short.length > 0 ? "coverage: below 100%" : "coverage: 100% of lines");
process.exit(run.status || short.length > 0 ? 1 : 0);
