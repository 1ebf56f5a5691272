/** The lines of JSON Lines text. Node 24's readline also splits at U+2028 and U+2029, which JSON strings may hold. */
export async function* splitLines(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let open = "";
  for await (const piece of pieces) {
    const lines = piece.split("\n");
    lines[0] = open + lines[0];
    open = lines.pop() ?? "";
    yield* lines;
  }
  if (open) yield open;
}
