import { type Op, OPS } from "./ops.js";

export interface Frame {
  op: Op;
  body: Uint8Array;
}

/** A frame is an op code, a length byte, and that many bytes. */
export function* frames(bytes: Uint8Array): Generator<Frame> {
  for (let at = 0; at < bytes.length; ) {
    const op = OPS[bytes[at]];
    const end = at + 2 + bytes[at + 1];
    yield { op, body: bytes.subarray(at + 2, end) };
    at = end;
  }
}
