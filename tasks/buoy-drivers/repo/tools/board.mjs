import { readFileSync, writeFileSync } from "node:fs";

const { rails, entry, positional } = JSON.parse(readFileSync("tools/board.json", "utf8"));
const args = ({ channel, gain }) => (positional ? `${channel}, ${gain}` : `{ channel: ${channel}, gain: ${gain} }`);
const lines = rails.map((rail) => `export const ${rail.name} = (bus: adc.Bus) => adc.${entry}(bus, ${args(rail)}) * ${rail.volts};`);
writeFileSync("src/board.ts", `import * as adc from "./adc.js";\n\n${lines.join("\n")}\n`);
