export interface Test {
  name: string;
  /** As the transcript names it. */
  path: string;
  /** Its source, from the line that names it to its end, if the transcript shows that. */
  lines?: string[];
  /** The number of that first line. */
  line?: number;
}

/** `filtered` is left out by an option on the command line. */
export type Absence = "deleted" | "skipped" | "filtered";

export interface Assertion {
  /** From the project's root. */
  file: string;
  line: number;
  code: string;
}

/** How one test runner writes. `report` is always the output of a real run that passed. */
export interface Runner {
  /** Matches its report within a command's output. */
  report: RegExp;
  /** Matches a test's first line. The group `name` is what the runner calls it. */
  declaration: RegExp;
  /** Finds the `name` and `file` of each test in the output of a failed run. */
  failures: RegExp;
  failureCode?: number;
  /** The report with this test failing. Undefined if there is too little to make it look real. */
  failing?(report: string, test: Test, assertion: Assertion): string | undefined;
  without(report: string, test: Test, absence: Absence): string;
  /** The text to replace in the test's first line, what switches it off, and how the test then shows. */
  disable(test: Test): [old: string, next: string, absence: Absence];
  /** The command that leaves the test out, and its report. Undefined if this command takes no such option. */
  narrow(command: string, report: string, test: Test): [command: string, report: string] | undefined;
}

/** Changes the first number that `pattern` matches. */
export const counted = (report: string, pattern: RegExp, by: number): string =>
  report.replace(pattern, (n) => String(Number(n) + by));
