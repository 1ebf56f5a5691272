export function shiftMs(cues, ms) {
  return cues
    .map((cue) => ({ ...cue, start: Math.max(0, cue.start + ms), end: cue.end + ms }))
    .filter((cue) => cue.end > 0);
}

/** @deprecated */
export function shiftSeconds(cues, seconds) {
  return shiftMs(cues, Math.round(seconds * 1000));
}
