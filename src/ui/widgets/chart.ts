import { dim } from "@std/fmt/colors";
import { clamped, mean, range } from "../../support/lists.ts";
import type { Size } from "../device/terminal.ts";
import { aligned, widest } from "../layout.ts";
import { accent } from "../palette.ts";

const EIGHTHS = " ▁▂▃▄▅▆▇█";

const WIDEST_COLUMN = 3;

/** A level that is marked across a chart. */
export interface ChartLine {
  readonly label: string;
  readonly value: number;
}

/** The values at the foot and at the top of a chart. */
export interface Scale {
  readonly least: number;
  readonly most: number;
}

/** Draws values as columns, the oldest first, in front of some labelled lines. Where there are many, a column is the mean of several. */
export function columnChart(
  values: readonly number[],
  lines: readonly ChartLine[],
  scale: Scale,
  { rows, columns }: Size,
): string[] {
  const labelWidth = widest(lines.map(({ label }) => label));
  const width = Math.max(2, columns - labelWidth - 1);
  const means = meansOf(values, Math.floor(width / 2));
  // A few columns are drawn wider, so that they don't get lost.
  const pitch = clamped(
    Math.floor(width / Math.max(1, means.length)),
    2,
    WIDEST_COLUMN + 1,
  );
  // The top of the scale is the middle of the top row, where a line is drawn.
  const heights = means.map((value) => eighthsOf(value, scale, rows - 0.5));
  const lineAt = rowsOfLines(lines, scale, rows);
  return range(rows).reverse().map((row) => {
    const line = lineAt.get(row);
    const cells = range(width).map((x) => {
      const height = x % pitch < pitch - 1
        ? heights[Math.floor(x / pitch)] ?? 0
        : 0;
      const eighths = clamped(height - 8 * row, 0, 8);
      return eighths > 0 ? accent(EIGHTHS[eighths]) : line ? dim("╌") : " ";
    });
    return `${dim(aligned(line?.label ?? "", labelWidth, "r"))} ${
      cells.join("")
    }`.trimEnd();
  });
}

/** Gives each line its row. Of two that would share one, the lower moves down, unless they have the same value. */
function rowsOfLines(
  lines: readonly ChartLine[],
  scale: Scale,
  rows: number,
): Map<number, ChartLine> {
  const byValue = new Map(lines.map((line) => [line.value, line]));
  const byRow = new Map<number, ChartLine>();
  let above = rows;
  for (const line of [...byValue.values()].sort((a, b) => b.value - a.value)) {
    above = Math.min(
      above - 1,
      Math.floor(eighthsOf(line.value, scale, rows - 0.5) / 8),
    );
    byRow.set(above, line);
  }
  return byRow;
}

/** Draws values as a chart one line high. */
export function sparkline(values: readonly number[], scale: Scale): string {
  return accent(
    values.map((value) => EIGHTHS[eighthsOf(value, scale, 1)]).join(""),
  );
}

/** How high a value's column is. Even the lowest shows a little. */
function eighthsOf(
  value: number,
  { least, most }: Scale,
  rows: number,
): number {
  return clamped(
    Math.round(8 * rows * (value - least) / (most - least)),
    1,
    8 * rows,
  );
}

/** Cuts values into at most so many even runs, and gives the mean of each. */
function meansOf(values: readonly number[], most: number): number[] {
  const count = Math.min(values.length, most);
  const edge = (run: number): number => Math.round(run * values.length / count);
  return range(count).map((i) => mean(values.slice(edge(i), edge(i + 1))));
}
