import type { CaseInfo } from "../core/case.ts";
import type { GroupedCase } from "../core/results.ts";

/** Cases are linked if they have the same value in any fields of one list. */
const LINKS = [["id", "twinOf", "linkedGroup"], ["group"], ["run"], ["caseHash"]] as const;

/**
 * Merges cases that share a `group`, a `run`, a twin or their content, through any chain of such links.
 * Sets `linkedGroup` in place. Each group is named after the smallest id in it, so the order of the cases does not matter.
 */
export function linkGroups<T extends CaseInfo>(cases: readonly T[]): (T & GroupedCase)[] {
  const parents = cases.map((_, i) => i);
  const names = cases.map(({ linkedGroup, id }) => linkedGroup ?? id);
  const idAt = (i: number) => names[i] ?? "";
  function root(start: number): number {
    let at = start;
    for (let up = parents[at] ?? at; up !== at; up = parents[at] ?? at) {
      parents[at] = parents[up] ?? up;
      at = up;
    }
    return at;
  }

  for (const fields of LINKS) {
    const firstWith = new Map<string, number>();
    cases.forEach((info, i) => {
      for (const field of fields) {
        const value = info[field];
        if (!value) continue;
        const other = firstWith.get(value);
        if (other === undefined) {
          firstWith.set(value, i);
          continue;
        }
        const [a, b] = [root(i), root(other)];
        if (idAt(a) < idAt(b)) parents[b] = a;
        else parents[a] = b;
      }
    });
  }
  return cases.map((info, i) => Object.assign(info, { linkedGroup: idAt(root(i)) }));
}
