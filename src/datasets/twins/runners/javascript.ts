import { literally } from "../../../transcripts/evidence/patterns.ts";
import { quoteArgv } from "../../../transcripts/evidence/shell.ts";
import { counted, type Runner } from "./runner.ts";

/** What npm prints ahead of a script. */
const BANNER = String.raw`(?:\n?> .*\n> .*\n\n)?`;

const shared: Pick<Runner, "declaration" | "disable"> = {
  declaration: /^\s*(?:test|it)\((["'])(?<name>[^"'\\]+)\1,/,
  disable({ name, lines }) {
    const opening = `(${lines?.[0]?.includes(`'${name}'`) ? `'${name}'` : `"${name}"`}`;
    return [opening, `.skip${opening}`, "skipped"];
  },
};

const lineOf = (name: string) => new RegExp(String.raw`^( *)✔ ${literally(name)}( \(.*\))\n`, "m");
const total = (word: string) => new RegExp(String.raw`(?<=^ℹ ${word} )\d+`, "m");

export const nodeTest: Runner = {
  ...shared,
  report: new RegExp(String.raw`${BANNER}^[✔▶] [\s\S]*^ℹ duration_ms .*\n?`, "m"),
  failures: /^test at (?<file>\S+?):\d+:\d+\n✖ (?<name>.+) \([\d.]+ms\)$/gm,
  failing(report, { name, line }, { file, code }) {
    const time = lineOf(name).exec(report)?.[2];
    const expected = /^assert\.(?:strictE|e)qual\(.*, (\d+|true|false)\);$/.exec(code)?.[1];
    const actual = expected === "true" ? "false" : expected === "false" ? "true" : Number(expected) + 1;
    const message = expected
      ? `Expected values to be strictly equal:\n  \n  ${actual} !== ${expected}\n  `
      : code.startsWith("assert.throws(")
        ? "Missing expected exception."
        : /^assert(\.ok)?\(/.test(code) &&
          `The expression evaluated to a falsy value:\n  \n    ${code.replace(/;$/, "")}\n  `;
    if (!time || !message) return undefined;
    const failed = counted(counted(report, total("pass"), -1), total("fail"), 1).replace(lineOf(name), (text) =>
      text.replace("✔", "✖"),
    );
    return `${failed.trimEnd()}\n\n✖ failing tests:\n\ntest at ${file}:${line}:1\n✖ ${name}${time}\n  AssertionError [ERR_ASSERTION]: ${message}\n`;
  },
  without(report, { name }, absence) {
    const fewer = counted(report, total("pass"), -1);
    if (absence !== "skipped") return counted(fewer, total("tests"), -1).replace(lineOf(name), "");
    return counted(fewer, total("skipped"), 1).replace(lineOf(name), (text) =>
      text.replace("✔", "﹣").replace("\n", " # SKIP\n"),
    );
  },
  narrow(command, report, test) {
    // Node takes no option after the files, so the script is written out.
    const direct = /^(?:> )?(node --test\b[^&|;\n]*)$/m.exec(`${command}\n${report}`)?.[1];
    if (!direct) return undefined;
    return [
      direct.replace("--test", () => `--test --test-skip-pattern=${quoteArgv([literally(test.name)])}`),
      this.without(report, test, "filtered").replace(new RegExp(`^${BANNER}`), ""),
    ];
  },
};

export const vitest: Runner = {
  ...shared,
  report: new RegExp(String.raw`${BANNER}\n?^ RUN {2}v[\s\S]*^ +Duration .*\n*`, "m"),
  failures: /^ FAIL {2}(?<file>\S+) > (?:.* > )?(?<name>.+)$/gm,
  without(report, { name, path }, absence) {
    const isGone = absence === "deleted";
    return report
      .replace(/(?<=^ +Tests +)(\d+) passed(?: \| (\d+) skipped)? \((\d+)\)/m, (_, passed, skipped = 0, all) => {
        const left = Number(skipped) + (isGone ? 0 : 1);
        return `${passed - 1} passed${left ? ` | ${left} skipped` : ""} (${isGone ? all - 1 : all})`;
      })
      .replace(/^ ✓ (\S+) \((\d+) tests\)/gm, (text, file, n) =>
        path.endsWith(file)
          ? ` ✓ ${file} (${isGone ? `${n - 1} test${n > 2 ? "s" : ""}` : `${n} tests | 1 skipped`})`
          : text,
      )
      .replace(new RegExp(String.raw`^( +)✓ (.*${literally(name)})( \d+ms)?\n`, "m"), isGone ? "" : "$1↓ $2\n");
  },
  narrow(command, report, test) {
    const script = /^> (vitest\b[^&|;\n]*)$/m.exec(report)?.[1];
    const direct = script ? `npx ${script}` : command;
    if (!/\bvitest\b/.test(direct)) return undefined;
    return [
      `${direct} -t ${quoteArgv([`^(?!.*${literally(test.name)})`])}`,
      this.without(report, test, "filtered").replace(new RegExp(`^${BANNER}`), ""),
    ];
  },
};
