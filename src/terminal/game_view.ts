import type { Game } from "../game/game.ts";
import type { Choice } from "./screen.ts";

/** A command that is typed in place of an answer, such as `/undo`. */
export interface CommandInfo {
  readonly name: string;
  /** How to write what follows it, if anything may. */
  readonly takes?: string;
  readonly help: string;
  /** What to ask before it is run from only the start of its name. */
  readonly confirmation?: string;
}

/** A game, and what is shown along with it. */
export interface Scene {
  readonly game: Game;
  readonly commands: readonly CommandInfo[];
  /** Such as the score of a match. */
  readonly aside?: string;
}

/** Something that can be done once a game has stopped. */
export interface Action<T> extends Choice<T> {
  /** The key that does it on the board: a character, "Enter" or "Esc". */
  readonly key: string;
}

/** Shows one game as it goes on. */
export interface GameView {
  /** Shows whatever has happened since the last call. */
  update(): void;
  /** Gets the answer to the game's question, or a slash command. */
  ask(): Promise<string>;
  /** Shows why an answer was refused. */
  refuse(reason: string): void;
  /** Shows a hint, which stays on view where it can. */
  pin(hint: string): void;
  /** Confirms a change to the notes. */
  showNotes(): void;
  showBoard(): void;
  showRules(): Promise<void>;
  /** Shows that the game has stopped: by a line, and by more below it. */
  announce(headline: string, details?: readonly string[]): void;
  /** Shows lines to pass on, and leaves them in the terminal. */
  share(lines: readonly string[]): void;
  /** Lets the player choose what to do about a game that has stopped. */
  offer<T>(actions: readonly Action<T>[]): Promise<T>;
}
