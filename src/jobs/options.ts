import { z } from "zod";
import { InputError } from "../core/errors.ts";

const whole = (least: number, most: number) =>
  z.int().min(least).max(most).optional().describe(`a whole number from ${least} to ${most}`);

const numbersSchema = z.object({
  repeats: whole(1, 1000),
  sample: whole(1, 1e9),
  concurrency: whole(1, 1024),
  retries: whole(0, 100),
  maxCalls: whole(0, 1e9),
  timeout: z.number().positive().max(86_400).optional().describe("a number of seconds, up to 86,400"),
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
