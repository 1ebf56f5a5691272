// What the batch APIs have in common.
import type { Reply } from "../../core/reply.ts";
import { type CallFailure, statusOf } from "../failure.ts";

/** A batch's requests, as the text to send. It can be larger than memory allows. */
export interface Payload {
  bytes: number;
  read(): AsyncIterable<Uint8Array>;
}

/** All that is known of a batch. `name` is ours, and starts the id of each of its requests. */
interface BatchTrace {
  name: string;
  /** When we began to send it, in milliseconds since 1970. */
  at: number;
  size: number;
  fileId?: string;
  batchId?: string;
}

interface BatchStatus {
  ended: boolean;
  /** Requests that have ended, where the provider counts them before the end. */
  done: number;
  /** Why the provider would not start it. `isFull` if only because too much is queued. */
  refusal?: { message: string; isFull: boolean };
}

/** `error` has the shape of an SDK's error. */
export type BatchResult = { id: string } & (
  | { response: unknown }
  | { error: unknown }
  | { ended: "expired" | "cancelled" }
);

/** Each method rejects with the SDK's own errors. */
export interface BatchService {
  limits: { requests: number; bytes: number };
  /** The text around and between the requests. */
  layout: { start: string; between: string; end: string };
  request(id: string, body: object): object;
  /** For an API that takes the requests as a file. Returns its id. It costs nothing. */
  upload?(trace: BatchTrace, payload: Payload, signal: AbortSignal): Promise<string>;
  /** The one step that costs money. Returns the batch's id. */
  create(trace: BatchTrace, payload: Payload, signal: AbortSignal): Promise<string>;
  /** Looks for a batch whose id never arrived. `unsure` while one that may be it is still running. */
  find(trace: BatchTrace, signal: AbortSignal): Promise<{ batchId: string } | "unsure" | "none">;
  status(batchId: string, signal: AbortSignal): Promise<BatchStatus>;
  results(batchId: string, signal: AbortSignal): AsyncIterable<BatchResult>;
  /** Deletes what the provider holds of it. */
  discard(trace: BatchTrace, signal: AbortSignal): Promise<void>;
}

/** One judge's way to a batch API. */
export interface Batches extends BatchService {
  read(response: unknown): Reply;
  /** Sorts an error of the service, or of one request. */
  explain(error: unknown): CallFailure | Reply;
}

/** How far a provider's clock may be behind ours. */
export const CLOCK_SKEW_MS = 3_600_000;

export const httpError = (status: number, error: unknown): Error =>
  Object.assign(new Error(`HTTP ${status}`), { status, error });

/** For a `catch`, where what is already gone is no fault. */
export function unlessGone(error: unknown): undefined {
  if (statusOf(error) !== 404) throw error;
}
