import { shiftSeconds } from "./timing.js";

export function joinParts(first, second, firstLengthMs) {
  return [...first, ...shiftSeconds(second, firstLengthMs / 1000)];
}
