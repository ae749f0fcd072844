import { unicodeWidth } from "@std/cli/unicode-width";
import { dim, stripAnsiCode } from "@std/fmt/colors";
import { range } from "../support/lists.ts";

/** How many columns a text takes, whatever its colours. */
export function widthOf(text = ""): number {
  const bare = stripAnsiCode(text);
  // Most text is ASCII, and the tables of widths take a while to set up.
  return /^[ -~]*$/.test(bare) ? bare.length : unicodeWidth(bare);
}

/** The width of the widest of some lines. */
export function widest(lines: readonly string[]): number {
  return lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
}

/** A change of colour or weight, or else one character. */
// deno-lint-ignore no-control-regex
const STYLE_OR_CHARACTER = /\x1b\[[\d;]*m|[^]/gu;

/** Cuts a line off at a width. Its changes of style all stay, so that no colour runs on. */
export function clipped(line: string, width: number): string {
  if (widthOf(line) <= width) return line;
  let used = 0;
  return line.replace(STYLE_OR_CHARACTER, (piece) => {
    const columns = widthOf(piece);
    used += columns;
    return columns === 0 || used <= width ? piece : "";
  });
}

/** Pads a text to a width: on the right for `l`, the left for `r`, or both for `c`. */
export function aligned(text: string, width: number, alignment = "l"): string {
  const padding = Math.max(0, width - widthOf(text));
  const before = { r: padding, c: padding >> 1 }[alignment] ?? 0;
  return " ".repeat(before) + text + " ".repeat(padding - before);
}

/** Lines up rows of cells. `alignment` has a letter of `aligned` for each column. */
export function table(
  rows: readonly (readonly string[])[],
  alignment: string,
  gap = 2,
): string[] {
  const widths = Array.from(
    alignment,
    (_, column) => widest(rows.map((row) => row[column])),
  );
  return rows.map((row) =>
    row.map((cell, column) => aligned(cell, widths[column], alignment[column]))
      .join(" ".repeat(gap)).trimEnd()
  );
}

export function headedTable(
  headings: readonly string[],
  rows: readonly (readonly string[])[],
  alignment: string,
): string[] {
  return table([headings.map((text) => text && dim(text)), ...rows], alignment);
}

/** Sets two blocks of lines side by side. */
export function beside(
  left: readonly string[],
  right: readonly string[],
  gap: number,
): string[] {
  const width = widest(left) + gap;
  return range(Math.max(left.length, right.length)).map((i) =>
    (aligned(left[i] ?? "", width) + (right[i] ?? "")).trimEnd()
  );
}

/** Puts items in a row, and begins a new one whenever a width is full. */
export function flow(
  items: readonly string[],
  width: number,
  gap: number,
): string[] {
  return items.reduce((lines: string[], item) => {
    const longer = `${lines.at(-1)}${" ".repeat(gap)}${item}`;
    return lines.length > 0 && widthOf(longer) <= width
      ? lines.with(-1, longer)
      : [...lines, item];
  }, []);
}

/** Moves lines to the right. */
export function indented(lines: readonly string[], columns: number): string[] {
  return lines.map((line) => line && " ".repeat(columns) + line);
}

/** Sets one text at the left of a width and another at its right. The left one is cut short if they would meet. */
export function spread(left: string, right: string, width: number): string {
  const room = Math.max(0, width - widthOf(right) - 1);
  return `${aligned(clipped(left, room), room)} ${right}`;
}
