import { oneLine } from "./words.ts";

/** Escapes whatever could start markup, HTML, a link or a mention. An underscore inside a word cannot. */
export const text = (plain: string): string =>
  oneLine(plain)
    .replace(
      /[\\`*[\]|~$#@]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|:(?=\/\/)|(?<=[wW]{3})\.|^[-+](?!\d)|(?<=^\d+)[.)](?= )/gu,
      "\\$&",
    )
    .replace(/[&<>]/g, (character) => (character === "&" ? "&amp;" : character === "<" ? "&lt;" : "&gt;"));

export const list = (items: string[], indent = "") => items.map((item) => `${indent}- ${text(item)}`).join("\n");

export function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.map(text).join(" | ")} |`;
  return [line(head), `|${" --- |".repeat(head.length)}`, ...rows.map(line)].join("\n");
}

/** Indented, so that no run of backticks can close it. It must not follow a list, which would take it in. */
export const codeBlock = (code: string): string => `    ${oneLine(code)}`;
