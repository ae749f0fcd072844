import type { Game } from "../../game/game.ts";
import { MODES } from "../../game/modes.ts";
import { complete } from "../../support/steps.ts";
import { reasonOf } from "../disk.ts";
import type { History } from "./history.ts";
import { toStored } from "./stored_game.ts";
import type { Unfinished } from "./unfinished.ts";

/** What a recorder works with. */
export interface Records {
  readonly history: History;
  readonly unfinished: Unfinished;
  now(): Date;
  warn(message: string): void;
}

/** Keeps one game safe as it is played. No failure of its stops the game. */
export class Recorder {
  /** Whether the game is stored as it now stands, and can be resumed. */
  resumable = false;
  readonly #records: Records;
  readonly #file: string;
  #hasFile: boolean;
  #hasWarned = false;
  #isDone = false;

  /** `file` is that of the unfinished game, if this one is resumed. */
  constructor(records: Records, file?: string) {
    this.#records = records;
    this.#file = file ?? `${crypto.randomUUID()}.json`;
    this.#hasFile = file !== undefined;
  }

  /** Stores a game to be resumed. Once it is in the history, this does nothing. */
  keep(game: Game): void {
    this.#store(game, () => {
      this.#records.unfinished.write(
        this.#file,
        toStored(game, this.#records.now()),
      );
      this.resumable = this.#hasFile = true;
    });
  }

  /** Moves a game that has ended into the history, where it counts from then on. */
  finish(game: Game): void {
    const { history, unfinished } = this.#records;
    this.#store(game, () => {
      const stored = toStored(game, this.#records.now());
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

  #store({ setup }: Game, write: () => void): void {
    this.resumable = false;
    if (this.#isDone || !MODES[setup.mode].since) return;
    const { history, unfinished } = this.#records;
    if (
      this.#hasFile && !unfinished.has(this.#file) &&
      complete(history.find(setup.id))
    ) {
      this.#isDone = true;
      return this.#records.warn(
        "This game has been finished in another terminal, and that result counts.",
      );
    }
    try {
      write();
      this.#hasWarned = false;
    } catch (error) {
      if (!this.#hasWarned) {
        this.#records.warn(
          `This game can't be kept in the data folder: ${reasonOf(error)}.`,
        );
      }
      this.#hasWarned = true;
    }
  }
}
