import * as z from "zod";
import { isRecord } from "../core/fields.ts";
import { CallFailure, ServerError } from "./failure.ts";

export const tokenCount = z.number().nonnegative();
export const optionalCount = tokenCount.nullish().transform((n) => n ?? 0);
export const optionalText = z
  .string()
  .nullish()
  .transform((text) => text || undefined);

/** Usage that is absent or malformed leaves the cost unknown. It does not spoil the verdict. */
export const optionalUsage = <S extends z.ZodType>(schema: S) => schema.optional().catch(undefined);

/** With status 200 the SDKs pass on whatever came: an error object, a web page or nothing. */
export function readEnvelope<S extends z.ZodType>(schema: S, response: unknown): z.output<S> {
  if (isRecord(response) && response.error) throw new ServerError(response.error);
  const result = schema.safeParse(response);
  if (result.success) return result.data;
  const text = typeof response === "string" ? response : (JSON.stringify(response) ?? "(empty)");
  throw new CallFailure("bad_response", `The response is not a model's reply: ${text}`);
}
