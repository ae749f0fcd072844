import { parse } from "@std/csv/parse";
import { numberedLines } from "../../support/lines.ts";
import { folded } from "../../support/words.ts";

/** A longer line is not split: its cells would take fifty times its size. */
const LONGEST_ROW = 2 ** 20;
/** A heading is looked for in so many lines, and what stands above it is a title. */
const LINES_ABOVE_HEADING = 10;
/** "1. " or "2) " or a bullet before an entry, and a comment after it. */
const DECORATION =
  /^(?:\d{1,3}[.)]|[-*•])\s+|(?:^|\s)#(?:\s.*)?$|\s#[^\d\s].*$/g;

/** A line of a user's list, without its number or comment. */
export interface Row {
  readonly number: number;
  readonly text: string;
}

/** A list as people type it or a spreadsheet saves it. */
export interface Table {
  /** The names of its columns, in lower case, if a heading names a column of codes. */
  readonly heading?: readonly string[];
  /** The index of that column, or -1. */
  readonly codeColumn: number;
  readonly rows: Iterable<Row>;
}

/** Splits a line at commas, semicolons, tabs or bars, minding quotes. */
export function cellsOf(line: string): string[] {
  if (line.length > LONGEST_ROW || !/[,;\t|"]/.test(line)) return [line];
  const [cells = []]: string[][] = parse(line.replace(/[;\t|]/g, ","), {
    lazyQuotes: true,
    trimLeadingSpace: true,
  });
  // Some programs write every number of a column with a decimal point.
  return cells.map((cell) => cell.trim().replace(/^(\d+)\.0$/, "$1"));
}

/** Reads a list. Its rows are worked out only as they are asked for. */
export function readTable(text: string): Table {
  let count = 0;
  for (const { number, text: line } of rowsOf(text)) {
    const heading = cellsOf(line).map(folded);
    const codeColumn = heading.findIndex((name) =>
      /^(code|guess|secret)(s|es)?:?$/.test(name)
    );
    if (codeColumn >= 0 && heading.filter(Boolean).length > 1) {
      return { heading, codeColumn, rows: rowsOf(text, number) };
    }
    if (++count === LINES_ABOVE_HEADING) break;
  }
  return { codeColumn: -1, rows: rowsOf(text) };
}

function* rowsOf(text: string, after = 0): Generator<Row, void> {
  for (const [number, line] of numberedLines(text)) {
    const isSimple = /^\w+$/.test(line) || line.length > LONGEST_ROW;
    const bare = isSimple
      ? line
      : line.normalize("NFKC").replace(DECORATION, "");
    if (number > after && /^(?!```).*[^\s,;|"']/.test(bare)) {
      yield { number, text: bare };
    }
  }
}
