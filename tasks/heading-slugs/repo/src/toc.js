import { createSlugger } from "./slug.js";

export function toc(markdown) {
  const slug = createSlugger();
  const lines = [];
  let fenced = false;
  for (const line of markdown.split("\n")) {
    if (line.startsWith("```")) fenced = !fenced;
    const match = !fenced && /^(#{1,6}) (.+)$/.exec(line);
    if (match) lines.push(`${"  ".repeat(match[1].length - 1)}- [${match[2]}](#${slug(match[2])})`);
  }
  return lines;
}
