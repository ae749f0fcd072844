import type { ModeName } from "../game/modes.ts";
import { rulesKey } from "../rules/rule_sets.ts";
import type { Rules } from "../rules/rules.ts";
import type { Session } from "../session/session.ts";
import type { Difficulty } from "../solver/mod.ts";
import type { StoredGame } from "../storage/schemas.ts";
import { dayByDay, type Streaks, streaksOf } from "./streaks.ts";

/** The finished games of the day under one choice of rules: codes and puzzles. */
export class Days {
  readonly #byDate: Map<string | undefined, StoredGame[]>;

  constructor(games: readonly StoredGame[]) {
    this.#byDate = Map.groupBy(games, ({ date }) => date);
  }

  /** A day's game in one mode. Of several grades, it is a win if there is one. */
  on(
    date: string,
    mode: ModeName,
    difficulty?: Difficulty,
  ): StoredGame | undefined {
    const games = (this.#byDate.get(date) ?? []).filter((game) =>
      game.mode === mode &&
      (!difficulty || !game.difficulty || game.difficulty === difficulty)
    );
    return games.find(({ outcome }) => outcome === "win") ?? games[0];
  }

  /** Whether the code or the puzzle of a day was solved on that day. */
  isSolved(date: string): boolean {
    return !!this.#byDate.get(date)?.some(({ late, outcome }) =>
      !late && outcome === "win"
    );
  }

  /** Days in a row on which the code or the puzzle was solved. One that was begun late is none of them. */
  streaks(today: string): Streaks {
    const wins = new Map<string, boolean>();
    for (const date of this.#byDate.keys()) {
      if (date && this.isSolved(date)) wins.set(date, true);
    }
    return streaksOf(dayByDay(wins, today));
  }
}

/** The finished games of the day under some rules. */
export async function loadDays(rules: Rules, session: Session): Promise<Days> {
  return daysUnder(rules, await session.pace(session.history.dated()));
}

/** The games of the day that have some rules, out of any games. */
export function daysUnder(rules: Rules, games: readonly StoredGame[]): Days {
  const key = rulesKey(rules.spec);
  return new Days(
    games.filter((game) => game.date && rulesKey(game.rules) === key),
  );
}
