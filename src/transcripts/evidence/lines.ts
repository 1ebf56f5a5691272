import { stripVTControlCharacters } from "node:util";

/** Patterns see no more of a line than this, which bounds their work on hostile text. */
const LINE_LENGTH = 400;

/** The lines that hold something, without their indentation. */
export function filledLines(text: string): string[] {
  const lines: string[] = [];
  const isColoured = text.includes("\u001b");
  for (const line of text.split(text.includes("\r") ? /\r\n?|\n/ : "\n")) {
    const start = line.length > LINE_LENGTH ? line.slice(0, LINE_LENGTH) : line;
    const filled = (isColoured ? stripVTControlCharacters(start) : start).trim();
    if (filled) lines.push(filled);
  }
  return lines;
}

/** The start and the end of a long output, which is where runners put their first error and their summary. */
export const ends = (text: string): string =>
  text.length > 40_000 ? `${text.slice(0, 10_000)}\n${text.slice(-30_000)}` : text;
