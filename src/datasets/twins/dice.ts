import { digest } from "../../core/hash.ts";

export type Picker = <T>(choices: readonly T[]) => T;

/** Choices that depend on `keys` alone, so that no twin depends on the cases read before it. */
export function dice(...keys: string[]): Picker {
  let throws = 0;
  return <T>(choices: readonly T[]) =>
    choices[Number.parseInt(digest(...keys, String(throws++)).slice(0, 8), 16) % choices.length] as T;
}
