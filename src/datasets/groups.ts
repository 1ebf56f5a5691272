import type { CaseInfo } from "../core/case.ts";
import type { GroupedCase } from "../core/results.ts";

function linksOf(info: CaseInfo): string[] {
  const links = [`case ${info.id}`];
  if (info.twinOf) links.push(`case ${info.twinOf}`);
  if (info.group) links.push(`group ${info.group}`);
  if (info.run) links.push(`run ${info.run}`);
  if (info.caseHash) links.push(`content ${info.caseHash}`);
  if (info.linkedGroup) links.push(`case ${info.linkedGroup}`);
  return links;
}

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

  const firstWith = new Map<string, number>();
  cases.forEach((info, i) => {
    for (const link of linksOf(info)) {
      const other = firstWith.get(link);
      if (other === undefined) {
        firstWith.set(link, i);
        continue;
      }
      const [a, b] = [root(i), root(other)];
      if (idAt(a) < idAt(b)) parents[b] = a;
      else parents[a] = b;
    }
  });
  return cases.map((info, i) => Object.assign(info, { linkedGroup: idAt(root(i)) }));
}
