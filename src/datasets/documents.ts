// JSON and YAML files, which are read whole.
import type { Document } from "yaml";
import { InputError, messageOf } from "../core/errors.ts";
import { isRecord } from "../core/fields.ts";
import type { Row, RowShape } from "./row.ts";
import type { Source } from "./sources.ts";
import { MB, readWhole } from "./text.ts";

const MAX_JSON = 64 * MB;
const MAX_YAML = 16 * MB;
const ADVICE = "JSON Lines and CSV files can have any size.";

export async function* readJson(source: Source, { listKey }: RowShape): AsyncGenerator<Row[]> {
  const text = await readWhole(source, MAX_JSON, ADVICE);
  const { parse, printParseErrorCode, visit } = await import("jsonc-parser");
  const options = { allowTrailingComma: true };
  const starts: { line: number; path: string }[] = [];
  let document: unknown;
  try {
    visit(
      text,
      {
        onObjectBegin(_offset, _length, line, _column, getPath) {
          const path = getPath();
          starts.push({ line: line + 1, path: path.join("/") });
          return path.length === 0;
        },
        onError(code, _offset, _length, line, column) {
          const problem = printParseErrorCode(code)
            .replace(/\B[A-Z]/g, " $&")
            .toLowerCase();
          throw new InputError(`${source.name}:${line + 1}: not valid JSON at column ${column + 1}: ${problem}`);
        },
      },
      options,
    );
    document = parse(text, [], options);
  } catch (error) {
    throw error instanceof RangeError ? new InputError(`${source.name}: is nested too deeply`) : error;
  }
  const lines = new Map(starts.map(({ path, line }) => [path, line]));
  const [list, prefix] = isRecord(document) ? [document[listKey], `${listKey}/`] : [document, ""];
  yield Array.isArray(list)
    ? list.map((value, i) => ({ line: lines.get(prefix + i) ?? 1, value }))
    : [{ line: lines.get("") ?? 1, value: document }];
}

/** The documents of a YAML file, and a function that gives the line of a node. */
export async function parseYaml(
  source: Source,
): Promise<{ documents: Document.Parsed[]; lineOf(node: unknown): number }> {
  const text = await readWhole(source, MAX_YAML, ADVICE);
  const yaml = await import("yaml");
  const lineCounter = new yaml.LineCounter();
  const documents = [
    ...yaml.parseAllDocuments(text, { lineCounter, merge: true, prettyErrors: false, logLevel: "error" }),
  ];
  const [error] = documents.flatMap((document) => document.errors);
  if (error) {
    throw new InputError(`${source.name}:${lineCounter.linePos(error.pos[0]).line}: not valid YAML: ${error.message}`);
  }
  const lineOf = (node: unknown) => (yaml.isNode(node) && node.range ? lineCounter.linePos(node.range[0]).line : 1);
  return { documents, lineOf };
}

export async function* readYaml(source: Source, { listKey }: RowShape): AsyncGenerator<Row[]> {
  const { documents, lineOf } = await parseYaml(source);
  const yaml = await import("yaml");
  for (const document of documents) {
    const root = document.contents;
    if (root === null || (yaml.isScalar(root) && root.value === null)) continue;
    const list = yaml.isMap(root) ? root.get(listKey, true) : root;
    yield (yaml.isSeq(list) ? list.items : [root]).map((node): Row => {
      // `id: 007` and `group: 1.10` are names, so they keep their spelling.
      for (const { value } of yaml.isMap(node) ? node.items : []) {
        if (yaml.isScalar(value) && typeof value.value === "number") value.value = value.source;
      }
      try {
        return { line: lineOf(node), value: yaml.isNode(node) ? node.toJS(document) : node };
      } catch (error) {
        return { line: lineOf(node), problem: `not valid YAML: ${messageOf(error)}` };
      }
    });
  }
}
