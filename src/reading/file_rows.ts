import { parse } from "@std/csv/parse";
import { Failure } from "../support/errors.ts";
import { numberedLines } from "../support/lines.ts";
import { printable } from "../support/words.ts";

/** The cells of a row take fifty times its size in memory. */
const LONGEST_ROW_MIB = 1;
/** "1. " or "2) " or a bullet before an entry. */
const LIST_MARK = /^(?:\d{1,3}[.)]|\d\d?:|[-*•])\s+/;

/** A "#" begins a comment, unless it is part of "Guess #2" or a code such as "#12ab34". */
export const COMMENT = /(?:^|\s)#(?:\s.*)?$|\s#[^\d\s].*$/;

/** A heading is looked for in so many rows. */
export const ROWS_ABOVE_HEADING = 10;

/** A line of a user's file, without its list number or comment. */
export interface Row {
  readonly number: number;
  readonly text: string;
}

/**
 * Checks a user's file before any of it is used.
 * @throws {Failure} if a row is over the limit.
 */
export function checkRowLengths(text: string, name: string): void {
  const longest = LONGEST_ROW_MIB * 2 ** 20;
  // Each jump goes to the last line break within reach, so this is quick on any file.
  for (let start = 0; start + longest < text.length;) {
    const piece = text.slice(start, start + longest + 1);
    const end = Math.max(piece.lastIndexOf("\n"), piece.lastIndexOf("\r"));
    if (end < 0) {
      const fault = `a row is over the limit of ${LONGEST_ROW_MIB} MiB`;
      const advice = "Write one entry a line.";
      throw new Failure(`Can't read ${printable(name)}: ${fault}. ${advice}`);
    }
    start += end + 1;
  }
}

/** Yields the rows that hold anything. */
export function* rowsOf(text: string): Generator<Row, void> {
  for (const [number, line] of numberedLines(text)) {
    const bare = /^\w+$/.test(line)
      ? line
      : line.normalize("NFKC").replace(COMMENT, "").replace(LIST_MARK, "");
    if (holdsAnything(bare)) yield { number, text: bare };
  }
}

/** Whether a line is more than empty cells, or the fence around a block of code. */
export function holdsAnything(line: string): boolean {
  return /[^\s,;|"']/.test(line) && !/^```[a-z]*$/.test(line);
}

/** Splits a row at commas, semicolons, tabs or bars, minding quotes. */
export function cellsOf(line: string): string[] {
  if (!/[,;\t|"]/.test(line)) return [line];
  const [cells = []]: string[][] = parse(line.replace(/[;\t|]/g, ","), {
    lazyQuotes: true,
    trimLeadingSpace: true,
  });
  // Some programs write every number of a column with a decimal point.
  return cells.map((cell) => cell.trim().replace(/^(\d+)\.0$/, "$1"));
}

/** The index of the column whose name fits the earliest of some patterns, or -1. */
export function columnNamed(
  names: readonly string[],
  patterns: readonly RegExp[],
): number {
  return patterns.map((pattern) =>
    names.findIndex((name) => pattern.test(name))
  )
    .find((column) => column >= 0) ?? -1;
}

/** What people call a column of codes. */
export const CODE_NAMES = {
  guess: /^((my|your) )?guess(es)?:?$/,
  code: /^codes?:?$/,
  secret: /^secrets?( codes?)?:?$/,
} as const;

/** A row with spaces between its cells. A row number is marked as one, or it would run into a code that has gaps. */
export function joinCells(row: string): string {
  const cells = cellsOf(row);
  const isNumbered = /^\d\d?$/.test(cells[0]) && /^\w( \w){2,}$/.test(cells[1]);
  return (isNumbered ? "#" : "") + cells.join(" ").trim();
}
