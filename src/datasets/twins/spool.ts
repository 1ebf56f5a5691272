import { appendFileSync, closeSync, readSync } from "node:fs";
import { tmpdir } from "node:os";
import { ascending } from "../../core/lists.ts";
import { openNameless } from "../../files/nameless.ts";
import type { Twin } from "./derive.ts";

/** Keeps twins on disk until all are made, so that they can be written in the order of their ids. */
export class Spool {
  readonly #fd = openNameless(tmpdir());
  readonly #places: { id: string; start: number; length: number }[] = [];
  #size = 0;

  add(twin: Twin): void {
    const bytes = Buffer.from(JSON.stringify(twin));
    appendFileSync(this.#fd, bytes);
    this.#places.push({ id: twin.id, start: this.#size, length: bytes.length });
    this.#size += bytes.length;
  }

  *sorted(signal?: AbortSignal): Generator<Twin> {
    for (const { start, length } of this.#places.sort((a, b) => ascending(a.id, b.id))) {
      signal?.throwIfAborted();
      const bytes = Buffer.allocUnsafe(length);
      readSync(this.#fd, bytes, 0, length, start);
      yield JSON.parse(bytes.toString());
    }
  }

  close(): void {
    closeSync(this.#fd);
  }
}
