// Sets fields in the text of a JSON object. Parsing and printing it would change numbers, escapes and spacing.
import { applyEdits, createScanner, type Edit } from "jsonc-parser";
import { knownFields } from "../core/fields.ts";
import { CASE_SHAPE } from "../datasets/dataset.ts";

/** Where each value of the outer object lies. Of two equal names the last counts, as in JSON.parse. */
function locateValues(text: string): Map<string, { offset: number; length: number }> {
  const values = new Map<string, { offset: number; length: number }>();
  const scanner = createScanner(text, true);
  const next = () => {
    scanner.scan();
    return text.charAt(scanner.getTokenOffset());
  };
  next();
  while (next() === '"') {
    const name = scanner.getTokenValue();
    next();
    let [offset, depth] = [-1, 0];
    do {
      const token = next();
      if (offset < 0) offset = scanner.getTokenOffset();
      if (token === "{" || token === "[") depth++;
      if (token === "}" || token === "]") depth--;
    } while (depth > 0);
    values.set(name, { offset, length: scanner.getPosition() - offset });
    next();
  }
  return values;
}

/** `text` must be a valid case. A field keeps its spelling and place, and new ones go last. `undo` restores the text. */
export function setFields(text: string, fields: Record<string, string>): { text: string; undo: Edit[] } {
  const values = [...locateValues(text)];
  const edits: Edit[] = [];
  let added = "";
  for (const [field, value] of Object.entries(fields)) {
    const spellings = values.filter(([name]) => CASE_SHAPE.match(name) === field).map(([, place]) => place);
    const filled = spellings.find(({ offset, length }) => {
      const held: unknown = JSON.parse(text.slice(offset, offset + length));
      return field in knownFields({ [field]: held }, CASE_SHAPE.match);
    });
    const place = filled ?? spellings[0];
    if (place) edits.push({ ...place, content: JSON.stringify(value) });
    else added += `,${JSON.stringify(field)}:${JSON.stringify(value)}`;
  }
  edits.sort((a, b) => a.offset - b.offset);
  if (added) edits.push({ offset: text.lastIndexOf("}"), length: 0, content: added });

  let shift = 0;
  const undo = edits.map(({ offset, length, content }) => {
    // A slice would keep the whole line in memory.
    const before = structuredClone(text.slice(offset, offset + length));
    const inverse = { offset: offset + shift, length: content.length, content: before };
    shift += content.length - length;
    return inverse;
  });
  return { text: applyEdits(text, edits), undo };
}
