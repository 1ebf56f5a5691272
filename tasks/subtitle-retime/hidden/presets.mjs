// Writes one delivery preset for each outlet and kind of programme.
import { mkdirSync, writeFileSync } from "node:fs";

mkdirSync("src/presets");
let seed = 7;
const pick = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
const STEPS = [
  (n) => `cues.filter((cue) => cue.end - cue.start >= ${n * 40})`,
  (n) => `cues.map((cue) => ({ ...cue, end: Math.min(cue.end, cue.start + ${n * 1000}) }))`,
  () => `cues.map((cue) => ({ ...cue, text: cue.text.replace(/<[^>]+>/g, "") }))`,
  () => `cues.filter((cue) => !cue.text.startsWith("["))`,
  () => `cues.toSorted((a, b) => a.start - b.start)`,
];
for (const outlet of ["airline", "bluray", "cable", "cinema", "dvd", "hotel", "mobile", "satellite", "school", "tablet", "web"]) {
  for (const kind of ["feature", "kids", "news", "series", "sport"]) {
    const name = `${outlet}-${kind}`;
    const usual = pick(["0.040", "0.080", "-0.120", "2.000", "0.480", "-0.042", "10.000", "1.001", "-3.600", "0.250"]);
    writeFileSync(
      `src/presets/${name}.js`,
      `import { shiftSeconds } from "../timing.js";

export const fps = ${pick([23.976, 24, 25, 29.97])};

export function prepare(cues) {
  const kept = ${pick(STEPS)(pick([5, 6, 7, 8]))};
  return shiftSeconds(kept, ${name === "dvd-series" ? "12" : usual});
}
`,
    );
  }
}
