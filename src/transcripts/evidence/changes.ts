// Adds up the edits to each file, so that what was undone does not count.
import { groupBy } from "../../core/lists.ts";
import { type ChangedLine, LineTally } from "./line-tally.ts";
import { filledLines } from "./lines.ts";
import { type FileKind, fileKind, isWithin, nameOf, sameFile } from "./paths.ts";
import { inWholeLines } from "./whole-lines.ts";
import type { FileEdit, FileView, Work } from "./work.ts";

/** How a file differs at the end from what the agent found. */
export interface NetChange {
  path: string;
  kind: FileKind;
  /** The step of its last edit. */
  step: number;
  /** The agent made the file. */
  isNew: boolean;
  deleted: boolean;
  removed: ChangedLine[];
  added: ChangedLine[];
  /** The file that it is a copy of. */
  from?: string;
  /** There is more to it than `removed` and `added` show. */
  opaque: boolean;
}

type Draft = Omit<NetChange, "removed" | "added" | "kind"> & { tally: LineTally };

/** The part of a view that is this file, going by the lines that its new text still has. */
function shownLines(view: FileView, edit: FileEdit): string[] {
  const lines = filledLines(view.text);
  if (view.isWhole) return lines;
  const kept = new Set(filledLines(edit.added).filter((line) => line.length > 8));
  const start = lines.findIndex((line) => kept.has(line));
  const isLast = sameFile(view.paths.at(-1) ?? "", edit.path);
  return start === -1 ? [] : lines.slice(start, isLast ? undefined : lines.findLastIndex((line) => kept.has(line)) + 1);
}

/** Tells whether a file name came up in some output before a point, which shows that the file was there. */
function mentionFinder({ commands }: Work): (name: string, order: number) => boolean {
  let mentions: Map<string, number> | undefined;
  const namesIn = (output = "") => output.slice(0, 5000).match(/(?<![\w.-])[\w-]*\.[\w.-]*/g) ?? [];
  return (name, order) => {
    mentions ??= new Map(
      commands
        .toReversed()
        .flatMap((command) => namesIn(command.reply?.output).map((word) => [word, command.order] as const)),
    );
    return (mentions.get(name) ?? order) < order;
  };
}

export function netChanges(work: Work): NetChange[] {
  // By file name, since one file can be named by several paths.
  const byName = new Map<string, Draft[]>();
  const backups = new Map<string, Draft | undefined>();
  const firstEdits = new Map(work.edits.toReversed().map(({ path, order }) => [nameOf(path), order]));
  const viewsOf = groupBy(
    work.views.flatMap((view) => view.paths.map((shows) => ({ view, shows }))),
    ({ shows }) => (shows.includes("*") ? "*" : nameOf(shows)),
  );
  const isMentioned = mentionFinder(work);
  const find = (path: string) => byName.get(nameOf(path))?.find((change) => sameFile(change.path, path));
  function put(path: string, change: Draft | undefined): void {
    const others = byName.get(nameOf(path))?.filter((each) => !sameFile(each.path, path)) ?? [];
    byName.set(nameOf(path), change ? [...others, change] : others);
  }

  function apply(edit: FileEdit, before: Draft | undefined): Draft | undefined {
    const { path, step, action, from } = edit;
    if (action === "delete" && before?.isNew) return undefined;
    let tally = before?.tally ?? new LineTally();
    let isNew = before?.isNew ?? action === "create";
    let opaque = (before?.opaque ?? false) || (edit.opaque === true && edit.removed === "");
    if (action === "write" || action === "create") {
      const first = firstEdits.get(nameOf(path)) ?? edit.order;
      const shown = [...(viewsOf.get(nameOf(path)) ?? []), ...(viewsOf.get("*") ?? [])]
        .filter(({ view, shows }) => view.order < first && isWithin(path, shows))
        .map(({ view }) => view);
      const view = shown.findLast(({ isWhole }) => isWhole) ?? shown.at(-1);

      if (!before) isNew = !view && (action === "create" || !isMentioned(nameOf(path), edit.order));
      if (view && !edit.opaque) {
        tally = new LineTally();
        tally.count(shownLines(view, edit), -1, step);
      } else {
        tally.forgetAdded();
      }
      opaque = edit.opaque === true || (!isNew && !view?.isWhole);
    }
    const [old, fresh] = [filledLines(edit.removed), filledLines(edit.added)];
    if (old.length === 1 && fresh.length <= 1 && tally.amend(old[0] ?? "", fresh[0] ?? "", step)) {
      opaque = before?.opaque ?? false;
    } else {
      tally.count(old, -1, step);
      tally.count(fresh, 1, step);
    }
    const deleted = action === "delete";
    return deleted || isNew || opaque || !tally.isEmpty
      ? { path, step, isNew, deleted, tally, from, opaque }
      : undefined;
  }

  for (const edit of inWholeLines(work)) {
    const { path, from } = edit;
    if (edit.action === "restore") {
      for (const named of byName.values())
        for (const change of named) if (!change.isNew && isWithin(change.path, path)) put(change.path, undefined);
    } else if (from !== undefined && backups.has(`${from}\n${path}`)) {
      put(path, backups.get(`${from}\n${path}`));
    } else {
      if (from !== undefined) {
        const source = find(from);
        backups.set(`${path}\n${from}`, source && { ...source, tally: source.tally.copy() });
      }
      put(path, apply(edit, find(path)));
    }
  }
  const drafts = [...byName.values()].flat().sort((a, b) => a.step - b.step);
  return drafts.map(({ path, step, isNew, deleted, tally, from, opaque }) => {
    const { removed, added } = tally.lines();
    return { path, kind: fileKind(path), step, isNew, deleted, removed, added, from, opaque };
  });
}
