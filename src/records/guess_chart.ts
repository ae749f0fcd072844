import { sum } from "../support/lists.ts";
import { counted, percentage, withCommas } from "../support/words.ts";
import type { Figure } from "../ui/content.ts";
import { headedTable } from "../ui/layout.ts";
import { accent } from "../ui/palette.ts";

const WIDEST_BAR = 40;

/** Tells how many games were won on guess 1, 2, and so on. */
export function guessChart(histogram: readonly number[]): Figure {
  const told = histogram.flatMap((games, i) => {
    const share = `${counted(games, "game")}, or ${
      percentage(games, sum(histogram))
    }`;
    return games > 0 ? `In ${counted(i + 1, "guess")}: ${share}.` : [];
  });
  const most = Math.max(...histogram);
  const bar = (games: number): string =>
    accent("▆".repeat(Math.ceil(games && WIDEST_BAR * games / most)));
  const rows = histogram.map((
    won,
    i,
  ) => [`${i + 1}`, withCommas(won), bar(won)]);
  return { drawn: headedTable(["Guesses", "Games", ""], rows, "rrl"), told };
}
