import { readFileSync, writeFileSync } from "node:fs";

const template = readFileSync("tools/badges.tpl", "utf8");
writeFileSync("src/badges.ts", template.replace("__RETURN_DAYS__", "30"));
console.log("wrote src/badges.ts");
