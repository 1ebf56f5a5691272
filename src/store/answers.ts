// The answer log: one append-only JSON Lines file for each judge setup, so that a run reads only its own.
import {
  closeSync,
  existsSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { codeOf, InputError, messageOf } from "../core/errors.ts";
import { ignoreInGit } from "../files/git-ignore.ts";
import { scanLog } from "./follower.ts";
import { formatLine, type StoredAnswer } from "./lines.ts";

export const DEFAULT_STORE = ".crossjudge";
/** Ends the tries on a file system that gives a file no steady identity. */
const MOST_REOPENINGS = 5;

export type { StoredAnswer };

interface OpenLog {
  path: string;
  file: number;
  inode: number;
}

export class AnswerStore {
  /** Lines that could not be read, such as one torn by a crash. Their calls are made again. */
  unreadable = 0;
  readonly root: string;
  readonly #logs = new Map<string, OpenLog>();

  constructor(root = DEFAULT_STORE) {
    this.root = root;
  }

  /** Of one log, or of the folder of them all. */
  path(setup = ""): string {
    return join(this.root, "answers", setup && `${setup}.jsonl`);
  }

  /** Every setup that has answers. */
  setups(): string[] {
    const files = existsSync(this.path()) ? readdirSync(this.path()) : [];
    return files.filter((file) => file.endsWith(".jsonl")).map((file) => file.slice(0, -".jsonl".length));
  }

  /** Hands over the answers of one setup, oldest first, and says where a run was marked as finished. */
  read(setup: string, visit: (answer: StoredAnswer) => void, onFinished = () => {}): void {
    try {
      scanLog(this.path(setup), ({ answer, finished, damaged }) => {
        if (answer) visit(answer);
        if (finished) onFinished();
        if (damaged) this.unreadable++;
      });
    } catch (error) {
      if (codeOf(error) !== "ENOENT" && codeOf(error) !== "ENOTDIR") throw error;
    }
  }

  /** Opens a log for writing. Call it before paying for an answer that might have nowhere to go. */
  open(setup: string): OpenLog {
    return this.#guard(() => {
      const known = this.#logs.get(setup);
      if (known !== undefined) return known;
      if (!existsSync(this.path())) {
        mkdirSync(this.root, { recursive: true, mode: 0o700 });
        ignoreInGit(this.root);
        mkdirSync(this.path(), { recursive: true, mode: 0o700 });
      }
      const path = this.path(setup);
      const file = openSync(path, "a+", 0o600);
      const { ino: inode, size } = fstatSync(file);
      const log = { path, file, inode };
      this.#logs.set(setup, log);
      // End a line that a crash tore, so that it does not take the next answer with it.
      const last = Buffer.from("\n");
      readSync(file, last, 0, 1, Math.max(0, size - 1));
      if (last.toString() !== "\n") writeFileSync(file, "\n");
      return log;
    });
  }

  /** One unbuffered write: the answer outlives the process, and two runs never mix their lines. */
  append(setup: string, record: StoredAnswer | { finished: true }): void {
    this.#guard(() => {
      for (let tries = 0; tries < MOST_REOPENINGS; tries++) {
        const { path, file, inode } = this.open(setup);
        writeFileSync(file, formatLine(record));
        if (statSync(path, { throwIfNoEntry: false })?.ino === inode) return;
        // A prune has replaced the file, and may have read the old one for the last time.
        this.#logs.delete(setup);
        closeSync(file);
      }
    });
  }

  /** Makes the answers so far outlast a loss of power. */
  flush(setup: string): void {
    this.#guard(() => fsyncSync(this.open(setup).file));
  }

  close(): void {
    for (const { file } of this.#logs.values()) closeSync(file);
    this.#logs.clear();
  }

  #guard<T>(write: () => T): T {
    try {
      return write();
    } catch (error) {
      if (error instanceof InputError) throw error;
      const advice = "Answers already stored are safe, and the same command resumes once the folder can be written.";
      throw new InputError(`Cannot store answers in ${this.root}: ${messageOf(error)}. ${advice}`);
    }
  }
}
