// Fits the cases into report.html. Every case is listed; reasons and transcripts go in by rank while there is room.
import { jsonList } from "../../core/lists.ts";
import { hasFamily, type Results } from "../../core/results.ts";
import { block, lengthOf, MB, PAGE_ROOM } from "./block.ts";
import type { Blocks, CaseNotes } from "./entry.ts";
import type { Ranking } from "./rank.ts";
import type { Transcripts } from "./transcripts.ts";

const MOST_NOTE_BYTES = 6 * MB;

/** Those of the first cases, as many as there is room for. */
function notesOf({ order }: Ranking, { cases, judges }: Results): { json: Buffer[]; count: number } {
  let [count, bytes] = [0, 0];
  function* notes(): Generator<string> {
    for (const index of order) {
      const reasons = judges.map(({ verdicts }) => verdicts[index]?.map(({ reason }) => reason) ?? []);
      const json = JSON.stringify({ why: cases[index]?.why, reasons } satisfies CaseNotes);
      bytes += Buffer.byteLength(json);
      if (bytes > MOST_NOTE_BYTES) return;
      count++;
      yield json;
    }
  }
  const json = [...jsonList(notes(), String)];
  return { json, count };
}

export interface PackedCases {
  elements: string[];
  /** How many cases have their transcript in the page, and how many their reasons. */
  transcripts: number;
  noted: number;
}

export async function packCases(ranking: Ranking, results: Results, transcripts?: Transcripts): Promise<PackedCases> {
  const notes = notesOf(ranking, results);
  const entries = jsonList(ranking.order, (index) => JSON.stringify(ranking.entryAt(index)));
  const lists = await Promise.all([block("cases", entries), block("notes", notes.json)]);
  const { elements = [], blocks = null } = (await transcripts?.pack(ranking, PAGE_ROOM - lengthOf(lists))) ?? {};
  const judges = results.judges.map((judge) => ({ name: judge.name, family: hasFamily(judge) ? judge.family : null }));
  const index = await block("index", [Buffer.from(JSON.stringify({ judges, blocks } satisfies Blocks["index"]))]);
  return { elements: [index, ...lists, ...elements], transcripts: blocks?.flat().length ?? 0, noted: notes.count };
}
