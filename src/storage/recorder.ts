import type { Game } from "../game/game.ts";
import type { GameLog } from "../game/modes.ts";
import { unlessRefused } from "../support/errors.ts";
import { complete } from "../support/steps.ts";
import type { DataFolder } from "./data_folder.ts";
import { reasonOf } from "./disk.ts";
import type { History } from "./history.ts";
import type { StoredGame } from "./schemas.ts";
import { toLog, toStored } from "./stored_game.ts";
import type { Unfinished, UnfinishedGame } from "./unfinished.ts";

export interface Records {
  readonly folder: DataFolder;
  readonly history: History;
  readonly unfinished: Unfinished;
  now(): Date;
  warn(message: string): void;
}

/** A game with all that is stored beside its moves. */
export type Recorded = Pick<Game, "log" | "outcome" | "catchUp">;

export interface Origin {
  readonly log: GameLog;
  readonly resumed?: UnfinishedGame;
  /** For a game that has had its one attempt: the attempt that counted. */
  readonly counted?: GameLog;
  /** For a game that directly follows another: what the computer has said so far, and so will not repeat. */
  readonly said?: Set<string>;
}

/**
 * Stores one game as it is played. It never writes over what another terminal
 * has played, and no failure to store stops the game.
 */
export class Recorder {
  /** Whether the game is stored as it now stands, and can be resumed. */
  resumable = false;
  readonly #records: Records;
  readonly #file: string;
  readonly #isPractice: boolean;
  /** The record as this terminal last read or wrote it. */
  #known?: StoredGame;
  #hasWarned = false;
  #isDone = false;

  constructor(records: Records, { log, resumed, counted }: Origin) {
    this.#records = records;
    this.#file = resumed?.file ?? records.unfinished.fileFor(log.id);
    this.#known = resumed?.stored;
    this.#isPractice = !!counted;
  }

  /** Brings a game up to date with any other terminal, and tells whether its moves have changed. */
  catchUp(game: Recorded): boolean {
    const latest = this.#isDone ? undefined : this.#latest(game);
    if (!latest || (this.#known && isSameState(latest, this.#known))) {
      return false;
    }
    const log = unlessRefused(() => toLog(latest));
    if (!log) return false;
    const before = toStored(game, this.#records.now());
    this.#known = latest;
    game.catchUp(log);
    if (!this.#isDone && `${playOf(before)}` === `${playOf(latest)}`) {
      return false;
    }
    this.#records.warn(
      this.#isDone
        ? "This game has been finished in another terminal, and that result counts."
        : "This game has moved on in another terminal. Here is how it stands now.",
    );
    return true;
  }

  /** Stores a game to be resumed. False if it had to catch up instead. */
  saveProgress(game: Recorded): boolean {
    return this.#store(game, (stored) => {
      this.#records.unfinished.write(this.#file, stored);
      this.#known = stored;
      this.resumable = true;
    });
  }

  /** Goes on storing a game that has been counted as lost, because the player plays on. */
  reopen(): void {
    this.#isDone = false;
    this.#known = undefined;
  }

  /** Removes the stored game, since there is nothing in it to come back to. */
  discard(): void {
    this.#records.unfinished.remove(this.#file);
    this.resumable = false;
  }

  /** Moves a game that has ended into the history. False if it had to catch up instead. */
  finish(game: Recorded): boolean {
    const { history, unfinished } = this.#records;
    return this.#store(game, (stored) => {
      this.#isDone = true;
      try {
        history.add(stored);
      } catch (error) {
        // Resuming the finished game will try the history again.
        unfinished.write(this.#file, stored);
        throw error;
      }
      unfinished.remove(this.#file);
    });
  }

  /** The game's file, or its line in the history if another terminal has finished it. */
  #latest({ log }: Recorded): StoredGame | undefined {
    const { history, unfinished } = this.#records;
    const underWay = unfinished.find(this.#file);
    // The history has such a game's id already, whatever any other terminal has done.
    const isCounted = this.#isPractice || log.playedOn;
    if (underWay || !this.#known || isCounted) return underWay?.stored;
    const finished = complete(history.find(log.id));
    this.#isDone = !!finished;
    return finished;
  }

  #store(game: Recorded, write: (stored: StoredGame) => void): boolean {
    this.resumable = false;
    return this.#isDone || this.#records.folder.exclusively(() => {
      if (this.catchUp(game)) return false;
      try {
        if (!this.#isDone) write(toStored(game, this.#records.now()));
        this.#hasWarned = false;
      } catch (error) {
        if (!this.#hasWarned) {
          this.#records.warn(
            `This game can't be kept in the data folder: ${reasonOf(error)}.`,
          );
        }
        this.#hasWarned = true;
      }
      return true;
    });
  }
}

/** What has been played in a game, as opposed to noted. */
function playOf(game: StoredGame): unknown[] {
  return [game.playerSecret, game.playerMoves, game.computerMoves, game.gaveUp];
}

/** Merely opening a game stores it again, with only its time changed. */
function isSameState(a: StoredGame, b: StoredGame): boolean {
  const state = (game: StoredGame): string =>
    JSON.stringify([playOf(game), game.notes, game.helped]);
  return state(a) === state(b);
}
