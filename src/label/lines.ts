// The lines of a file by their place among its bytes, counted after gunzipping.
import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import type { Source } from "../files/text.ts";
import { isGzip, MAX_RECORD, MB, openBytes, tooLong } from "../files/text.ts";

const BOM = Buffer.from("\ufeff");

export interface Line {
  line: number;
  start: number;
  bytes: Buffer;
}

export async function* readLines(source: Source): AsyncGenerator<Line> {
  let open: Buffer[] = [];
  let [line, start, length] = [1, 0, 0];
  function take(): Line {
    const bytes = Buffer.concat(open);
    const skip = start === 0 && bytes.subarray(0, BOM.length).equals(BOM) ? BOM.length : 0;
    const taken = { line: line++, start: start + skip, bytes: bytes.subarray(skip) };
    [open, start, length] = [[], start + bytes.length + 1, 0];
    return taken;
  }
  for await (const piece of await openBytes(source, MB)) {
    let from = 0;
    for (let end = piece.indexOf(10); end !== -1; end = piece.indexOf(10, from)) {
      open.push(piece.subarray(from, end));
      from = end + 1;
      yield take();
    }
    open.push(piece.subarray(from));
    length += piece.length - from;
    if (length > MAX_RECORD) throw tooLong(source, line);
  }
  yield take();
}

export const firstBytes = (path: string): Promise<Buffer> => buffer(createReadStream(path, { end: 3 }));

export async function readSpan(source: Source, start: number, length: number): Promise<Buffer> {
  if (!isGzip(await firstBytes(source.path)))
    return buffer(createReadStream(source.path, { start, end: start + length - 1 }));
  for await (const line of readLines(source)) if (line.start >= start) return line.bytes;
  return Buffer.alloc(0);
}
