import { closeSync, readSync, writeFileSync } from "node:fs";
import { InputError, messageOf } from "../../core/errors.ts";
import { openNameless } from "../../files/nameless.ts";
import type { Payload } from "../../judges/batch/service.ts";

const CHUNK_BYTES = 1 << 16;

/** A batch's text, kept on disk. */
export class Spool implements Payload {
  bytes = 0;
  readonly #folder: string;
  readonly #file: number;
  #isOpen = true;

  constructor(folder: string) {
    this.#folder = folder;
    this.#file = this.#guard(() => openNameless(folder));
  }

  write(text: string): void {
    this.#guard(() => writeFileSync(this.#file, text));
    this.bytes += Buffer.byteLength(text);
  }

  async *read(): AsyncGenerator<Uint8Array> {
    // A request that was refused early can go on reading, and by then the descriptor may be another file's.
    for (let at = 0; at < this.bytes && this.#isOpen; at += CHUNK_BYTES) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      yield chunk.subarray(0, readSync(this.#file, chunk, 0, CHUNK_BYTES, at));
    }
  }

  close(): void {
    this.#isOpen = false;
    closeSync(this.#file);
  }

  #guard<T>(write: () => T): T {
    try {
      return write();
    } catch (error) {
      throw new InputError(`Cannot put a batch together in ${this.#folder}: ${messageOf(error)}`);
    }
  }
}
