// Sorts whatever an SDK throws into what the runner must do about it.
import { isRecord } from "../core/fields.ts";
import type { Reply } from "../core/reply.ts";

/** Why a call brought no reply. */
export const FAILURE_CAUSES = [
  "rate_limit",
  "server_error",
  "connection",
  "unreachable",
  "timeout",
  "bad_response",
  "rejected",
  "crowded",
  "forbidden",
  "bad_key",
  "quota",
  "not_found",
] as const;

export type FailureCause = (typeof FAILURE_CAUSES)[number];

export class CallFailure extends Error {
  override name = "CallFailure";
  override readonly cause: FailureCause;
  /** How long the server asked us to wait, in milliseconds. */
  readonly retryAfter: number | undefined;
  /** What went wrong and what to do, where the wording for an HTTP endpoint would mislead. */
  readonly advice: string | undefined;

  constructor(cause: FailureCause, message: string, retryAfter?: number, advice?: string) {
    super(message);
    this.cause = cause;
    this.retryAfter = retryAfter;
    this.advice = advice;
  }
}

/** An error as a server reported it, in an error response or inside a 200. */
export class ServerError extends Error {
  readonly status: number;
  readonly error: unknown;

  constructor(error: unknown) {
    super("error in a response with status 200");
    const code = isRecord(error) ? Number(error.code) : Number.NaN;
    this.status = code >= 400 && code < 600 ? code : 500;
    this.error = { error };
  }
}

const SPENT =
  /insufficient_quota|credit_balance_exhausted|(spend|usage)_limit_(reached|exceeded)|credit balance is too low|billing_error/;
const BAD_KEY = /API_KEY_INVALID|API key not valid|invalid_api_key/;
export const TOO_LONG =
  /context_length_exceeded|exceed_context_size|request_too_large|string_above_max_length|(prompt|input) is too long|maximum context length|exceeds? the (available |model's )?(maximum )?(context|number of tokens)|context (window|length) (has been |is )?exceeded/i;
/** llama-server says this to every call in flight when together they fill its context. */
const CROWDED = /context size has been exceeded/i;
export const FILTERED = /content_filter|content_policy_violation|invalid_prompt|requires moderation/;
const UNREACHABLE = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|CONNECT_TIMEOUT|CERT|ERR_SSL|ERR_TLS/;

function retryAfter(headers: unknown): number | undefined {
  if (!(headers instanceof Headers)) return undefined;
  const text = headers.get("retry-after") ?? "";
  const waits = [
    Number.parseFloat(headers.get("retry-after-ms") ?? ""),
    Number(text || Number.NaN) * 1000,
    Date.parse(text) - Date.now(),
  ];
  return waits.find(Number.isFinite);
}

/** Servers nest the message in different ways, and Gemini puts the whole body in an array. */
function serverMessage(body: unknown): string | undefined {
  if (Array.isArray(body)) return serverMessage(body[0]);
  if (isRecord(body)) return serverMessage(body.error) ?? serverMessage(body.message) ?? JSON.stringify(body);
  return typeof body === "string" ? body : undefined;
}

function transportFailure(error: unknown): CallFailure {
  let root = error;
  while (root instanceof Error && root.cause) root = root.cause;
  if (root instanceof SyntaxError) return new CallFailure("bad_response", "The response is not valid JSON");
  const { code = "", message = String(root) } = root instanceof Error ? (root as NodeJS.ErrnoException) : {};
  return new CallFailure(UNREACHABLE.test(code) ? "unreachable" : "connection", message || code);
}

export const statusOf = (error: unknown): number | undefined =>
  error instanceof Error && "status" in error && typeof error.status === "number" ? error.status : undefined;

export function causeOf(status: number, details: string): FailureCause {
  if (status === 402 || SPENT.test(details)) return "quota";
  if (status === 401 || BAD_KEY.test(details)) return "bad_key";
  if (status === 403) return "forbidden";
  if (CROWDED.test(details)) return "crowded";
  if (status === 429) return "rate_limit";
  // Redirects are not followed, since they would take the key and the transcript elsewhere.
  if (status === 404 || status === 405 || status < 400) return "not_found";
  return status >= 500 || status === 408 || status === 409 ? "server_error" : "rejected";
}

/** A refusal or an overflow is the judge's own answer to the case, so it comes back as a reply. */
export function classify(error: unknown): CallFailure | Reply {
  if (error instanceof CallFailure) return error;
  const status = statusOf(error);
  if (status === undefined || !(error instanceof Error)) return transportFailure(error);

  const body = "error" in error ? error.error : undefined;
  const details = JSON.stringify(body) ?? error.message;
  const text = serverMessage(body) ?? error.message.replace(/^\d+ /, "");
  if (status !== 429) {
    const ending =
      status === 413 || TOO_LONG.test(details) ? "too_long" : FILTERED.test(details) ? "refused" : undefined;
    if (ending) return { text, ending, stopReason: `HTTP ${status}`, usage: { input: 0, output: 0 } };
  }
  const wait = retryAfter("headers" in error ? error.headers : undefined);
  return new CallFailure(causeOf(status, details), `HTTP ${status}: ${text}`, wait);
}
