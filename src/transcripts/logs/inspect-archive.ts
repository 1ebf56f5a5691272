// Inspect AI's .eval files: zip archives with an entry, or a folder of entries, for each sample.
import { buffer } from "node:stream/consumers";
import type { Entry, ZipFile } from "yauzl";
import { InputError, messageOf } from "../../core/errors.ts";
import { count } from "../../core/text.ts";
import { MAX_RECORD } from "../../files/text.ts";
import { decode, documentOf, tooLarge } from "./file.ts";
import { readSample } from "./inspect.ts";
import { type Fields, fields, list, whole } from "./json.ts";
import { NOT_A_LOG, NotARun, type Note, type Stop } from "./log.ts";
import { type Meter, meterFor, unzstd } from "./unpack.ts";

const ZSTD = 93;
const MAX_ENTRIES = 200_000;
const WANTED = /^(?:header\.json|_journal\/start\.json|samples\/.+_epoch_\d+(?:\/sample)?\.json)$/;
const CHUNK = /^(samples\/.+_epoch_\d+\/(?:messages|attachments))\/(\d+)\.json$/;

async function* bytesOf(zip: ZipFile, entry: Entry, meter: Meter): AsyncGenerator<Buffer> {
  if (Math.max(entry.uncompressedSize, entry.compressedSize) > MAX_RECORD) throw tooLarge("a sample");
  if (entry.compressionMethod === ZSTD) {
    return yield* unzstd(await buffer(await zip.openReadStreamPromise(entry, { decodeFileData: false })), meter);
  }
  for await (const piece of await zip.openReadStreamPromise(entry)) {
    meter(piece.length);
    yield piece;
  }
}

/** If a name repeats, its last entry counts. Chunks are listed by folder and by the index of their first item. */
async function contentsOf(zip: ZipFile) {
  if (zip.entryCount > MAX_ENTRIES) throw new InputError(`has more than ${count(MAX_ENTRIES, "entry", "entries")}`);
  const [entries, chunks] = [new Map<string, Entry>(), new Map<string, Map<number, Entry>>()];
  for await (const entry of zip.eachEntry()) {
    const [, folder, start] = CHUNK.exec(entry.fileName) ?? [];
    if (folder) chunks.set(folder, (chunks.get(folder) ?? new Map()).set(Number(start), entry));
    else if (WANTED.test(entry.fileName)) entries.set(entry.fileName, entry);
  }
  return { entries, chunks };
}

async function* samplesIn(zip: ZipFile, note: Note): AsyncGenerator<Stop> {
  const meter = meterFor(zip.fileSize);
  const read = (entry: Entry) => documentOf(decode(bytesOf(zip, entry, meter)));
  const { entries, chunks } = await contentsOf(zip);

  async function joined(folder: string): Promise<unknown[]> {
    const parts = [...(chunks.get(folder) ?? [])].sort(([a], [b]) => a - b).map(([, entry]) => entry);
    if (parts.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MAX_RECORD) throw tooLarge("a sample");
    const items = [];
    for (const entry of parts) items.push(list(await read(entry)));
    return items.flat();
  }

  async function assemble(folder: string, sample: Fields): Promise<Fields> {
    const pool = await joined(`${folder}/messages`);
    const ranges = list(sample.message_refs).map((range) => list(range).map((end) => Math.max(0, whole(end) ?? 0)));
    const wanted = ranges.reduce((sum, [from = 0, to = 0]) => sum + Math.max(0, to - from), 0);
    if (wanted > 2 * pool.length) throw new InputError("a sample refers to more messages than it holds");
    const messages = ranges.flatMap(([from = 0, to = 0]) => pool.slice(from, to));
    return { ...sample, messages, attachments: { ...(await joined(`${folder}/attachments`)) } };
  }

  const start = entries.get("header.json") ?? entries.get("_journal/start.json");
  if (!start) throw new NotARun(NOT_A_LOG);
  const header = fields(await read(start));
  for (const [name, entry] of entries) {
    if (!name.startsWith("samples/")) continue;
    const [sample, folder] = [fields(await read(entry)), /^(.*)\/sample\.json$/.exec(name)?.[1]];
    yield readSample(header, folder ? await assemble(folder, sample) : sample, note);
  }
}

export async function* readArchive(path: string, note: Note): AsyncGenerator<Stop> {
  const { openPromise } = await import("yauzl");
  let zip: ZipFile | undefined;
  try {
    zip = await openPromise(path, { autoClose: false });
    yield* samplesIn(zip, note);
  } catch (error) {
    // yauzl reports damage as plain errors.
    const isDamage = error instanceof Error && error.constructor === Error;
    throw isDamage ? new InputError(`cannot be read as a zip file: ${messageOf(error)}`) : error;
  } finally {
    zip?.close();
  }
}
