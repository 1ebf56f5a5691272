import { createReadStream } from "node:fs";
import { open } from "node:fs/promises";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { codeOf, InputError, messageOf } from "../core/errors.ts";

export interface Source {
  /** As the user would name it. */
  name: string;
  path: string;
}

export const MB = 1024 * 1024;
/** The longest line of JSON Lines, and the longest CSV row. */
export const MAX_RECORD = 64 * MB;
/** The text of a larger piece can pass 128 KB, and V8 then keeps it until a full collection. */
const CHUNK = 60 * 1024;

export const isGzip = (start: Buffer): boolean => start[0] === 0x1f && start[1] === 0x8b;

/** The bytes of a file, gzipped or not, in pieces. */
export async function openBytes({ name, path }: Source, chunk = CHUNK): Promise<AsyncIterable<Buffer>> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(4), 0, 4, 0).finally(() => file.close());
  if (buffer.readUInt32BE() === 0x504b0304) {
    throw new InputError(`${name}: this is a workbook or a zip file. Save the sheet as CSV.`);
  }
  const bytes = createReadStream(path, { highWaterMark: chunk });
  // An error in either stream reaches the reader through the last one.
  return isGzip(buffer) ? pipeline(bytes, createGunzip({ chunkSize: chunk }), () => {}) : bytes;
}

/** The text of a file, gzipped or not, in pieces. */
export async function* readText(source: Source): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  try {
    for await (const bytes of await openBytes(source)) {
      decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true });
      yield decoder.decode(bytes, { stream: true });
    }
    if (decoder) yield decoder.decode();
  } catch (error) {
    if (error instanceof InputError) throw error;
    const problem =
      error instanceof TypeError
        ? 'is not UTF-8 text. Save it as UTF-8 (in Excel: "CSV UTF-8").'
        : `cannot be read: ${codeOf(error) === "ENOENT" ? "no such file" : messageOf(error)}`;
    throw new InputError(`${source.name}: ${problem}`);
  }
}

/** The first `length` characters or a little more. */
export async function readHead(source: Source, length: number): Promise<string> {
  let text = "";
  for await (const piece of readText(source)) {
    text += piece;
    if (text.length > length) break;
  }
  return text;
}

export async function readWhole(source: Source, limit: number, advice = ""): Promise<string> {
  const text = await readHead(source, limit);
  if (text.length > limit)
    throw new InputError(`${source.name}: is larger than the limit of ${limit / MB} MB. ${advice}`.trim());
  return text;
}

export const tooLong = (source: Source, line: number, hint = ""): InputError =>
  new InputError(
    `${source.name}:${line}: this record is longer than the limit of ${MAX_RECORD / MB} MB. ${hint}`.trim(),
  );
