import * as z from "zod";
import { InputError } from "../core/errors.ts";
import { GATED } from "../score/gate/types.ts";

const whole = (least: number, most: number) =>
  z.int().min(least).max(most).optional().describe(`a whole number from ${least} to ${most}`);

const numbersSchema = z.object({
  repeats: whole(1, 1000),
  sample: whole(1, 1e9),
  concurrency: whole(1, 1024),
  retries: whole(0, 100),
  rateLimit: z.number().min(1).max(1e9).optional().describe("a number of calls a minute, at least 1"),
  olderThan: z.number().nonnegative().optional().describe("a number of days, such as 30"),
  maxCalls: whole(0, 1e9),
  timeout: z.number().positive().max(86_400).optional().describe("a number of seconds, up to 86,400"),
  falseAcceptWeight: z.number().positive().max(1e6).optional().describe("a number above 0"),
  margin: z.number().min(0).lt(1).optional().describe("a fraction or a percentage, such as 0.05 or 5%"),
  budget: z.number().nonnegative().optional().describe("an amount of US dollars, such as 2.50"),
});

/** The same checks serve the library and the flags of the same names. */
export function checkNumbers(options: z.input<typeof numbersSchema>): void {
  for (const name of numbersSchema.keyof().options) {
    const schema = numbersSchema.shape[name];
    if (schema.safeParse(options[name]).success) continue;
    throw new InputError(`--${name.replace(/[A-Z]/g, "-$&").toLowerCase()} must be ${schema.description}`);
  }
}

export function checkLimits(limits: Record<string, number | undefined> = {}): void {
  for (const [name, limit = 0] of Object.entries(limits)) {
    if (!GATED.some((metric) => metric === name))
      throw new InputError(`--limit ${name}: choose from ${GATED.join(", ")}`);
    if (!(limit >= 0 && limit < 1))
      throw new InputError(`--limit ${name} must be a fraction or a percentage, such as 0.05 or 5%`);
  }
}
