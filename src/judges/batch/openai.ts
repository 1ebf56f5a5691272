// The Batch API, over the Responses API.
import { toStreamingFile } from "openai";
import * as z from "zod";
import { splitLines } from "../../core/lines.ts";
import type { Connection } from "../api.ts";
import { optionalText, readEnvelope } from "../envelope.ts";
import { OpenAiClient } from "../openai-client.ts";
import { type BatchResult, type BatchService, CLOCK_SKEW_MS, httpError, unlessGone } from "./service.ts";
import { streamingFetch } from "./streaming.ts";

const ENDPOINT = "/v1/responses";
const ENDED = new Set(["completed", "failed", "expired", "cancelled"]);
/** A batch reads its file within a day. This deletes the file if no run comes back to do so. */
const UPLOAD_SECONDS = 3 * 86_400;

const created = z.object({ id: z.string() });
const problem = z.object({ code: optionalText, message: optionalText });

const batchSchema = z.object({
  status: z.string(),
  output_file_id: optionalText,
  error_file_id: optionalText,
  errors: z.object({ data: z.array(problem).nullish() }).nullish(),
  request_counts: z.object({ completed: z.number(), failed: z.number() }).nullish(),
});

const lineSchema = z.object({
  custom_id: z.string(),
  response: z.object({ status_code: z.number(), body: z.unknown() }).nullish(),
  error: problem.nullish(),
});

function toResult(line: string): BatchResult {
  const { custom_id: id, response, error } = lineSchema.parse(JSON.parse(line));
  if (error?.code === "batch_expired") return { id, ended: "expired" };
  if (error?.code === "batch_cancelled") return { id, ended: "cancelled" };
  if (response?.status_code === 200) return { id, response: response.body };
  return { id, error: httpError(response?.status_code ?? 500, response?.body ?? error) };
}

const fileName = (name: string) => `crossjudge-${name}.jsonl`;

export function openAiBatches(connection: Connection): BatchService {
  const { batches, files } = new OpenAiClient(connection, { fetch: streamingFetch(connection) });
  const retrieve = async (id: string, signal: AbortSignal) =>
    readEnvelope(batchSchema, await batches.retrieve(id, { signal }));
  const resultFiles = (batch?: z.output<typeof batchSchema>) =>
    [batch?.output_file_id, batch?.error_file_id].filter((id) => id !== undefined);

  return {
    limits: { requests: 50_000, bytes: 200_000_000 },
    layout: { start: "", between: "\n", end: "\n" },
    request: (id, body) => ({ custom_id: id, method: "POST", url: ENDPOINT, body }),

    async upload({ name }, payload, signal) {
      const file = toStreamingFile(payload.read(), fileName(name));
      const expires_after = { anchor: "created_at", seconds: UPLOAD_SECONDS } as const;
      return readEnvelope(created, await files.create({ purpose: "batch", expires_after, file }, { signal })).id;
    },

    async create({ fileId = "" }, _, signal) {
      const settings = { input_file_id: fileId, endpoint: ENDPOINT, completion_window: "24h" } as const;
      return readEnvelope(created, await batches.create(settings, { signal })).id;
    },

    async find({ at, fileId }, signal) {
      if (!fileId) return "none";
      for await (const batch of batches.list({ limit: 100 }, { signal })) {
        if (batch.input_file_id === fileId) return { batchId: batch.id };
        if (batch.created_at * 1000 < at - CLOCK_SKEW_MS) break;
      }
      return "none";
    },

    async status(batchId, signal) {
      const { status, errors, request_counts: counts } = await retrieve(batchId, signal);
      const [first] = errors?.data ?? [];
      const refusal = { message: first?.message ?? "no reason given", isFull: first?.code === "token_limit_exceeded" };
      return {
        ended: ENDED.has(status),
        done: counts ? counts.completed + counts.failed : 0,
        refusal: status === "failed" ? refusal : undefined,
      };
    },

    async *results(batchId, signal) {
      for (const id of resultFiles(await retrieve(batchId, signal))) {
        const { body } = await files.content(id, { signal });
        if (!body) continue;
        for await (const line of splitLines(body.pipeThrough(new TextDecoderStream())))
          if (line.trim()) yield toResult(line);
      }
    },

    async discard({ name, fileId, batchId }, signal) {
      const ids = resultFiles(batchId ? await retrieve(batchId, signal).catch(unlessGone) : undefined);
      // An upload can arrive without its id coming back.
      const uploads = fileId ? undefined : await files.list({ purpose: "batch" }, { signal }).catch(unlessGone);
      const upload = fileId ?? uploads?.data.find(({ filename }) => filename === fileName(name))?.id;
      for (const id of upload ? [upload, ...ids] : ids) await files.delete(id, { signal }).catch(unlessGone);
    },
  };
}
