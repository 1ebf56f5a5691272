// Fits the cases into report.html. Every case is listed; reasons and transcripts go in by rank while there is room.
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { JudgeInput } from "../../core/events.ts";
import { jsonList } from "../../core/lists.ts";
import { hasFamily, type Results } from "../../core/results.ts";
import { type ReadableCase, readableSteps } from "../../transcripts/readable.ts";
import type { Blocks, CaseNotes } from "./entry.ts";
import type { Ranking } from "./rank.ts";

/** Yields the masked content of the cases with these ids, in any order. */
export type TranscriptSource = (ids: ReadonlySet<string>) => AsyncIterable<[id: string, input: JudgeInput]>;

const MB = 1_000_000;
/** All but `packed` are before compression. They bound the time and memory that a report takes, here and in the browser. */
const MOST = { transcripts: 1000, transcriptBytes: 40 * MB, bytesEach: 8 * MB, noteBytes: 6 * MB, packed: 22 * MB };
/** Up to this many cases, a reader can expect them all. */
const WHOLE_RUN = 2000;
/** Opening a case unpacks one block. */
const BLOCK_BYTES = MB / 2;

interface Kept {
  id: string;
  rank: number;
  json: Buffer;
}

const sizeOf = (kept: readonly Kept[]) => kept.reduce((sum, { json }) => sum + json.length, 0);

async function block(name: keyof Blocks, json: string | Buffer): Promise<string> {
  // Base64 cannot close the element, whatever the data hold. Higher levels take twice the time to save a sixth.
  const packed = await promisify(gzip)(json, { level: 2, chunkSize: 1 << 18 });
  return `<script type="application/octet-stream" id="data-${name}">${packed.toString("base64")}</script>\n`;
}

/** Those of the first cases, as many as there is room for. */
function notesOf({ order }: Ranking, { cases, judges }: Results): { json: Buffer; count: number } {
  let [count, bytes] = [0, 0];
  function* notes(): Generator<string> {
    for (const index of order) {
      const reasons = judges.map(({ verdicts }) => verdicts[index]?.map(({ reason }) => reason) ?? []);
      const json = JSON.stringify({ why: cases[index]?.why, reasons } satisfies CaseNotes);
      bytes += Buffer.byteLength(json);
      if (bytes > MOST.noteBytes) return;
      count++;
      yield json;
    }
  }
  const json = jsonList(notes(), String);
  return { json, count };
}

/** The best-ranked that fit, in the order that they came, which keeps twins side by side for the compressor. */
function trim(kept: readonly Kept[], room: number): Kept[] {
  let left = room;
  const best = new Set(
    kept
      .toSorted((a, b) => a.rank - b.rank)
      .filter(({ json }) => {
        left -= json.length;
        return left >= 0;
      }),
  );
  return kept.filter((each) => best.has(each));
}

async function gather({ order, entryAt }: Ranking, source: TranscriptSource): Promise<Kept[]> {
  const most = order.length > WHOLE_RUN ? MOST.transcripts : WHOLE_RUN;
  // A twin is read beside its original.
  const ids = order
    .slice(0, most)
    .map(entryAt)
    .flatMap(({ id, twinOf }) => (twinOf ? [id, twinOf] : id));
  const ranks = new Map([...new Set(ids)].slice(0, most).map((id, rank) => [id, rank]));
  let kept: Kept[] = [];
  let bytes = 0;
  for await (const [id, { condition, transcript }] of source(new Set(ranks.keys()))) {
    const json = Buffer.from(JSON.stringify({ condition, steps: readableSteps(transcript) } satisfies ReadableCase));
    if (json.length > MOST.bytesEach) continue;
    kept.push({ id, rank: ranks.get(id) ?? 0, json });
    bytes += json.length;
    if (bytes <= MOST.transcriptBytes + MOST.bytesEach) continue;
    kept = trim(kept, MOST.transcriptBytes);
    bytes = sizeOf(kept);
  }
  return trim(kept, MOST.transcriptBytes);
}

function intoBlocks(kept: readonly Kept[]): Kept[][] {
  const blocks: Kept[][] = [];
  let bytes = Infinity;
  for (const each of kept) {
    if (bytes > BLOCK_BYTES) bytes = 0;
    if (bytes === 0) blocks.push([]);
    blocks.at(-1)?.push(each);
    bytes += each.json.length;
  }
  return blocks;
}

const asList = (members: readonly Kept[]) =>
  Buffer.concat([...members.flatMap(({ json }, i) => [Buffer.from(i === 0 ? "[" : ","), json]), Buffer.from("]")]);

export interface PackedCases {
  elements: string[];
  /** How many cases have their transcript in the page, and how many their reasons. */
  transcripts: number;
  noted: number;
}

export async function packCases(ranking: Ranking, results: Results, source?: TranscriptSource): Promise<PackedCases> {
  const notes = notesOf(ranking, results);
  const entries = jsonList(ranking.order, (index) => JSON.stringify(ranking.entryAt(index)));
  const lists = [block("cases", entries), block("notes", notes.json)];
  const judges = results.judges.map((judge) => ({ name: judge.name, family: hasFamily(judge) ? judge.family : null }));
  let kept = source ? await gather(ranking, source) : [];
  for (;;) {
    const groups = intoBlocks(kept);
    const blocks = source ? groups.map((members) => members.map(({ id }) => id)) : null;
    const elements = await Promise.all([
      block("index", JSON.stringify({ judges, blocks } satisfies Blocks["index"])),
      ...lists,
      ...groups.map((members, i) => block(`transcripts-${i}`, asList(members))),
    ]);
    const size = elements.reduce((sum, { length }) => sum + length, 0);
    if (size <= MOST.packed || kept.length === 0) return { elements, transcripts: kept.length, noted: notes.count };
    // Text such as base64 hardly compresses.
    kept = trim(kept, (0.9 * sizeOf(kept) * MOST.packed) / size);
  }
}
