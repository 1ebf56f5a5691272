export const FOLDS = 5;

export interface Validation {
  /** The candidate with the lowest loss on all the data. */
  chosen: number;
  /** For each fold, the candidate that the other folds chose. */
  foldChoices: number[];
  /** What those choices lost on the folds that they had not seen. */
  heldOutLoss: number;
}

/** `losses[candidate][fold]` is a summed loss. Ties go to the earlier candidate. */
export function crossValidate(losses: readonly (readonly number[])[]): Validation {
  function bestWithout(fold: number): number {
    const totals = losses.map((row) => row.reduce((sum, loss, i) => (i === fold ? sum : sum + loss), 0));
    const lowest = totals.reduce((a, b) => Math.min(a, b));
    return totals.findIndex((total) => total <= lowest + 1e-12);
  }
  const foldChoices = Array.from({ length: FOLDS }, (_, fold) => bestWithout(fold));
  const heldOutLoss = foldChoices.reduce((sum, choice, fold) => sum + (losses[choice]?.[fold] ?? 0), 0);
  return { chosen: bestWithout(-1), foldChoices, heldOutLoss };
}
