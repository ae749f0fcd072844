import type { Game } from "../game/game.ts";
import type { GameLog } from "../game/modes.ts";
import type { Ownership } from "./ownership.ts";
import { reasonOf } from "./disk.ts";
import type { History } from "./history.ts";
import { toStored } from "./stored_game.ts";
import type { Unfinished, UnfinishedGame } from "./unfinished.ts";

/** Where games are stored, and whom to tell if that fails. */
export interface Records {
  readonly history: History;
  readonly unfinished: Unfinished;
  now(): Date;
  warn(message: string): void;
}

/** Where a game comes from. */
export interface Origin {
  readonly log: GameLog;
  /** Its file, if it was left earlier. */
  readonly resumed?: UnfinishedGame;
  /** For a game that has had its one attempt: the attempt that counted. */
  readonly firstAttempt?: GameLog;
  /** For a game that directly follows another: what the computer has said so far, and so will not repeat. */
  readonly said?: Set<string>;
}

/** A game as it is to be stored. */
export interface GameRecord extends Pick<Game, "log" | "outcome"> {
  /**
   * Where it belongs: among the unfinished games, in the history, or nowhere.
   * One that is "barely begun" is kept against a kill, but not once the player leaves it.
   */
  readonly stage: "barelyBegun" | "underWay" | "finished" | "notWorthKeeping";
}

/** Stores one game as it is played. No failure to store stops the game. */
export class Recorder {
  /** Whether the game is stored as it now stands, and can be resumed. */
  isKept = false;
  readonly ownership: Ownership;
  readonly #records: Records;
  readonly #file: string;
  #hasWarned = false;
  #isInHistory = false;

  constructor(
    records: Records,
    { log, resumed }: Origin,
    ownership: Ownership,
  ) {
    this.ownership = ownership;
    this.#records = records;
    this.#file = resumed?.file ?? records.unfinished.fileFor(log.id);
  }

  /** @throws {TakenOver} if another window has opened the game. */
  store(record: GameRecord): void {
    if (record.stage === "finished" && this.#isInHistory) return;
    this.isKept = false;
    this.ownership.whileHeld(() => {
      try {
        this.#write(record);
        this.#hasWarned = false;
      } catch (error) {
        if (!this.#hasWarned) {
          this.#records.warn(
            `This game can't be kept in the data folder: ${reasonOf(error)}.`,
          );
        }
        this.#hasWarned = true;
      }
    });
  }

  #write(record: GameRecord): void {
    const { history, unfinished } = this.#records;
    const stored = toStored(record, this.#records.now());
    // A lost game that is played on is under way again, and goes into the history a second time.
    this.#isInHistory = record.stage === "finished";
    if (record.stage === "notWorthKeeping") {
      return unfinished.remove(this.#file);
    }
    if (record.stage !== "finished") {
      unfinished.write(this.#file, stored);
      this.isKept = true;
      return;
    }
    try {
      history.add(stored);
    } catch (error) {
      // Resuming the finished game will try the history again.
      unfinished.write(this.#file, stored);
      throw error;
    }
    unfinished.remove(this.#file);
  }
}
