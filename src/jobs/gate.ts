import { InputError } from "../core/errors.ts";
import { type GroupedCase, type JudgeResults, keepCases, type Results } from "../core/results.ts";
import { selector } from "../datasets/select.ts";
import type { JudgeSpec } from "../judges/resolve.ts";
import { prepareBaseline, saveBaseline } from "../report/baseline.ts";
import { prepareFolder, writeReports } from "../report/folder.ts";
import { gateMarkdown } from "../report/gate-markdown.ts";
import { notePoints } from "../report/headline.ts";
import { verdictsCsv } from "../report/verdicts-csv.ts";
import { collectResults } from "../run/collect.ts";
import { type Execution, execute, sendAll } from "../run/execute.ts";
import { type CallForecast, forecast } from "../run/forecast.ts";
import type { Plan } from "../run/plan.ts";
import { decideGate } from "../score/gate/decide.ts";
import type { GateReport, GateRules } from "../score/gate/types.ts";
import { makeScorecard } from "../score/scorecard.ts";
import { checkLimits } from "./options.ts";
import { makePages, PAGES, type PageOptions, plannedOrigin } from "./pages.ts";
import { type PlanOptions, windUp, withPlan } from "./planned.ts";
import type { Workspace } from "./workspace.ts";

const DEFAULT_REPEATS = 3;
const FILES = ["gate.json", "gate.md", "junit.xml", "verdicts.csv", ...PAGES];

export interface BaselineOptions extends Omit<PlanOptions, "judges"> {
  /** As after `-j`, or as settings. */
  candidate: JudgeSpec;
  /** Saves the candidate's verdicts on every labelled case here, without their reasons. */
  writeBaseline: string;
}

export interface GateOptions extends Omit<BaselineOptions, "writeBaseline">, Omit<GateRules, "required">, PageOptions {
  baseline: JudgeSpec;
  writeBaseline?: string;
  /** Filters as in `only`. The candidate must get each matching case right in every repeat. */
  mustPass?: readonly string[];
  /** Lets an inconclusive result through, unless verdicts are missing. */
  allowInconclusive?: boolean;
  /** The folder for the reports, or false to write none. Default `reports/gate`. */
  out?: string | false;
}

export interface BaselineResult {
  /** Whether the baseline was written. It is not while verdicts are missing, or unless the gate is `ok`. */
  wroteBaseline: boolean;
  execution: Execution;
  warnings: string[];
}

export interface GateOutcome extends BaselineResult {
  report: GateReport;
  /** Whether CI should go on: a pass, or an inconclusive result that is allowed. */
  ok: boolean;
  /** What a reader must know of the two judges. */
  notes: string[];
  out: string | null;
}

const nameOf = (spec: JudgeSpec) => (typeof spec === "string" ? spec : (spec.name ?? spec.use));

/** The cases that a gate must not miss. They take part whatever `only` and `sample` say. */
const requiredPositions = (cases: readonly GroupedCase[], filters: readonly string[] = []): number[] =>
  filters.flatMap((filter) => selector({ only: [filter] }, "--must-pass")(cases));

/** Each side is planned under its role's name, since both may be the same judge. */
function withSides<T>(
  options: Omit<BaselineOptions, "writeBaseline"> &
    Partial<Pick<GateOptions, "baseline" | "writeBaseline" | "mustPass">>,
  use: (plan: Plan, workspace: Workspace) => Promise<T>,
): Promise<T> {
  const sides = (["baseline", "candidate"] as const).flatMap((role) =>
    options[role] ? { role, spec: options[role] } : [],
  );
  const judges = sides.map(({ role, spec }) => ({ ...(typeof spec === "string" ? { use: spec } : spec), name: role }));
  return withPlan(
    { ...options, judges, repeats: options.repeats ?? DEFAULT_REPEATS },
    (plan, workspace) => {
      if (options.writeBaseline && options.sample)
        throw new InputError("A baseline must be complete. Leave out --sample.");
      for (const { role, spec } of sides) {
        const names = workspace.judges.flatMap(({ info }) =>
          info.name.startsWith(`${role}#`) ? info.name.slice(role.length + 1) : [],
        );
        if (names.length > 0)
          throw new InputError(
            `${nameOf(spec)} holds several judges (${names.join(", ")}). Pick one: --${role} '${nameOf(spec)}#${names[0]}'`,
          );
      }
      if (plan.cases.length === 0) throw new InputError("The gate needs labelled cases, and none has a label.");
      return use(plan, workspace);
    },
    (cases, selected) => {
      const chosen = new Set([...selected, ...requiredPositions(cases, options.mustPass)]);
      return cases.flatMap(({ label }, position) => (label && chosen.has(position) ? position : []));
    },
  );
}

function candidateOnly({ cases, judges }: Results, spec: JudgeSpec): Results {
  return { cases, judges: judges.slice(-1).map((judge) => ({ ...judge, name: nameOf(spec) })) };
}

/** Whether the candidate is as good as the baseline. It judges only as many cases as it takes to tell. */
export async function gate(options: GateOptions): Promise<GateOutcome> {
  checkLimits(options.limits);
  return withSides(options, async (plan, workspace) => {
    const { writeBaseline: baselineFile, out } = options;
    const required = new Set(
      requiredPositions(plan.cases, options.mustPass).map((position) => plan.cases[position]?.id ?? ""),
    );
    if (baselineFile) prepareBaseline(baselineFile, workspace.inputs);
    const folder =
      out === false
        ? null
        : await prepareFolder({ chosen: out, defaults: ["gate", "gate-again"], files: FILES }, workspace.inputs);

    // Stopping early only pays while there are calls to save. In batches, each look could take a day.
    const earlyStop = options.earlyStop !== false && !options.batch && !baselineFile && plan.pending.length > 0;
    const judged = new Set<number>();
    const { execution, value: report } = await execute(plan, workspace, options, async (send, stopped) => {
      const decided = await decideGate(
        plan.cases,
        async (indices) => {
          for (const index of indices) judged.add(index);
          const wanted = new Set(indices.map((index) => plan.cases[index]?.caseHash));
          await send(plan.pending.filter(({ caseHash }) => wanted.has(caseHash)));
          const sides = collectResults(plan, stopped()).judges;
          return [options.baseline, options.candidate].map((spec, i) => ({ ...sides[i], name: nameOf(spec) })) as [
            JudgeResults,
            JudgeResults,
          ];
        },
        { ...options, required, earlyStop },
      );
      if (baselineFile && decided.result !== "fail") await send(plan.pending);
      return decided;
    });

    const results = collectResults(plan, execution.stopped);
    const ok =
      report.result === "pass" ||
      (report.result === "inconclusive" && options.allowInconclusive === true && report.missing.count === 0);
    const seen = keepCases(results, judged);
    const figures = { scorecard: makeScorecard(seen), results: seen, gate: report };
    const notes = notePoints(figures.scorecard).map(({ text }) => text);
    if (folder !== null) {
      const { gateJunit } = await import("../report/junit.ts");
      await writeReports(folder, FILES, {
        ...(await makePages(figures, plannedOrigin(plan, workspace), options)).pages,
        "gate.json": [`${JSON.stringify(report, null, 2)}\n`],
        "gate.md": [gateMarkdown(report, notes)],
        "junit.xml": [gateJunit(report, ok)],
        "verdicts.csv": verdictsCsv(seen),
      });
    }
    const wroteBaseline =
      baselineFile && ok ? await saveBaseline(baselineFile, candidateOnly(results, options.candidate)) : false;
    return { report, ok, notes, out: folder, wroteBaseline, execution, warnings: windUp(plan, workspace, execution) };
  });
}

/** Judges every labelled case and saves the verdicts as a table, for later gates to use as their baseline. */
export function writeBaseline(options: BaselineOptions): Promise<BaselineResult> {
  return withSides(options, async (plan, workspace) => {
    prepareBaseline(options.writeBaseline, workspace.inputs);
    const { execution } = await execute(plan, workspace, options, sendAll(plan));
    const wroteBaseline = await saveBaseline(
      options.writeBaseline,
      candidateOnly(collectResults(plan), options.candidate),
    );
    return { wroteBaseline, execution, warnings: windUp(plan, workspace, execution) };
  });
}

/** The most calls that a gate can make, and about what they would cost. Sends and writes nothing. */
export function dryGate(options: Omit<GateOptions, "baseline"> & { baseline?: JudgeSpec }): Promise<CallForecast> {
  return withSides(options, async (plan) => forecast(plan, options.batch));
}
