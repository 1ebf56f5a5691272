import { InputError } from "../core/errors.ts";
import { checkShape } from "../core/json-shape.ts";
import { LineSplitter } from "../core/lines.ts";
import type { Source } from "../files/text.ts";
import { MAX_RECORD, readText, tooLong } from "../files/text.ts";
import type { Row } from "./row.ts";

export function parseLine(text: string, line: number): Row {
  try {
    checkShape(text);
    return { line, value: JSON.parse(text) };
  } catch (error) {
    if (error instanceof InputError) return { line, problem: error.message };
    // The parser's own message quotes the text, which may hold a secret.
    const position = /position (\d+)/.exec(String(error))?.[1];
    const where = position ? ` at column ${Number(position) + 1}` : "";
    const hint = text.includes("}\r{")
      ? "its lines end in a bare CR; save it with LF or CRLF"
      : "JSON Lines holds one whole object per line";
    return { line, problem: `not valid JSON${where} (${hint})` };
  }
}

/** A record that `isWanted` refuses, by its position among the records, is not parsed and has no value. */
export async function* readJsonLines(source: Source, isWanted?: (position: number) => boolean): AsyncGenerator<Row[]> {
  let position = 0;
  const read = (text: string, line: number): Row =>
    isWanted?.(position++) === false ? { line, value: undefined } : parseLine(text, line);
  const splitter = new LineSplitter();
  let line = 1;
  for await (const piece of readText(source)) {
    const lines = splitter.take(piece);
    if ((lines[0] ?? splitter.open).length > MAX_RECORD) throw tooLong(source, line);
    yield lines.flatMap((text, i) => (text.trim() ? [read(text, line + i)] : []));
    line += lines.length;
  }
  if (splitter.open.trim()) yield [read(splitter.open, line)];
}
