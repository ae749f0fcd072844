/** Yields the lines that hold more than white space, numbered from 1. */
export function* numberedLines(text: string): Generator<[number, string]> {
  const nextLine = /([^\r\n]*)(?:\r\n?|\n|$)/y;
  for (let number = 1; nextLine.lastIndex < text.length; number++) {
    const line = nextLine.exec(text)![1].trim();
    if (line) yield [number, line];
  }
}

/** Makes lines out of bytes that arrive in pieces. */
export class LineSplitter {
  /** What has come since the last line break. */
  rest = "";
  readonly #decoder = new TextDecoder();

  /** Takes the next piece, and gives the lines that it completes. */
  add(bytes: Uint8Array): string[] {
    const lines = this.#decoder.decode(bytes, { stream: true }).split("\n");
    lines[0] = this.rest + lines[0];
    this.rest = lines.pop()!;
    return lines;
  }
}
