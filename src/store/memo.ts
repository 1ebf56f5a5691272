// A file that only saves time. It can be deleted at any moment, and is dropped whenever the code that it stands in for changes.
import { createHash, type Hash } from "node:crypto";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { digest } from "../core/hash.ts";
import { shipped } from "../core/shipped.ts";

const CHECKSUM_BYTES = 32;
/** The build names each shared file after the hash of its content. */
const hashCode = () =>
  digest(readFileSync(shipped("package.json"), "utf8"), ...readdirSync(shipped("dist/lib")).sort());

let codeHash: string | undefined;

export const shortcutsPath = (root: string, name: string): string => join(root, "shortcuts", name);

export class Memo<T> {
  readonly #root: string;
  readonly #path: string;
  readonly #validity: string;

  /** `settings` names whatever its items depend on, besides the code. */
  constructor(root: string, name: string, settings: string) {
    this.#root = root;
    this.#path = shortcutsPath(root, name);
    codeHash ??= hashCode();
    this.#validity = digest(codeHash, settings);
  }

  #newChecksum(): Hash {
    return createHash("sha256").update(this.#validity);
  }

  read(): T[] {
    try {
      const bytes = readFileSync(this.#path);
      const [json, checksum] = [bytes.subarray(0, -CHECKSUM_BYTES), bytes.subarray(-CHECKSUM_BYTES)];
      return this.#newChecksum().update(json).digest().equals(checksum) ? JSON.parse(json.toString()) : [];
    } catch {
      return [];
    }
  }

  /** `json` is the list of items, in pieces. It never makes a store where there is none. */
  write(json: Iterable<Buffer>): void {
    if (!existsSync(this.#root)) return;
    const draft = `${this.#path}.${process.pid}`;
    try {
      mkdirSync(dirname(this.#path), { recursive: true, mode: 0o700 });
      writeFileSync(draft, "", { mode: 0o600 });
      const checksum = this.#newChecksum();
      for (const piece of json) {
        appendFileSync(draft, piece);
        checksum.update(piece);
      }
      appendFileSync(draft, checksum.digest());
      renameSync(draft, this.#path);
    } catch {
      // A store that can only be read still serves a run that needs no call.
      if (existsSync(draft)) rmSync(draft);
    }
  }
}
