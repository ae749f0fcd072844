import type { Log } from "../game/log.ts";
import { isReviewable } from "../game/modes.ts";
import { codesTitle } from "../rules/describe.ts";
import type { Accuracies, Accuracy } from "../storage/accuracies.ts";
import type { StoredGame } from "../storage/schemas.ts";
import { mean, withoutGaps } from "../support/lists.ts";

/** Whether a game has an accuracy. One that was given up has none, as it skips the hardest choices. */
export function hasAccuracy(
  game: Log | StoredGame,
): boolean {
  return isReviewable(game) && !game.gaveUp;
}

/** A player's form is the average of this many games. */
export const RECENT_GAMES = 10;

/** Whether a game counts towards the player's average. */
export function countsForAverage(game: StoredGame): boolean {
  return hasAccuracy(game) && !game.helped;
}

/** The games that count, for each kind of code, the oldest first. The kind that was played last comes first. */
export function gamesByRules(games: readonly StoredGame[]): StoredGame[][] {
  const latestFirst = games.filter(countsForAverage).reverse();
  const groups = Map.groupBy(latestFirst, ({ rules }) => codesTitle(rules));
  return [...groups.values()].map((group) => group.reverse());
}

/** The average accuracy of the last few of some games, as far as it has been worked out. */
export function formOf(
  games: readonly StoredGame[],
  kept: Accuracies,
): Accuracy | undefined {
  const each = withoutGaps(
    games.slice(-RECENT_GAMES).map((game) => kept.of(game)),
  );
  if (each.length === 0) return undefined;
  return {
    percent: mean(each.map(({ percent }) => percent)),
    isEstimate: each.some(({ isEstimate }) => isEstimate),
  };
}
