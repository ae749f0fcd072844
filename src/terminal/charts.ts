import { cyan, dim } from "@std/fmt/colors";
import { grouped } from "../rules/words.ts";
import { table } from "./layout.ts";

const WIDEST_BAR = 40;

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
