import { dim } from "@std/fmt/colors";
import { sum } from "../../support/lists.ts";
import { grouped, percentage } from "../../support/words.ts";
import { table } from "./layout.ts";
import { accent, type Style } from "./palette.ts";

const WIDEST_BAR = 40;

/** Draws how many games were won on guess 1, 2, and so on: with bars, or in numbers alone. */
export function guessChart(
  histogram: readonly number[],
  bars: boolean,
): string[] {
  const most = Math.max(...histogram);
  const rows = histogram.map((games, index) => [
    `${index + 1}`,
    grouped(games),
    bars
      ? accent("▆".repeat(Math.ceil(games && WIDEST_BAR * games / most)))
      : percentage(games, sum(histogram) || 1).padStart(5),
  ]);
  return table([
    ["Guesses", "Games", bars ? "" : "Share"].map((text) => text && dim(text)),
    ...rows,
  ], "rrl");
}

/** Draws a mark from 0 to 100 as its number and a bar of so many cells, full only at 100. */
export function meter(mark: number, cells: number, colour: Style): string {
  const number = String(mark).padStart(3);
  if (cells === 0) return number;
  const halves = Math.floor(2 * cells * mark / 100);
  const bar = "━".repeat(halves >> 1) + "╸".repeat(halves % 2);
  return `${number} ${colour(bar)}${dim("·".repeat(cells - bar.length))}`;
}
