import { stripAnsiCode } from "@std/fmt/colors";

/** Breaks a text between words into lines of at most a width. */
export function wrap(text: string, width: number): string[] {
  if (text.length <= width) return [text];
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + word.length <= width) {
      lines[lines.length - 1] += ` ${word}`;
    } else lines.push(word);
  }
  return lines;
}

/**
 * Lines up rows of cells, which may be coloured. `alignment` has an `l` or an
 * `r` for each column.
 */
export function table(
  rows: readonly (readonly string[])[],
  alignment: string,
): string[] {
  const widthOf = (cell = ""): number => stripAnsiCode(cell).length;
  const widths = Array.from(
    alignment,
    (_, column) => Math.max(...rows.map((row) => widthOf(row[column]))),
  );
  return rows.map((row) =>
    row.map((cell, column) => {
      const padding = " ".repeat(widths[column] - widthOf(cell));
      return alignment[column] === "r" ? padding + cell : cell + padding;
    }).join("  ").trimEnd()
  );
}
