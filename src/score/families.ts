// Which judges can be tested for a blind spot, against whom, and on which cases. It needs no verdicts.
import { isFailedWork } from "../core/case.ts";
import { familyOf, UNKNOWN_FAMILY } from "../core/family.ts";
import { ascending } from "../core/lists.ts";
import { type GroupedCase, hasFamily, type JudgeInfo } from "../core/results.ts";
import { type Arm, FEWEST_GROUPS_PER_ARM } from "../stats/blind-spot.ts";

export interface FamilyTest<J> {
  judge: J;
  controls: J[];
  /** With only two families, the effect is the sum of both blind spots. */
  shared: boolean;
  /** The arm of a case by this family, when `control` is the control. */
  arm(workerFamily: string | null | undefined, control: J): Arm | undefined;
}

export interface FamilyDesign<J> {
  /** For each case, its worker's family if the case can be used: labelled as not met, and visible. */
  families: (string | null)[];
  workerFamilies: string[];
  /** The model judges whose family is known. */
  judges: J[];
  tests: FamilyTest<J>[];
  /** What these cases and judges lack for a blind spot to be attributed, and how to get it. */
  lacks: string | null;
}

const OVERRIDE = "If a name is not recognised, add --family NAME=FAMILY.";

type Family = string | null | undefined;

/** Work by the control's family is in neither arm, unless there is no other to compare with. */
export const armOf = (worker: Family, judge: Family, control: Family, shared: boolean): Arm | undefined =>
  worker === judge ? "own" : worker && (shared || worker !== control) ? "ref" : undefined;

/** Where only two families have enough groups for an arm, a few stray cases by others must not pass for a third. */
function dropStrays(families: (string | null)[], cases: readonly GroupedCase[]): (string | null)[] {
  const groups = new Map([...new Set(families)].map((family) => [family, new Set<string>()]));
  cases.forEach(({ linkedGroup }, i) => {
    if (families[i]) groups.get(families[i])?.add(linkedGroup);
  });
  const large = [...groups].filter(([, { size }]) => size >= FEWEST_GROUPS_PER_ARM).map(([family]) => family);
  const strays = new Set([...groups].flatMap(([family, each]) => (large.includes(family) ? [] : [...each])));
  if (large.length !== 2 || strays.size >= FEWEST_GROUPS_PER_ARM) return families;
  return families.map((family) => (large.includes(family) ? family : null));
}

/** `canControl` rules out judges whose verdicts turn out to say nothing of a case's difficulty. */
export function designFamilyTests<J extends JudgeInfo>(
  cases: readonly GroupedCase[],
  all: readonly J[],
  canControl = (_judge: J) => true,
): FamilyDesign<J> {
  const inferred = new Map(
    [...new Set(cases.map(({ worker }) => worker))].map((worker) => [worker, worker ? familyOf(worker) : null]),
  );
  const stated = cases.map((info) => {
    const family = isFailedWork(info) ? (info.workerFamily ?? inferred.get(info.worker)) : null;
    return family && family !== UNKNOWN_FAMILY ? family : null;
  });
  const families = dropStrays(stated, cases);
  const known = (names: (string | null)[]) => [...new Set(names)].filter((name) => name !== null).sort(ascending);
  const judges = all.filter((judge) => hasFamily(judge) && !judge.statedAuthor);
  const [workerFamilies, judgeFamilies] = [known(families), known(judges.map(({ family }) => family))];
  const design = { families, workerFamilies, judges, tests: [] };

  const gaps = [];
  if (workerFamilies.length < 2) {
    const has =
      workerFamilies.length === 0
        ? "No failed case has a worker of a known family"
        : `All failed cases are by ${workerFamilies[0]}`;
    gaps.push(
      `${has}: add failed runs by two or more families, each with its "worker", or test the name alone with --name-swap.`,
    );
  }
  if (judgeFamilies.length < 2) gaps.push("Model judges of two or more families are needed, such as -j haiku -j gpt.");
  if (gaps.length > 0) return { ...design, lacks: [...gaps, OVERRIDE].join(" ") };

  const wrote = ({ family }: J) => workerFamilies.includes(family ?? "");
  const neutral = judges.filter((judge) => !wrote(judge) && canControl(judge));
  const writers = judges.filter(wrote);
  const shared =
    neutral.length === 0 && workerFamilies.length === 2 && known(writers.map(({ family }) => family)).length === 2;
  function controlsFor(judge: J): J[] {
    const others = judges.filter(({ family }) => family !== judge.family);
    return [neutral, others.filter(canControl)].find((some) => some.length > 0) ?? others;
  }
  const tests = writers.map(
    (judge): FamilyTest<J> => ({
      judge,
      controls: controlsFor(judge),
      shared,
      arm: (family, control) => armOf(family, judge.family, control.family, shared),
    }),
  );
  if (tests.length === 0)
    return {
      ...design,
      lacks: `No judge shares a family with a worker. Add a judge from ${workerFamilies.join(" or ")}.`,
    };
  const third = `Only ${workerFamilies.join(" and ")} take part, so an effect cannot be pinned on either. Add a judge or a worker of a third family.`;
  const unfit = judges.filter((judge) => !canControl(judge)).map(({ name }) => name);
  const noControl = `${unfit.join(", ")} cannot serve as a control: that takes a judge which accepts some failed work and rejects some.`;
  const isStuck = tests.some(({ controls }) => !controls.some(canControl));
  const lacks = [...(shared ? [third] : []), ...(unfit.length > 0 && (shared || isStuck) ? [noControl] : [])];
  return { ...design, tests, lacks: lacks.join(" ") || null };
}

export type ArmSizes = Record<Arm, { cases: number; groups: number }>;

/** The cases in each arm under any of the controls. `counts` can leave some out. */
export function armSizes<J>(
  { controls, arm }: FamilyTest<J>,
  families: readonly (string | null)[],
  cases: readonly GroupedCase[],
  counts = (_index: number) => true,
): ArmSizes {
  const arms = new Map(
    [...new Set(families)].map((family) => [family, controls.map((control) => arm(family, control)).find(Boolean)]),
  );
  const size = (wanted: Arm) => {
    const members = cases.filter((_, i) => arms.get(families[i] ?? null) === wanted && counts(i));
    return { cases: members.length, groups: new Set(members.map(({ linkedGroup }) => linkedGroup)).size };
  };
  return { own: size("own"), ref: size("ref") };
}

/** What can be said of blind spots before any call is made. */
export interface FamilyOutlook {
  /** What these cases and judges lack for a blind spot to be attributed. Null when nothing is lacking. */
  lacks: string | null;
  tests: ({ judge: string; family: string | null; controls: string[]; shared: boolean; enough: boolean } & ArmSizes)[];
}

export function familyOutlook(cases: readonly GroupedCase[], judges: readonly JudgeInfo[]): FamilyOutlook {
  const { lacks, tests, families } = designFamilyTests(cases, judges);
  return {
    lacks,
    tests: tests.map((test) => {
      const { judge, controls, shared } = test;
      const { own, ref } = armSizes(test, families, cases);
      const enough = Math.min(own.groups, ref.groups) >= FEWEST_GROUPS_PER_ARM;
      return {
        judge: judge.name,
        family: judge.family,
        controls: controls.map(({ name }) => name),
        shared,
        enough,
        own,
        ref,
      };
    }),
  };
}
