import { readFileSync, writeFileSync } from "node:fs";

const ops = Object.entries(JSON.parse(readFileSync("schema/ops.json", "utf8")));
const type = ops.map(([name]) => `"${name}"`).join(" | ");
const rows = ops.map(([name, code]) => `  ${code}: "${name}",\n`).join("");
writeFileSync("src/ops.ts", `export type Op = ${type};\n\nexport const OPS: Record<number, Op> = {\n${rows}};\n`);
