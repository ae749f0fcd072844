import * as v from "valibot";
import type { Log } from "../../game/log.ts";
import { SoloGame } from "../../game/modes/solo.ts";
import { Rules } from "../../rules/rules.ts";
import {
  INTEGER,
  matching,
  STORED_GAME,
  STORED_RULES,
} from "../../storage/schemas.ts";
import { toLog, toStored } from "../../storage/stored_game.ts";
import { addDays, weekday } from "../../support/dates.ts";
import { InputError } from "../../support/errors.ts";
import { Random } from "../../support/random.ts";
import { LOCKS, PURSE } from "./locks.ts";

/** What has been played at a lock. */
export const LOCK_PLAY = v.pick(STORED_GAME, [
  "playerMoves",
  "notes",
  "gaveUp",
]);

/** A lock keeps its own rules and grant, so that the table of locks can change without changing a run. */
const STORED_LOCK = v.object({
  ...LOCK_PLAY.entries,
  rules: STORED_RULES,
  grant: v.pipe(INTEGER, v.minValue(1)),
});

/** A run as it is stored. All else about it follows from this. */
export const RUN = v.object({
  id: v.string(),
  /** The player's own vault, that of a week, or one that was asked for by its seed. */
  kind: v.picklist(["own", "weekly", "seeded"]),
  /** What the secrets are drawn by: a number, or for a week's vault its Monday. */
  seed: v.union([INTEGER, matching(/^\d{4}-\d\d-\d\d$/)]),
  purse: v.pipe(INTEGER, v.minValue(PURSE.least), v.maxValue(PURSE.first)),
  isPractice: v.boolean(),
  /** The locks that have been reached. */
  locks: v.pipe(
    v.array(STORED_LOCK),
    v.minLength(1),
    v.maxLength(LOCKS.length),
  ),
});

/** A run as vault.json holds it. */
export type StoredRun = v.InferInput<typeof RUN>;

/** The lock with an index, as it is stored before any guess. */
export function unplayedLock(index: number): StoredRun["locks"][number] {
  const { rules, grant } = LOCKS[index];
  return { rules: rules.spec, grant, playerMoves: [] };
}

/** What the game of every lock is. */
const LOCK_GAME = { id: "", mode: "solo", seed: 0, consistent: false };

/** A run through the vault. Each lock is a game whose rounds are the guesses in the purse. */
export class Run {
  readonly stored: StoredRun;
  /** A game for each lock that has been reached. */
  readonly games: SoloGame[] = [];

  /** @throws {InputError} if the run could not have been played. */
  constructor(stored: StoredRun) {
    this.stored = stored;
    for (const [i, { rules: spec, grant, ...play }] of stored.locks.entries()) {
      if (this.opened < i) throw new InputError("A lock was passed over.");
      const rules = new Rules({ ...spec, rounds: this.purse + grant });
      const secret = rules.secrets.draw(new Random("vault", stored.seed, i));
      const log = { ...LOCK_GAME, rules, secret };
      const unplayed = toStored(new SoloGame(log), new Date(0));
      this.games.push(
        new SoloGame({ ...toLog({ ...unplayed, ...play }), secret }),
      );
      if (this.purse < 0) throw new InputError("The purse was overdrawn.");
    }
  }

  get purse(): number {
    const last = this.games.at(-1);
    return last ? last.limit - last.played : this.stored.purse;
  }

  get opened(): number {
    return this.games.filter(({ outcome }) => outcome === "win").length;
  }

  get isOpen(): boolean {
    return this.opened === LOCKS.length;
  }

  get isOver(): boolean {
    return this.isOpen || this.games.at(-1)!.outcome === "loss";
  }

  /** The run with its last lock as a log has it. */
  with(log: Log): Run {
    const stored = toStored({ log, outcome: undefined }, new Date(0));
    const { playerMoves, notes, gaveUp } = stored;
    const lock = { ...this.stored.locks.at(-1)!, playerMoves, notes, gaveUp };
    const locks = this.stored.locks.with(-1, lock);
    return new Run({ ...this.stored, locks });
  }

  /** The run at the lock that is to be played: the next one, if the last is open. */
  withLockToPlay(): Run {
    if (this.opened < this.games.length || this.isOpen) return this;
    const locks = [...this.stored.locks, unplayedLock(this.opened)];
    return new Run({ ...this.stored, locks });
  }
}

/** The best of the runs that count: by locks opened, then by the harder vault, and then by guesses left. */
export function bestOf(runs: readonly Run[]): Run | undefined {
  return runs.filter(({ isOver, stored }) => isOver && !stored.isPractice)
    .sort((a, b) =>
      b.opened - a.opened || a.stored.purse - b.stored.purse ||
      b.purse - a.purse
    )[0];
}

/** The purse of the next vault, which is one smaller than that of the hardest that has been opened. */
export function nextPurse(runs: readonly Run[]): number {
  const best = bestOf(runs);
  return best?.isOpen
    ? Math.max(PURSE.least, best.stored.purse - 1)
    : PURSE.first;
}

/** The Monday of a date's week, which is the seed of that week's run. */
export function weekOf(date: string): string {
  return addDays(date, -weekday(date));
}
