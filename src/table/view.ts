import type { Steps } from "../support/steps.ts";
import type { Choice } from "../ui/screen.ts";
import type { Entry } from "./entry.ts";
import type { Listing } from "./listing.ts";

/** The player's record, for beside a finished board. */
export interface Card {
  readonly heading: string[];
  /** How many games took 1 guess, 2 and so on, and how many this one took. */
  readonly histogram: readonly number[];
  readonly own?: number;
  readonly footing: readonly string[];
}

/** A judgement of a finished game: its grade, a word for each row, and some lines. */
export interface Postscript {
  readonly grade: string;
  readonly remarks: readonly string[];
  readonly lines: readonly string[];
}

/** What a drawn board adds to an announcement. */
export interface Fanfare {
  readonly isWon?: boolean;
  readonly card?: Card;
}

export interface View {
  /** Shows whatever has happened since the last call. */
  update(): void;
  /** Waits for an entry. These commands are on offer. */
  ask(commands: readonly Listing[]): Promise<Entry>;
  refuse(reason: string): void;
  /** Says something that a drawn board shows by itself. */
  narrate(lines: readonly string[]): void;

  /** Shows that play has stopped: by a line, and by more below it. */
  announce(
    headline: string,
    details?: readonly string[],
    fanfare?: Fanfare,
  ): void;
  /** Adds to the announcement, once that is worked out. A board does not wait for it. */
  announceLater(work: Steps<Postscript>): void;

  /** Leaves the board in the terminal when the program ends. */
  keep(): void;
  /** Lets the player choose what to do now that play has stopped. */
  offer<T>(choices: readonly Choice<T>[]): Promise<T>;
}
