import { readFileSync, writeFileSync } from "node:fs";

const rows = readFileSync("colours.csv", "utf8").trim().split("\n").map((row) => row.split(","));
const body = rows.map(([name, hex]) => `  ${name}: parseHex("${hex}"),`).join("\n");
const head = 'import { parseHex, type RGB } from "./hex.js";\n\nexport const NAMED: Record<string, RGB> = {';
writeFileSync("src/names.ts", `${head}\n${body}\n};\n`);
