// A difference in differences within cases: a case's difficulty cancels between two judges, and a judge's leniency between two arms.
import { type Estimate, jackknifeError } from "./clusters.ts";
import { criticalValue, tCdf } from "./student.ts";

export const FEWEST_GROUPS_PER_ARM = 20;

export type Arm = "own" | "ref";

/** For each group: in the own arm and then the reference arm, the cases that only the judge accepts, that only the control accepts, and all. */
export class ArmSums {
  readonly groups: number;
  readonly sums: Float64Array;

  constructor(groups: number) {
    this.groups = groups;
    this.sums = new Float64Array(6 * groups);
  }

  /** `judge` and `control` are the shares of their repeats that accept the case. */
  add(group: number, arm: Arm, judge: number, control: number): void {
    const start = 6 * group + (arm === "own" ? 0 : 3);
    this.sums[start] = this.at(start) + judge * (1 - control);
    this.sums[start + 1] = this.at(start + 1) + (1 - judge) * control;
    this.sums[start + 2] = this.at(start + 2) + 1;
  }

  at(position: number): number {
    return this.sums[position] ?? 0;
  }

  size(group: number, arm: Arm): number {
    return this.at(6 * group + (arm === "own" ? 2 : 5));
  }
}

export type Direction = "blind_spot" | "harsher_on_own" | "not_detected" | "scale_dependent";

export interface BlindSpotTest {
  direction: Direction;
  logOdds: Estimate;
  additive: Estimate;
  /** The larger of the two scales' two-sided p-values. */
  p: number;
  neverDisagree: boolean;
}

function hasEnough(table: ArmSums): boolean {
  const groups = Array.from({ length: table.groups }, (_, group) => group);
  return (["own", "ref"] as const).every(
    (arm) => groups.filter((group) => table.size(group, arm) > 0).length >= FEWEST_GROUPS_PER_ARM,
  );
}

/**
 * One table for each control; the effect is their mean. Null if no control has enough groups in both arms.
 * Either scale alone raises false alarms when errors combine on the other, so a finding needs both.
 */
export function testBlindSpot(all: readonly ArmSums[]): BlindSpotTest | null {
  const tables = all.filter(hasEnough).map((table) => {
    const total = [0, 0, 0, 0, 0, 0];
    for (let i = 0; i < table.sums.length; i++) total[i % 6] = (total[i % 6] ?? 0) + table.at(i);
    return { table, total };
  });
  if (!tables[0]) return null;
  const groups = Array.from({ length: tables[0].table.groups }, (_, group) => group).filter((group) =>
    tables.some(({ table }) => table.size(group, "own") + table.size(group, "ref") > 0),
  );

  function measure(effectOfArm: (onlyJudge: number, onlyControl: number, cases: number) => number) {
    const without = (group: number) => {
      let sum = 0;
      for (const { table, total } of tables) {
        const left = (i: number) => (total[i] ?? 0) - (group < 0 ? 0 : table.at(6 * group + i));
        sum += effectOfArm(left(0), left(1), left(2)) - effectOfArm(left(3), left(4), left(5));
      }
      return sum / tables.length;
    };
    const [value, se] = [without(-1), jackknifeError(groups.map(without))];
    const half = criticalValue(0.95, groups.length) * se;
    const p = value === 0 ? 1 : 2 * tCdf(-Math.abs(value) / se, groups.length - 1);
    return {
      estimate: { value, low: value - half, high: value + half },
      p,
      sign: value - half > 0 ? 1 : value + half < 0 ? -1 : 0,
    };
  }

  const logOdds = measure((b, c) => Math.log((b + 0.5) / (c + 0.5)));
  const additive = measure((b, c, n) => (b - c) / n);
  const agreed = logOdds.sign > 0 ? "blind_spot" : logOdds.sign < 0 ? "harsher_on_own" : "not_detected";
  return {
    direction: logOdds.sign === additive.sign ? agreed : "scale_dependent",
    logOdds: logOdds.estimate,
    additive: additive.estimate,
    p: Math.max(logOdds.p, additive.p),
    neverDisagree: tables.every(({ total }) => [0, 1, 3, 4].every((i) => total[i] === 0)),
  };
}
