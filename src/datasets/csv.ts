import Papa from "papaparse";
import { InputError } from "../core/errors.ts";
import { countOf, excerpt } from "../core/text.ts";
import type { Source } from "../files/text.ts";
import { MAX_RECORD, readHead, readText, tooLong } from "../files/text.ts";
import type { Row, RowShape } from "./row.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const HEADER_SEARCH = { characters: 32_000, lines: 30 };

interface Layout {
  delimiter: string;
  newline: "\n" | "\r";
  /** Where the header starts. */
  offset: number;
  line: number;
  /** Whether a space follows each delimiter, as in a table typed by hand. */
  padded: boolean;
}

/** Finds the header by its column names. That settles the delimiter too, and skips a title or a `sep=` line. */
async function findLayout(source: Source, { match, required }: RowShape): Promise<Layout> {
  const head = await readHead(source, HEADER_SEARCH.characters);
  const newline = /^[^\n]*\r(?!\r*\n)/.test(head) ? "\r" : "\n";
  let closest = { line: 1, absent: required };
  let offset = 0;
  for (const [i, text] of head.split(newline, HEADER_SEARCH.lines).entries()) {
    for (const delimiter of DELIMITERS) {
      const names = text.split(delimiter).map(match);
      const absent = required.filter((name) => !names.includes(name));
      if (absent.length === 0)
        return {
          delimiter,
          newline,
          offset,
          line: i + 1,
          padded: text
            .split(delimiter)
            .slice(1)
            .every((name) => name.startsWith(" ")),
        };
      if (absent.length < closest.absent.length) closest = { line: i + 1, absent };
    }
    offset += text.length + 1;
  }
  const names = closest.absent.map((name) => `"${name}"`).join(" or ");
  throw new InputError(
    `${source.name}:${closest.line}: the header has no column ${names}. It needs ${required.join(", ")}.`,
  );
}

/** The cells of each row with its line. A row that may go on in the next piece of the file waits for it. */
async function* readCells(source: Source, layout: Layout) {
  const { delimiter, newline } = layout;
  let { line, offset } = layout;
  let text = "";

  function take(isEnd: boolean) {
    const rows: { line: number; cells: string[]; badQuote: boolean }[] = [];
    let start = 0;
    Papa.parse<string[]>(text, {
      delimiter,
      newline,
      step({ data: cells, errors, meta }) {
        if (meta.cursor === text.length && !isEnd) return;
        if (text[meta.cursor - 2] === "\r") cells.push((cells.pop() ?? "").replace(/\r+$/, ""));
        rows.push({ line, cells, badQuote: errors.length > 0 });
        line += countOf(newline, text, start, meta.cursor);
        start = meta.cursor;
      },
    });
    text = text.slice(start);
    return rows;
  }

  let waiting = 0;
  for await (const piece of readText(source)) {
    text += piece.slice(offset);
    offset = Math.max(0, offset - piece.length);
    // Doubling before the next try keeps the work on a very long row linear.
    if (text.length < Math.min(2 * waiting, MAX_RECORD)) continue;
    yield take(false);
    waiting = text.length;
    if (waiting > MAX_RECORD) throw tooLong(source, line, "Is a quote left open?");
  }
  yield take(true);
}

export async function* readCsv(source: Source, shape: RowShape): AsyncGenerator<Row[]> {
  const layout = await findLayout(source, shape);
  let header: string[] | undefined;
  let columns: [field: string, position: number][] = [];

  function toRow(line: number, cells: string[], width: number): Row {
    const filled = cells.findLastIndex((cell) => cell.trim() !== "") + 1;
    if (filled > width) {
      const advice = `Quote the cells that hold ${JSON.stringify(layout.delimiter)}.`;
      return { line, problem: `this row has ${filled} cells but the header has ${width}. ${advice}` };
    }
    const value: Record<string, string | undefined> = {};
    for (const [field, position] of columns) {
      const cell = cells[position];
      if (layout.padded && cell?.startsWith(' "')) {
        return { line, problem: `field "${field}": a space comes before its opening quote. Remove the space.` };
      }
      value[field] = layout.padded ? cell?.trim() : cell;
    }
    return { line, value, fromCsv: true };
  }

  for await (const batch of readCells(source, layout)) {
    const rows: Row[] = [];
    for (const { line, cells, badQuote } of batch) {
      if (badQuote) {
        throw new InputError(
          `${source.name}:${line}: a quote is left open or misplaced. Inside a cell, write " as "".`,
        );
      }
      if (!header) {
        header = cells;
        columns = columnsOf(header, shape, `${source.name}:${line}`);
      } else if (cells.some((cell) => cell.trim()) && !cells.every((cell, i) => cell === header?.[i])) {
        rows.push(toRow(line, cells, header.length));
      }
    }
    yield rows;
  }
}

function columnsOf(header: string[], { match }: RowShape, where: string): [string, number][] {
  const columns = new Map<string, number>();
  header.forEach((name, position) => {
    const field = match(name);
    if (field === undefined) return;
    if (columns.has(field))
      throw new InputError(`${where}: column "${excerpt(name, 40)}" repeats the column "${field}"`);
    columns.set(field, position);
  });
  return [...columns];
}
