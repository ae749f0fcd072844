import { MODES } from "../game/modes.ts";
import { isSameSpec } from "../rules/rule_sets.ts";
import type { RulesSpec } from "../rules/rules.ts";
import { DIFFICULTIES, type Difficulty } from "../solver/mod.ts";
import { keysOf, sum } from "../support/lists.ts";
import type { FinishedGame } from "./statistics.ts";

/** So many games count as recent. */
const RECENT = 10;

/** The average guesses of some games. A lost one counts as one more than the rounds. */
export interface Form {
  readonly games: number;
  readonly average: number;
}

/** How the player's recent games compare with the earlier ones, under the rules played last. */
export interface Trend {
  readonly rules: RulesSpec;
  readonly recent: Form;
  readonly earlier?: Form;
}

/** The player's record at one grade of puzzle. The best time is of those solved without help. */
export interface PuzzleRecord {
  readonly difficulty: Difficulty;
  readonly solved: number;
  readonly bestSeconds?: number;
}

/** The trend of the games that perfect play is a fair yardstick for. They come oldest first. */
export function trendOf(games: readonly FinishedGame[]): Trend | undefined {
  const fair = games.filter(({ mode }) => {
    const { isFairDraw, hasRival, finder } = MODES[mode];
    return isFairDraw && !hasRival && finder === "player";
  });
  const rules = fair.at(-1)?.rules;
  if (!rules) return undefined;
  const guesses = fair.filter((game) => isSameSpec(game.rules, rules))
    .map(({ outcome, playerMoves }) =>
      outcome === "win" ? playerMoves.length : rules.rounds + 1
    );
  const formOf = (some: number[]): Form => ({
    games: some.length,
    average: sum(some) / some.length,
  });
  return {
    rules,
    recent: formOf(guesses.slice(-RECENT)),
    earlier: guesses.length > RECENT
      ? formOf(guesses.slice(0, -RECENT))
      : undefined,
  };
}

/** The player's record at each grade of puzzle. */
export function puzzleRecords(games: readonly FinishedGame[]): PuzzleRecord[] {
  return keysOf(DIFFICULTIES).map((difficulty) => {
    const solved = games.filter((game) =>
      game.difficulty === difficulty && game.outcome === "win"
    );
    const best = solved.reduce(
      (best, { helped, seconds = Infinity }) =>
        helped ? best : Math.min(best, seconds),
      Infinity,
    );
    return {
      difficulty,
      solved: solved.length,
      bestSeconds: best < Infinity ? best : undefined,
    };
  });
}
