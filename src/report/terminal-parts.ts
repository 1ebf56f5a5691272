import { styleText } from "node:util";
import Table from "cli-table3";
import { oneLine } from "./words.ts";

const heading = (text: string) => styleText("bold", text, { stream: process.stdout });
export const section = (title: string, lines: string[]) =>
  lines.length > 0 ? [[heading(title), ...lines].join("\n")] : [];
export const indented = (lines: string[]) => lines.map((line) => `  ${oneLine(line)}`);

/** A cell that is a list takes one line for each item. */
export function table(head: string[], rows: (string | string[])[][]): string {
  const drawn = new Table({
    head: head.map(oneLine),
    colAligns: head.map((_, i) => (i === 0 ? "left" : "right")),
    style: { head: [], border: [], compact: true },
  });
  drawn.push(...rows.map((row) => row.map((cell) => [cell].flat().map(oneLine).join("\n"))));
  return drawn.toString();
}
