import { normalize } from "./normalize.js";

export function isCard(input) {
  const card = normalize(input);
  return /^\d{7}[\dX]$/.test(card);
}
