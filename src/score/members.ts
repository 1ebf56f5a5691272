// Cases as the statistics take them: by position, in groups and in slices.
import { digest } from "../core/hash.ts";
import { ascending, groupBy } from "../core/lists.ts";
import type { GroupedCase } from "../core/results.ts";
import type { Status } from "../core/status.ts";

export const SLICE_FIELDS = ["kind", "worker", "tag", "split", "synthetic"] as const;
export type SliceField = (typeof SLICE_FIELDS)[number];

/** A case, by its position in the results. */
export interface Member {
  index: number;
}

export interface LabelledMember extends Member {
  label: Status;
}

/** Cases by group, in the order given. */
export function byGroup<M extends Member>(members: readonly M[], cases: readonly GroupedCase[]): M[][] {
  return [...groupBy(members, ({ index }) => cases[index]?.linkedGroup).values()];
}

/** An order that looks random, and depends only on `salt` and the groups' names. */
export function shuffleGroups<G extends readonly Member[]>(
  groups: readonly G[],
  cases: readonly GroupedCase[],
  ...salt: string[]
): G[] {
  return groups
    .map((group) => ({ group, draw: digest(...salt, cases[group[0]?.index ?? 0]?.linkedGroup ?? "") }))
    .sort((a, b) => ascending(a.draw, b.draw))
    .map(({ group }) => group);
}

/** Sums run in the order of the ids, so that reordering a file changes no digit. */
export function inIdOrder(cases: readonly GroupedCase[]) {
  const everyone: Member[] = cases
    .map((_, index) => ({ index }))
    .sort((a, b) => ascending(cases[a.index]?.id ?? "", cases[b.index]?.id ?? ""));
  const scored: LabelledMember[] = [];
  const hidden: LabelledMember[] = [];
  const unlabelled: Member[] = [];
  for (const { index } of everyone) {
    const { label, visible } = cases[index] ?? {};
    if (label) (visible === false ? hidden : scored).push({ index, label });
    else unlabelled.push({ index });
  }
  return { everyone, scored, hidden, unlabelled };
}

function sliceValues(info: GroupedCase | undefined, field: SliceField): readonly string[] {
  if (field === "tag") return info?.tags ?? [];
  const value = field === "synthetic" ? String(info?.synthetic ?? false) : info?.[field];
  return value === undefined ? [] : [value];
}

export function slicesOf(members: readonly LabelledMember[], cases: readonly GroupedCase[]) {
  return SLICE_FIELDS.flatMap((field) => {
    const slices = new Map<string, LabelledMember[]>();
    for (const member of members) {
      for (const value of sliceValues(cases[member.index], field)) {
        const slice = slices.get(value);
        if (slice) slice.push(member);
        else slices.set(value, [member]);
      }
    }
    if (field === "synthetic" && slices.size < 2) return [];
    return [...slices]
      .sort(([a], [b]) => ascending(a, b))
      .map(([value, each]) => ({ field, value, groups: byGroup(each, cases) }));
  });
}
