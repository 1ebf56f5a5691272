// The Message Batches API.
import Anthropic from "@anthropic-ai/sdk";
import * as z from "zod";
import type { Connection } from "../api.ts";
import { readEnvelope } from "../envelope.ts";
import { sdkOptions } from "../http.ts";
import { type BatchResult, type BatchService, CLOCK_SKEW_MS, httpError, unlessGone } from "./service.ts";
import { streamingFetch } from "./streaming.ts";

const batchSchema = z.object({ id: z.string(), processing_status: z.string() });

/** A result names its error's type only. These are the statuses of the same errors outside a batch. */
const STATUSES = new Map([
  ["invalid_request_error", 400],
  ["authentication_error", 401],
  ["billing_error", 402],
  ["permission_error", 403],
  ["not_found_error", 404],
  ["request_too_large", 413],
  ["rate_limit_error", 429],
]);

function toResult({ custom_id: id, result }: Anthropic.Messages.MessageBatchIndividualResponse): BatchResult {
  if (result.type === "succeeded") return { id, response: result.message };
  if (result.type === "errored")
    return { id, error: httpError(STATUSES.get(result.error.error?.type) ?? 500, result.error) };
  return { id, ended: result.type === "canceled" ? "cancelled" : "expired" };
}

export function anthropicBatches(connection: Connection): BatchService {
  const stream = streamingFetch(connection);
  const fetch: typeof stream = async (url, init) => {
    const response = await stream(url, init);
    const [path] = /\/v1\/messages\/batches\/[^/]+\/results$/.exec(String(url)) ?? [];
    if (response.status !== 401 || !path) return response;
    // Behind a gateway the address of the results is still Anthropic's own, which gets no key. The gateway has them too.
    await response.body?.cancel();
    return stream(connection.baseUrl + path, init);
  };
  const { batches } = new Anthropic({ ...sdkOptions(connection), fetch }).messages;

  async function* results(batchId: string, signal: AbortSignal): AsyncGenerator<BatchResult> {
    for await (const line of await batches.results(batchId, {}, { signal })) yield toResult(line);
  }

  return {
    limits: { requests: 100_000, bytes: 256_000_000 },
    layout: { start: '{"requests":[', between: ",", end: "]}" },
    request: (id, params) => ({ custom_id: id, params }),
    results,

    async create(_, payload, signal) {
      const headers = { "content-type": "application/json", "content-length": String(payload.bytes) };
      // The stream takes the place of the list, which the SDK would turn into one string.
      const created = await batches.create({ requests: [] }, { body: payload.read(), headers, signal });
      return readEnvelope(batchSchema, created).id;
    },

    // A batch carries no label of ours. Its time and size narrow the search, and its results settle it.
    async find({ name, at, size }, signal) {
      let isSure = true;
      for await (const batch of batches.list({ limit: 100 }, { signal })) {
        if (Date.parse(batch.created_at) < at - CLOCK_SKEW_MS) break;
        if (batch.archived_at || Object.values(batch.request_counts).reduce((sum, n) => sum + n) !== size) continue;
        if (batch.processing_status !== "ended") {
          isSure = false;
          continue;
        }
        for await (const { id } of results(batch.id, signal)) {
          if (id.startsWith(name)) return { batchId: batch.id };
          break;
        }
      }
      return isSure ? "none" : "unsure";
    },

    async status(batchId, signal) {
      const batch = readEnvelope(batchSchema, await batches.retrieve(batchId, {}, { signal }));
      return { ended: batch.processing_status === "ended", done: 0 };
    },

    async discard({ batchId }, signal) {
      if (batchId) await batches.delete(batchId, {}, { signal }).catch(unlessGone);
    },
  };
}
