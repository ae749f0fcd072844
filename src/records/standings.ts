import { type GameKind, modeOf } from "../game/modes.ts";
import { isSameSpec, rulesKey } from "../rules/rule_sets.ts";
import type { StoredGame } from "../storage/schemas.ts";
import { sum } from "../support/lists.ts";
import { dayByDay, type Streaks, streaksOf } from "./streaks.ts";

/** The player's record at one kind of game. */
export class Standing {
  readonly kind: GameKind;
  games = 0;
  wins = 0;
  helped = 0;
  /** Secrets found on guess 1, 2... by the mode's finder. */
  readonly histogram: number[] = [];
  /** Whether each game was won, in the order played; or for dated games, by date. */
  readonly #inTurn: boolean[] = [];
  readonly #byDate = new Map<string, boolean>();

  constructor({ rules, mode, level, difficulty }: GameKind) {
    this.kind = { rules, mode, level, difficulty };
  }

  /** The mean number of guesses for a secret that was found, if any was. */
  get average(): number | undefined {
    const found = sum(this.histogram);
    return found > 0
      ? sum(this.histogram.map((games, i) => games * (i + 1))) / found
      : undefined;
  }

  add(
    { date, late, outcome, helped, playerMoves, computerMoves }: StoredGame,
  ): void {
    const won = outcome === "win";
    if (!date) this.#inTurn.push(won);
    else if (!late) this.#byDate.set(date, won);
    this.games++;
    if (won) this.wins++;
    if (helped) this.helped++;
    const isPlayers = !modeOf(this.kind).finder;
    if (outcome !== (isPlayers ? "win" : "loss")) return;
    const { length } = isPlayers ? playerMoves : computerMoves;
    while (this.histogram.length < length) this.histogram.push(0);
    this.histogram[length - 1]++;
  }

  /** Wins in a row, now and at best. Dated games go by their dates, and allow no gap. */
  streaks(today: string): Streaks {
    return streaksOf([...this.#inTurn, ...dayByDay(this.#byDate, today)]);
  }
}

/** Sorts finished games by their kind, and keeps the player's record in each. */
export class Standings {
  readonly #byKind = new Map<string, Standing>();

  #last?: Standing;

  /** The standings, the most played first. */
  get all(): Standing[] {
    return [...this.#byKind.values()].sort((a, b) => b.games - a.games);
  }

  add(game: StoredGame): void {
    // Games of a kind come in runs, and comparing is quicker than making a key.
    if (!this.#last || !isSameKind(this.#last.kind, game)) {
      this.#last = this.of(game);
      this.#byKind.set(keyOf(game), this.#last);
    }
    this.#last.add(game);
  }

  /** The standing at one kind of game, which may be empty. */
  of(kind: GameKind): Standing {
    return this.#byKind.get(keyOf(kind)) ?? new Standing(kind);
  }
}

function keyOf({ rules, mode, level, difficulty }: GameKind): string {
  return `${rulesKey(rules)} ${mode} ${level} ${difficulty}`;
}

function isSameKind(a: GameKind, b: GameKind): boolean {
  return a.mode === b.mode && a.level === b.level &&
    a.difficulty === b.difficulty && isSameSpec(a.rules, b.rules);
}
