import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Blocks } from "./entry.ts";

export const MB = 1_000_000;
/** What all the blocks of a page may take together. */
export const PAGE_ROOM = 22 * MB;

export const lengthOf = (elements: readonly string[]): number => elements.reduce((sum, { length }) => sum + length, 0);

/** An element of the page that holds this JSON. */
export async function block(name: keyof Blocks, json: Iterable<Buffer>): Promise<string> {
  // Base64 cannot close the element, whatever the data hold. Higher levels take twice the time to save a sixth.
  const packed = await promisify(gzip)(Buffer.concat([...json]), { level: 2, chunkSize: 1 << 18 });
  return `<script type="application/octet-stream" id="data-${name}">${packed.toString("base64")}</script>\n`;
}
