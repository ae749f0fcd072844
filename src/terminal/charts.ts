import { cyan, dim } from "@std/fmt/colors";
import { grouped } from "../support/words.ts";
import { table } from "./layout.ts";
import type { Style } from "./screen.ts";

const WIDEST_BAR = 40;
const METER_CELLS = 5;

/** Draws how many games were won on guess 1, 2, and so on. */
export function guessChart(histogram: readonly number[]): string[] {
  const most = Math.max(...histogram);
  const rows = histogram.map((games, index) => [
    `${index + 1}`,
    grouped(games),
    games > 0 ? cyan("█".repeat(Math.ceil(WIDEST_BAR * games / most))) : "",
  ]);
  return table([[dim("Guesses"), dim("Games")], ...rows], "rrl");
}

/** Draws a mark from 0 to 100 as its number and a small bar. */
export function meter(mark: number, colour: Style): string {
  const filled = Math.round(METER_CELLS * mark / 100);
  return `${String(mark).padStart(3)} ${colour("█".repeat(filled))}` +
    dim("░".repeat(METER_CELLS - filled));
}
