// Rewrites a log while runs may be appending to it.
//
// After each write a run checks that its file is still the log, and if not it writes the line again.
// So a line written before the swap is copied here, and one written after it is repeated by its run.
import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { withLock } from "../files/lock.ts";
import type { AnswerStore } from "./answers.ts";
import { Follower } from "./follower.ts";
import { shortcutsPath } from "./memo.ts";
import type { Sieve } from "./sieve.ts";

export function pruneLog(store: AnswerStore, setup: string, sieve: Sieve): Promise<void> {
  const path = store.path(setup);
  return withLock(path, async (scratch) => {
    const log = new Follower(path);
    const draft = openSync(scratch, "w", 0o600);
    const copy = () => {
      for (const lines of log.more())
        writeFileSync(draft, lines.map((line) => (sieve.keeps(line) ? `${line.text}\n` : "")).join(""));
    };
    try {
      copy();
      fsyncSync(draft);
      copy();
      if (sieve.counts.kept > 0) {
        renameSync(scratch, path);
      } else {
        rmSync(path);
        rmSync(shortcutsPath(store.root, setup), { force: true });
      }
      for (const line of [...log.more(true)].flat())
        if (sieve.keeps(line)) store.append(setup, line.answer ?? { finished: true });
    } finally {
      log.close();
      closeSync(draft);
      store.close();
    }
  });
}
