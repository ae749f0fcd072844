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

  /** Days in a row on which the code or the puzzle was solved. One that was begun late is none of them. */
  streaks(today: string): Streaks {
    const wins = new Map<string, boolean>();
    for (const [date = "", games] of this.#byDate) {
      if (games.some(({ late, outcome }) => !late && outcome === "win")) {
        wins.set(date, true);
      }
    }
    return streaksOf(dayByDay(wins, today));
  }
}

/** The finished games of the day under some rules. */
export async function loadDays(rules: Rules, session: Session): Promise<Days> {
  const dated = await session.pace(session.history.dated());
  const key = rulesKey(rules.spec);
  return new Days(dated.filter((game) => rulesKey(game.rules) === key));
}
