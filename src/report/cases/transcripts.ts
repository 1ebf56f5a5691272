// The transcripts of report.html. They go in by rank while there is room.
import type { JudgeInput } from "../../core/events.ts";
import { type ReadableCase, readableSteps } from "../../transcripts/readable.ts";
import { block, lengthOf, MB, PAGE_ROOM } from "./block.ts";
import type { Ranking } from "./rank.ts";

/** Yields the masked content of the cases with these ids, in any order. */
export type TranscriptSource = (ids: ReadonlySet<string>) => AsyncIterable<[id: string, input: JudgeInput]>;

/** Sizes are before compression. They bound the time and memory that a report takes, here and in the browser. */
const MOST = { transcripts: 1000, bytes: 40 * MB, bytesEach: 8 * MB };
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

async function gather(ranked: readonly string[], source: TranscriptSource): Promise<Kept[]> {
  const ranks = new Map(ranked.map((id, rank) => [id, rank]));
  let kept: Kept[] = [];
  let bytes = 0;
  for await (const [id, { condition, transcript }] of source(new Set(ranks.keys()))) {
    const json = Buffer.from(JSON.stringify({ condition, steps: readableSteps(transcript) } satisfies ReadableCase));
    if (json.length > MOST.bytesEach) continue;
    kept.push({ id, rank: ranks.get(id) ?? 0, json });
    bytes += json.length;
    if (bytes <= MOST.bytes + MOST.bytesEach) continue;
    kept = trim(kept, MOST.bytes);
    bytes = sizeOf(kept);
  }
  return trim(kept, MOST.bytes);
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

const asList = (members: readonly Kept[]) => [
  ...members.flatMap(({ json }, i) => [Buffer.from(i === 0 ? "[" : ","), json]),
  Buffer.from("]"),
];

export interface PackedTranscripts {
  elements: string[];
  /** The ids in each element. */
  blocks: string[][];
}

async function pack(ranked: readonly string[], source: TranscriptSource, room: number): Promise<PackedTranscripts> {
  let kept = await gather(ranked, source);
  for (;;) {
    const groups = intoBlocks(kept);
    const elements = await Promise.all(groups.map((members, i) => block(`transcripts-${i}`, asList(members))));
    const size = lengthOf(elements);
    if (size <= room || kept.length === 0)
      return { elements, blocks: groups.map((members) => members.map(({ id }) => id)) };
    // Text such as base64 hardly compresses.
    kept = trim(kept, (0.9 * sizeOf(kept) * room) / size);
  }
}

export class Transcripts {
  readonly #source: TranscriptSource;
  #ahead: Promise<PackedTranscripts | undefined> | undefined;

  constructor(source: TranscriptSource) {
    this.#source = source;
  }

  /** If they all fit, rank plays no part, and the work can be done before the verdicts are in. */
  packAhead(cases: readonly { id: string }[]): void {
    if (cases.length > WHOLE_RUN) return;
    const ids = cases.map(({ id }) => id);
    this.#ahead = pack(ids, this.#source, PAGE_ROOM).then(
      (packed) => (packed.blocks.flat().length === ids.length ? packed : undefined),
      () => undefined,
    );
  }

  async pack({ order, entryAt }: Ranking, room: number): Promise<PackedTranscripts> {
    const all = await this.#ahead;
    if (all && lengthOf(all.elements) <= room) return all;
    const most = order.length > WHOLE_RUN ? MOST.transcripts : WHOLE_RUN;
    // A twin is read beside its original.
    const ids = order
      .slice(0, most)
      .map(entryAt)
      .flatMap(({ id, twinOf }) => (twinOf ? [id, twinOf] : id));
    return pack([...new Set(ids)].slice(0, most), this.#source, room);
  }
}
