import type { LevelName } from "../ai/levels.ts";
import { rulesKey } from "../rules/rule_sets.ts";
import type { RulesSpec } from "../rules/rules.ts";
import type { Mode, Outcome } from "./game_log.ts";

const DAY_MS = 86_400_000;

/** What statistics need to know of a finished game. */
export interface FinishedGame {
  readonly id: string;
  readonly rules: RulesSpec;
  readonly mode: Mode;
  readonly level?: LevelName;
  readonly date?: string;
  readonly outcome?: Outcome;
  readonly helped: boolean;
  readonly playerMoves: readonly unknown[];
  readonly computerMoves: readonly unknown[];
}

/** The player's record under one choice of rules, mode and level. */
export class Standing {
  readonly rules: RulesSpec;
  readonly mode: Mode;
  readonly level?: LevelName;
  games = 0;
  wins = 0;
  helped = 0;
  /** Wins in a row, up to now. Daily puzzles must also be on days in a row. */
  streak = 0;
  bestStreak = 0;
  /** Secrets found on guess 1, 2...: by the computer in reverse, else by the player. */
  readonly histogram: number[] = [];
  #lastDate?: string;

  constructor({ rules, mode, level }: FinishedGame) {
    this.rules = rules;
    this.mode = mode;
    this.level = level;
  }

  /** The mean number of guesses for a secret that was found, if any was. */
  get average(): number | undefined {
    const found = this.histogram.reduce((sum, games) => sum + games, 0);
    const guesses = this.histogram.reduce((sum, n, i) => sum + n * (i + 1), 0);
    return found > 0 ? guesses / found : undefined;
  }

  /** Counts the next game. */
  add(game: FinishedGame): void {
    if (game.date) this.reach(game.date);
    this.#lastDate = game.date;
    const won = game.outcome === "win";
    this.games++;
    if (won) this.wins++;
    if (game.helped) this.helped++;
    this.streak = won ? this.streak + 1 : 0;
    this.bestStreak = Math.max(this.bestStreak, this.streak);
    const reverse = game.mode === "reverse";
    if (reverse ? game.outcome !== "loss" : !won) return;
    const { length } = reverse ? game.computerMoves : game.playerMoves;
    while (this.histogram.length < length) this.histogram.push(0);
    this.histogram[length - 1]++;
  }

  /** Ends a daily streak if a day has been missed before this date. */
  reach(date: string): void {
    // Plain dates parse as UTC, where every day has 24 hours.
    const gap = Date.parse(date) - Date.parse(this.#lastDate ?? date);
    if (gap > DAY_MS) this.streak = 0;
  }
}

/** Sums up games, oldest first, into standings, the most played first. */
export function standingsOf(
  games: Iterable<FinishedGame>,
  today: string,
): Standing[] {
  const standings = new Map<string, Standing>();
  const counted = new Set<string>();
  for (const game of games) {
    // A second go at a daily puzzle, or a game that was resumed twice.
    if (counted.has(game.id)) continue;
    counted.add(game.id);
    const key = `${rulesKey(game.rules)} ${game.mode} ${game.level}`;
    if (!standings.has(key)) standings.set(key, new Standing(game));
    standings.get(key)!.add(game);
  }
  for (const standing of standings.values()) standing.reach(today);
  return [...standings.values()].sort((a, b) => b.games - a.games);
}
