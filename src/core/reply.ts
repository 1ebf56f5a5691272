import * as z from "zod";

const tokens = z.number().nonnegative();

const usageSchema = z.object({
  /** All prompt tokens, the cached ones included. */
  input: tokens,
  output: tokens,
  cacheRead: tokens.optional(),
  cacheWrite: tokens.optional(),
  /** Billed at the batch rate. */
  batch: z.boolean().optional(),
});

/** What a model sent back, before any parsing. The store keeps these. */
export const replySchema = z.object({
  text: z.string(),
  /** `done` is the only ending whose text can be a verdict. */
  ending: z.enum(["done", "cut_off", "refused", "too_long", "other"]),
  /** The provider's own word for the ending. */
  stopReason: z.string().optional(),
  model: z.string().optional(),
  effort: z.string().optional(),
  usage: usageSchema.optional(),
  /** US dollars, where the judge states its own cost. */
  cost: z.number().nonnegative().optional(),
  /** The fewest tokens that the prompt can have had. Kept only when the server counted far fewer. */
  sentTokens: tokens.optional(),
});

export type Usage = z.output<typeof usageSchema>;
export type Reply = z.output<typeof replySchema>;
