import { closeSync, openSync, readSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { LineSplitter } from "../core/lines.ts";
import { type Line, parseLine } from "./lines.ts";

const CHUNK_BYTES = 1 << 16;

/** Reads a log that may grow. Each call of `more` goes on from where the last one ended. */
export class Follower {
  readonly #path: string;
  readonly #file: number;
  readonly #decoder = new StringDecoder();
  readonly #lines = new LineSplitter();

  constructor(path: string) {
    this.#path = path;
    this.#file = openSync(path, "r");
  }

  /** Until the last call, a line with no end may still be on its way. */
  *more(isLast = false): Generator<Line[]> {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    for (let size = readSync(this.#file, chunk); size > 0; size = readSync(this.#file, chunk)) {
      const texts = this.#lines.take(this.#decoder.write(chunk.subarray(0, size)));
      yield texts.map((text) => parseLine(text.trimEnd(), this.#path));
    }
    if (isLast) yield [parseLine(this.#lines.open, this.#path)];
  }

  close(): void {
    closeSync(this.#file);
  }
}

/** Hands over every line of a log, and changes nothing. */
export function scanLog(path: string, visit: (line: Line) => void): void {
  const log = new Follower(path);
  try {
    for (const lines of log.more(true)) lines.forEach(visit);
  } finally {
    log.close();
  }
}
