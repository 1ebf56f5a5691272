import type { CaseInfo } from "../core/case.ts";
import { InputError } from "../core/errors.ts";
import { UNKNOWN_FAMILY } from "../core/family.ts";
import type { JudgeInfo } from "../core/results.ts";

export interface FamilyOptions {
  /** Families by the name of a worker, judge or model, where its name does not say or says wrongly. `unknown` clears one. */
  families?: Record<string, string>;
}

/** Applies the user's families. Those given directly come before the config's, and each must name something. */
export class FamilyOverrides {
  readonly #families: Map<string, string>;
  readonly #unused: Set<string>;

  constructor(configured: Record<string, string>, given: Record<string, string> = {}) {
    const fold = (text: string) => text.trim().toLowerCase();
    this.#families = new Map(
      [...Object.entries(configured), ...Object.entries(given)].map(([name, family]) => [fold(name), fold(family)]),
    );
    this.#unused = new Set(Object.keys(given).map(fold));
  }

  #lookUp(name = ""): string | undefined {
    this.#unused.delete(name.toLowerCase());
    return this.#families.get(name.toLowerCase());
  }

  applyToJudge(info: JudgeInfo, model: string | undefined): void {
    const [byName, byModel] = [this.#lookUp(info.name), this.#lookUp(model)];
    const family = byName ?? byModel ?? info.family;
    info.family = family === UNKNOWN_FAMILY ? null : family;
  }

  /** Call it after the judges. */
  applyToCases(cases: readonly CaseInfo[]): void {
    for (const info of this.#families.size > 0 ? cases : [])
      info.workerFamily = this.#lookUp(info.worker) ?? info.workerFamily;
    const [stray] = this.#unused;
    if (stray !== undefined) throw new InputError(`--family: no worker, judge or model is named "${stray}"`);
  }
}
