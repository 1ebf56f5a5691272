// JSON and YAML files, which are read whole.
import type { ParseError } from "jsonc-parser";
import type { Document } from "yaml";
import { InputError, messageOf } from "../core/errors.ts";
import { MAX_DEPTH } from "../core/json-shape.ts";
import { countOf } from "../core/text.ts";
import type { Source } from "../files/text.ts";
import { MB, readWhole } from "../files/text.ts";
import type { Row, RowShape } from "./row.ts";

const MAX_JSON = 64 * MB;
const MAX_YAML = 16 * MB;
const ADVICE = "JSON Lines and CSV files can have any size.";

export async function* readJson(source: Source, { listKey }: RowShape): AsyncGenerator<Row[]> {
  const text = await readWhole(source, MAX_JSON, ADVICE);
  const { findNodeAtLocation, getNodeValue, parseTree, printParseErrorCode } = await import("jsonc-parser");
  let [line, counted] = [1, 0];
  const lineAt = (offset: number) => {
    line += countOf("\n", text, counted, offset);
    counted = offset;
    return line;
  };
  try {
    const errors: ParseError[] = [];
    const root = parseTree(text, errors, { allowTrailingComma: true });
    if (errors[0] || !root) {
      const problem = errors[0]
        ? printParseErrorCode(errors[0].error)
            .replace(/\B[A-Z]/g, " $&")
            .toLowerCase()
        : "no value";
      throw new InputError(`${source.name}:${lineAt(errors[0]?.offset ?? 0)}: not valid JSON: ${problem}`);
    }
    const list = findNodeAtLocation(root, [listKey]) ?? root;
    const nodes = list.type === "array" ? (list.children ?? []) : [root];
    yield nodes.map((node) => ({ line: lineAt(node.offset), value: getNodeValue(node) }));
  } catch (error) {
    throw error instanceof RangeError ? new InputError(`${source.name}: is nested too deeply`) : error;
  }
}

/** The documents of a YAML file, and a function that gives the line of a node. */
export async function parseYaml(
  source: Source,
): Promise<{ documents: Document.Parsed[]; lineOf(node: unknown): number }> {
  const text = await readWhole(source, MAX_YAML, ADVICE);
  const yaml = await import("yaml");
  const lineCounter = new yaml.LineCounter();
  // The library builds its whole tree before it finds that it is too deep, at 500 bytes or more a level.
  function* tokens() {
    const parser = new yaml.Parser(lineCounter.addNewLine);
    lineCounter.addNewLine(0);
    for (const lexeme of new yaml.Lexer().lex(text)) {
      yield* parser.next(lexeme);
      if (parser.stack.length > MAX_DEPTH)
        throw new InputError(`${source.name}:${lineCounter.linePos(parser.offset).line}: is nested too deeply`);
    }
    yield* parser.end();
  }
  const documents = [...new yaml.Composer({ merge: true, logLevel: "error" }).compose(tokens())];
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
