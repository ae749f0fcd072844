import type { Game } from "../game/game.ts";
import { reasonOf } from "./files.ts";
import { appendToHistory } from "./history.ts";
import { type StoredGame, toStored } from "./stored_game.ts";
import { removeUnfinished, writeUnfinished } from "./unfinished.ts";

/** Keeps one game safe as it is played. No failure of its stops the game. */
export class Recorder {
  /** Whether the game is stored as it now stands. */
  upToDate = true;
  readonly #warn: (message: string) => void;
  readonly #file: string;

  /** `file` is that of the unfinished game, if this one is resumed. */
  constructor(
    warn: (message: string) => void,
    file = `${crypto.randomUUID()}.json`,
  ) {
    this.#warn = warn;
    this.#file = file;
  }

  /** Stores the game: in the history if it is over, and else to be resumed. */
  keep(game: Game): void {
    const stored = toStored(game, new Date());
    try {
      if (stored.outcome) this.#finish(stored);
      else writeUnfinished(this.#file, stored);
      this.upToDate = true;
    } catch (error) {
      if (this.upToDate) {
        this.#warn(
          `This game can't be kept in the data folder: ${reasonOf(error)}.`,
        );
      }
      this.upToDate = false;
    }
  }

  #finish(stored: StoredGame): void {
    try {
      appendToHistory(stored);
    } catch (error) {
      // Resuming the finished game will try the history again.
      writeUnfinished(this.#file, stored);
      throw error;
    }
    removeUnfinished(this.#file);
  }
}
