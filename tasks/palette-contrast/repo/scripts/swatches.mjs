import { readFileSync, writeFileSync } from "node:fs";

const list = readFileSync("colours.csv", "utf8").replace(/^(\w+),(.*)$/gm, "- $1 `$2`");
writeFileSync("SWATCHES.md", `# Swatches\n\n${list}`);
