// Replaces a few bytes of a file by renaming a changed copy over it, so that a crash leaves the old file or the new.
import {
  appendFileSync,
  type BigIntStats,
  closeSync,
  createWriteStream,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  openSync,
  read,
  readSync,
  renameSync,
  statSync,
} from "node:fs";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { promisify } from "node:util";
import { crc32, createGunzip, createGzip } from "node:zlib";
import { codeOf } from "../core/errors.ts";
import { isGzip, MB } from "../files/text.ts";
import { firstBytes } from "./lines.ts";

/** How many replaced files are watched for late appends. Each takes its disk space for that long. */
const WATCHED = { files: 50, bytes: 256 * MB, everyMs: 500 };

/** The file is not as it was when it was last read. */
export class FileChanged extends Error {}

export interface Splice {
  start: number;
  before: Buffer;
  after: Buffer;
}

export const stampOf = ({ ino, size, mtimeNs }: BigIntStats): string => `${ino} ${size} ${mtimeNs}`;

/** An open file, and how many of its bytes have been copied. */
interface Original {
  fd: number;
  copied: number;
  hasWriter?: boolean;
}

async function* piecesOf(fd: number, size: number, sum: { crc: number }): AsyncGenerator<Buffer> {
  for (let at = 0; at < size; ) {
    const piece = Buffer.allocUnsafe(Math.min(MB, size - at));
    const { bytesRead } = await promisify(read)(fd, piece, 0, piece.length, at);
    if (bytesRead < piece.length) throw new FileChanged();
    sum.crc = crc32(piece, sum.crc);
    at += bytesRead;
    yield piece;
  }
}

const splicer = ({ start, before, after }: Splice) =>
  async function* (pieces: AsyncIterable<Buffer>) {
    const removed: Buffer[] = [];
    let at = 0;
    for await (const piece of pieces) {
      const [from, to] = [start - at, start + before.length - at];
      at += piece.length;
      if (from > 0) yield piece.subarray(0, from);
      if (from >= 0 && from < piece.length) yield after;
      if (to > 0 && from < piece.length) removed.push(piece.subarray(Math.max(0, from), to));
      if (to < piece.length) yield piece.subarray(Math.max(0, to));
    }
    if (!Buffer.concat(removed).equals(before)) throw new FileChanged();
  };

/** Appends to `path` what the original has gained since it was copied. Returns whether it had gained anything. */
function carryOver(original: Original, path: string): boolean {
  const gained = Buffer.allocUnsafe(Math.max(0, fstatSync(original.fd).size - original.copied));
  if (gained.length === 0) return false;
  const length = readSync(original.fd, gained, 0, gained.length, original.copied);
  appendFileSync(path, gained.subarray(0, length), { flush: true });
  original.copied += length;
  return true;
}

function withFile(path: string, flags: string, use: (fd: number) => void): void {
  const fd = openSync(path, flags);
  try {
    use(fd);
  } finally {
    closeSync(fd);
  }
}

function copyAccess(fd: number, { uid, gid, mode }: BigIntStats): void {
  try {
    fchownSync(fd, -1, Number(gid));
    fchownSync(fd, Number(uid), -1);
  } catch (error) {
    // Only root can give a file away.
    if (codeOf(error) !== "EPERM") throw error;
  }
  fchmodSync(fd, Number(mode));
}

export class Rewriter {
  /** A program that opened the file before a rename goes on appending to the replaced one. */
  readonly #replaced: Original[] = [];
  readonly #path: string;
  #timer: NodeJS.Timeout | undefined;

  constructor(path: string) {
    this.#path = path;
  }

  /**
   * Resolves once the change is on disk, with the file's stamps before and after. Lines appended meanwhile are kept.
   * After any other change it throws FileChanged and leaves the file alone. Call it under the file's lock.
   */
  async replace(splice: Splice, scratch: string): Promise<{ before: string; after: string }> {
    const path = this.#path;
    // Opened for writing, so that a read-only file is refused although a rename could replace it.
    const fd = openSync(path, "r+");
    const first = fstatSync(fd, { bigint: true });
    const original = { fd, copied: Number(first.size) };
    let after: string;
    try {
      const sum = { crc: 0 };
      const pieces = piecesOf(fd, original.copied, sum);
      const isPacked = isGzip(await firstBytes(path));
      const copy = createWriteStream(scratch, { flags: "wx", mode: 0o600, flush: true });
      if (isPacked) await pipeline(pieces, createGunzip({ chunkSize: MB }), splicer(splice), createGzip(), copy);
      else await pipeline(pieces, splicer(splice), copy);
      withFile(scratch, "r+", (made) => copyAccess(made, first));
      after = stampOf(statSync(scratch, { bigint: true }));

      let checked = statSync(path, { bigint: true });
      if (stampOf(checked) !== stampOf(first)) {
        const again = { crc: 0 };
        for await (const _ of piecesOf(fd, original.copied, again));
        if (again.crc !== sum.crc) throw new FileChanged();
        carryOver(original, scratch);
        const last = statSync(path, { bigint: true });
        if (stampOf(last) !== stampOf(checked) && last.size <= checked.size) throw new FileChanged();
        checked = last;
      }
      if (checked.ino !== first.ino) throw new FileChanged();
      renameSync(scratch, path);
    } catch (error) {
      closeSync(fd);
      throw error;
    }
    carryOver(original, path);
    this.#watch(original);
    // A rename lasts only once its folder is on disk. Windows cannot open a folder.
    if (process.platform !== "win32") withFile(dirname(path), "r", fsyncSync);
    return { before: stampOf(first), after };
  }

  /** The first stays, since a program that started before the labelling holds that one. */
  #watch(original: Original): void {
    this.#replaced.push(original);
    this.#timer ??= setInterval(() => {
      try {
        this.collectAppends();
      } catch {
        // The next request tries again, and shows the error.
      }
    }, WATCHED.everyMs).unref();
    this.collectAppends();
    const room = Math.max(1, Math.min(WATCHED.files, Math.floor(WATCHED.bytes / original.copied)));
    const idle = this.#replaced.slice(1).filter(({ hasWriter }) => !hasWriter);
    for (const old of idle.slice(0, -room)) {
      closeSync(old.fd);
      this.#replaced.splice(this.#replaced.indexOf(old), 1);
    }
  }

  collectAppends(): void {
    for (const original of this.#replaced) if (carryOver(original, this.#path)) original.hasWriter = true;
  }

  /** Whether some program has appended to a file after it was replaced. */
  get hasStrandedWriter(): boolean {
    return this.#replaced.some(({ hasWriter }) => hasWriter);
  }

  close(): void {
    clearInterval(this.#timer);
    this.collectAppends();
    for (const { fd } of this.#replaced.splice(0)) closeSync(fd);
  }
}
