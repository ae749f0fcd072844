import { bold } from "@std/fmt/colors";
import { type LevelName, LEVELS } from "../../ai/levels.ts";
import { guessChart } from "../../records/guess_chart.ts";
import type { Rules } from "../../rules/rules.ts";
import type { Tally } from "../../solver/mod.ts";
import { sum } from "../../support/lists.ts";
import { counted, withCommas } from "../../support/words.ts";
import type { Content } from "../../ui/content.ts";
import { headedTable, table } from "../../ui/layout.ts";

/** Draws how a strategy has fared, its losses first. `extras` are further figures. */
export function tallyPage(
  heading: string,
  tally: Tally,
  extras: { first?: string[][]; last?: string[][] },
): Content[] {
  const { histogram, games, total, average, worst } = tally;
  const found = `${withCommas(sum(histogram))} of ${counted(games, "secret")}`;
  const figures = sum(histogram) < games
    ? [["Found", `${found}; the rest were given up after ${worst}`]]
    : [
      ["Total", `${withCommas(total)} guesses`],
      ["Average", average.toFixed(3)],
      ["Worst", `${worst}`],
    ];
  const rows = [...extras.first ?? [], ...figures, ...extras.last ?? []];

  return [bold(heading), "", ...table(rows, "ll"), "", guessChart(histogram)];
}

/** Sets several strategies side by side. One that gives up has no average. */
export function comparisonPage(
  heading: string,
  tallies: readonly [LevelName, Tally][],
  others: readonly [name: string, Tally][] = [],
): string[] {
  const named = tallies.map(([level, tally]) =>
    [LEVELS[level].title, tally] as const
  );
  const rows = [...others, ...named].map(([name, tally]) => {
    const { total, average, worst, histogram, games } = tally;
    const figures = [withCommas(total), average.toFixed(3), `${worst}`];
    if (sum(histogram) < games) figures.fill("-");
    return [name, lostShare(tally), ...figures];
  });
  const headings = ["Strategy", "Lost", "Total", "Average", "Worst"];
  return [bold(heading), "", ...headedTable(headings, rows, "lrrrr")];
}

/** How many games were lost, and what share that is. */
export function lostShare({ lost, games }: Tally): string {
  return `${withCommas(lost)} (${(100 * lost / games).toFixed(1)}%)`;
}

export function tallyJson(tally: Tally, sampled: boolean): object {
  return { games: tally.games, ...tally.figures, lost: tally.lost, sampled };
}

/** How many games took each number of guesses, as a chart with its figures. */
export function tallyLines(
  heading: string,
  { rounds }: Rules,
  tally: Tally,
): Content[] {
  const first = [[
    "Lost",
    `${lostShare(tally)} within ${counted(rounds, "round")}`,
  ]];
  return tallyPage(heading, tally, { first });
}
