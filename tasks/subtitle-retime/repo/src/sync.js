import { shiftSeconds } from "./timing.js";

/** Moves the track so that its first cue starts when the first line is spoken. */
export function syncToSpeech(cues, spokenAtMs) {
  return shiftSeconds(cues, (spokenAtMs - cues[0].start) / 1000);
}
