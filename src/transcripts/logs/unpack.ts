// Compressed input, unpacked a piece at a time and within limits.
import { InputError } from "../../core/errors.ts";
import { MAX_RECORD, MB } from "../../files/text.ts";

/** Logs shrink about tenfold. */
const MAX_RATIO = 200;
/** The largest that zstd uses without --long or --ultra. */
const MAX_WINDOW = 8 * MB;
const ZSTD = 0xfd2fb528;

/** Takes note of unpacked bytes, and throws when they are too many. */
export type Meter = (bytes: number) => void;

export function meterFor(packedSize: number): Meter {
  let left = Math.max(MAX_RECORD, packedSize * MAX_RATIO);
  return (bytes) => {
    left -= bytes;
    if (left < 0) throw new InputError(`unpacks to over ${MAX_RECORD / MB} MB and over ${MAX_RATIO} times its size`);
  };
}

const isSkippable = (magic: number) => magic >>> 4 === 0x184d2a5;

export const isZstd = (start: Buffer): boolean =>
  start.length >= 4 && (start.readUInt32LE() === ZSTD || isSkippable(start.readUInt32LE()));

/** RFC 8878, section 3.1.1.1. */
function frameHeader(packed: Buffer, at: number): { length: number; window: number; checksum: number } {
  const flags = packed.readUInt8(at + 4);
  const isSingle = (flags & 0x20) !== 0;
  const sizeAt = 5 + (isSingle ? 0 : 1) + ((1 << (flags & 3)) >> 1);
  const sizeBytes = flags >> 6 ? 1 << (flags >> 6) : Number(isSingle);
  const descriptor = packed.readUInt8(at + 5);
  const window = isSingle
    ? packed.readUIntLE(at + sizeAt, Math.min(sizeBytes, 6))
    : 2 ** (10 + (descriptor >> 3)) * (1 + (descriptor & 7) / 8);
  return { length: sizeAt + sizeBytes, window, checksum: flags & 4 };
}

/** Block by block, because fzstd allocates whatever a header asks for and unpacks all that it is given at once. */
export async function* unzstd(packed: Buffer, meter: Meter): AsyncGenerator<Buffer> {
  const { Decompress } = await import("fzstd");
  for (let at = 0; at < packed.length; ) {
    if (isSkippable(packed.readUInt32LE(at))) {
      at += 8 + packed.readUInt32LE(at + 4);
      continue;
    }
    if (packed.readUInt32LE(at) !== ZSTD) throw new InputError("its zstd data is damaged");
    const { length, window, checksum } = frameHeader(packed, at);
    if (window > MAX_WINDOW) throw new InputError(`its zstd window is over ${MAX_WINDOW / MB} MB. Unpack it first.`);
    const pieces: Buffer[] = [];
    const frame = new Decompress((piece) => pieces.push(Buffer.from(piece)));
    for (let block = at + length, isLast = false; !isLast; block = at) {
      const header = packed.readUIntLE(block, 3);
      const isRun = (header & 6) === 2;
      isLast = (header & 1) === 1;
      const end = block + 3 + (isRun ? 1 : header >> 3) + (isLast ? checksum : 0);
      frame.push(packed.subarray(at, end), isLast);
      at = end;
      const piece = Buffer.concat(pieces.splice(0));
      // Even an empty block costs a move of the whole window.
      meter(Math.max(piece.length, window / 64, 1024));
      yield piece;
    }
  }
}
