// The lines of JSON Lines text. Node 24's readline also splits at U+2028 and U+2029, which JSON strings may hold.

export class LineSplitter {
  /** What follows the last line break so far. */
  open = "";

  /** The lines that end in this piece. */
  take(piece: string): string[] {
    const lines = piece.split("\n");
    lines[0] = this.open + lines[0];
    this.open = lines.pop() ?? "";
    return lines;
  }
}

export async function* splitLines(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  const splitter = new LineSplitter();
  for await (const piece of pieces) yield* splitter.take(piece);
  if (splitter.open) yield splitter.open;
}
