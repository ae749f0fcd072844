import { dim } from "@std/fmt/colors";
import { clamped, mean, range } from "../support/lists.ts";
import type { Figure } from "./content.ts";
import { table } from "./layout.ts";
import { accent } from "./palette.ts";

const EIGHTHS = " ▁▂▃▄▅▆▇█";
const TIME_ROWS = 3;
const MOST_COLUMNS = 24;

/** So many figures are enough to hear a trend in. */
const MOST_TOLD = 5;

/** Shows values in their order. Where there are many, each column is the mean of several. */
export function timeChart(values: readonly number[]): Figure {
  const told = meansOf(values, MOST_TOLD).map((value) => value.toFixed(1));
  return {
    drawn: columnsOf(meansOf(values, MOST_COLUMNS)),
    told: [told.join(", ")],
  };
}

/** Cuts values into at most so many even runs, and gives the mean of each. */
function meansOf(values: readonly number[], most: number): number[] {
  const count = Math.min(values.length, most);
  const edge = (run: number): number => Math.round(run * values.length / count);
  return range(count).map((i) => mean(values.slice(edge(i), edge(i + 1))));
}

function columnsOf(means: readonly number[]): string[] {
  const least = Math.min(...means);
  const most = Math.max(...means);
  const heights = means.map((value) =>
    2 + Math.round((8 * TIME_ROWS - 2) * (value - least) / (most - least || 1))
  );
  const rows = range(TIME_ROWS).reverse().map((row) => {
    const label = { 0: least, [TIME_ROWS - 1]: most }[row]?.toFixed(1) ?? "";
    const cells = heights.map((top) => EIGHTHS[clamped(top - 8 * row, 0, 8)]);
    return [dim(label), accent(cells.join(" "))];
  });
  return table(rows, "rl", 1);
}
