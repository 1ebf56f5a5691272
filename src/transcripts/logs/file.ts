// A log file as text and as records. Unlike a case file, it may be in the middle of being written.
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { setImmediate } from "node:timers/promises";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { codeOf, InputError, messageOf } from "../../core/errors.ts";
import { isRecord } from "../../core/fields.ts";
import { isGzip, MAX_RECORD, MB, openBytes } from "../../files/text.ts";
import { type Fields, parseJson } from "./json.ts";
import type { Note } from "./log.ts";
import { isZstd, meterFor, unzstd } from "./unpack.ts";

const CHUNK = 64 * 1024;
const PIECES_PER_PAUSE = 16;
const MAX_BAD_LINES = 1000;

export const tooLarge = (what: string): InputError =>
  new InputError(`${what} is longer than the limit of ${MAX_RECORD / MB} MB`);

/** A zip file has entries, and no text of its own. */
export class IsArchive extends InputError {}

/**
 * The bytes of a file, which may be packed with gzip or zstd. A piece lasts only until the next is asked for.
 * Plain files are read synchronously, which is faster, with pauses for the event loop.
 */
async function* bytesOf(path: string): AsyncGenerator<Buffer> {
  const fd = openSync(path, "r");
  try {
    const buffer = Buffer.allocUnsafe(CHUNK);
    const next = () => buffer.subarray(0, readSync(fd, buffer));
    let piece = next();
    if (piece.toString("latin1", 0, 4) === "PK\x03\x04") throw new IsArchive("is a zip file");
    if (isGzip(piece) || isZstd(piece)) {
      const { size } = fstatSync(fd);
      const meter = meterFor(size);
      if (isZstd(piece)) {
        if (size > MAX_RECORD) throw tooLarge("this zstd file");
        return yield* unzstd(await readFile(path), meter);
      }
      for await (const unpacked of await openBytes({ name: path, path })) {
        meter(unpacked.length);
        yield unpacked;
      }
      return;
    }
    for (let pieces = 0; piece.length > 0; piece = next()) {
      if (pieces++ % PIECES_PER_PAUSE === 0) await setImmediate();
      yield piece;
    }
  } finally {
    closeSync(fd);
  }
}

export async function* decode(bytes: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  try {
    for await (const piece of bytes) {
      // Never finished: bytes left over are half a character of a half-written line.
      decoder ??= new TextDecoder(getBOMEncoding(piece) ?? "utf-8");
      yield decoder.decode(piece, { stream: true });
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    // The next header of a zstd file lies past its end.
    const isCutShort = codeOf(error) === "ERR_OUT_OF_RANGE";
    throw new InputError(`cannot be read: ${isCutShort ? "unexpected end of file" : messageOf(error)}`);
  }
}

export const textOf = (path: string): AsyncGenerator<string> => decode(bytesOf(path));

export async function wholeText(pieces: AsyncIterable<string>): Promise<string> {
  let all = "";
  for await (const piece of pieces) {
    all += piece;
    if (all.length > MAX_RECORD) throw tooLarge("a JSON document");
  }
  return all;
}

export async function documentOf(pieces: AsyncIterable<string>): Promise<unknown> {
  const value = parseJson(await wholeText(pieces));
  if (value === undefined) throw new InputError("is not valid JSON");
  return value;
}

/** The records of JSON Lines, a batch at a time. A line that holds a list is given as `{messages}`. */
export async function* recordsOf(pieces: AsyncIterable<string>, note: Note): AsyncGenerator<Fields[]> {
  let [open, bad] = ["", 0];
  function parse(line: string, problem: string): Fields[] {
    if (!line.trim()) return [];
    const value = parseJson(line);
    if (isRecord(value)) return [value];
    if (Array.isArray(value)) return [{ messages: value }];
    if (++bad > MAX_BAD_LINES) throw new InputError(`has more than ${MAX_BAD_LINES} lines that are not JSON`);
    note(problem);
    return [];
  }
  for await (const piece of pieces) {
    // JSON has no bare carriage return inside a string.
    const lines = piece.replaceAll("\r", "\n").split("\n");
    lines[0] = open + lines[0];
    if (lines[0].length > MAX_RECORD) throw tooLarge("a line");
    open = lines.pop() ?? "";
    yield lines.filter(Boolean).flatMap((line) => parse(line, "line that is not JSON"));
  }
  yield parse(open, "half-written last line");
}

/** Whether a file starts like one value laid out over many lines. */
function isDocument(head: string): boolean {
  const [first = "", second] = head.trimStart().split(/[\r\n]+/, 2);
  if (second === undefined || !/^(\{|\[\s*(\{|$))/.test(first)) return false;
  return parseJson(first) === undefined && (first.startsWith("[") || !second.startsWith("{"));
}

/** The records of JSON Lines, or a JSON document as one record. The text decides, whatever the file's name. */
export async function* recordsIn(path: string, note: Note): AsyncGenerator<Fields[]> {
  const pieces = textOf(path);
  try {
    const head: string = (await pieces.next()).value ?? "";
    async function* all() {
      yield head;
      yield* pieces;
    }
    if (!isDocument(head)) return yield* recordsOf(all(), note);
    const json = await wholeText(all());
    // `jq .` lays out each record of JSON Lines, one after the other.
    const value = parseJson(json) ?? parseJson(`[${json.replace(/^\}(?=\s+^\{)/gm, "},")}]`);
    if (value === undefined) throw new InputError("is not valid JSON");
    yield [isRecord(value) ? value : { messages: value }];
  } finally {
    await pieces.return(undefined);
  }
}
