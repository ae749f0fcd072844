import type { Steps } from "../support/steps.ts";
import type { Content } from "../ui/content.ts";
import type { Choice } from "../ui/screen.ts";
import type { Gauge } from "../ui/widgets/gauges.ts";
import type { Slide } from "./desk.ts";
import type { Entry } from "./entry.ts";
import type { Listing } from "./listing.ts";

/** The player's record, for beside a finished board. */
export interface Card {
  /** How it ended, in a few words. A match that is won is more of an event than a game. */
  readonly result: {
    readonly text: string;
    readonly kind: "won" | "matchWon" | "notWon";
    /** How a match stands, if it goes on. */
    readonly score?: readonly string[];
  };
  readonly heading: readonly string[];
  /** The verdicts on the game. While they are being worked out, their rows are kept free. */
  readonly verdicts?: readonly Gauge[] | "pending";
  /** How many games took 1 guess, 2 and so on, and how many this one took. */
  readonly histogram: readonly number[];
  readonly own?: number;
  readonly footing: readonly string[];
}

/** A judgement of a finished game: its verdicts, and what the coach has to say. */
export interface Postscript {
  readonly verdicts: readonly Gauge[];
  readonly lines: readonly Content[];
}

/** The news that play has stopped. Its slow parts are worked out only by a view that shows them. */
export interface Announcement {
  readonly headline: string;
  readonly details?: readonly Content[];
  readonly isWon?: boolean;
  /** What a board shows beside its rows. */
  card?(): Promise<Card>;
  /** What plain mode prints at once, where a board offers it by a key. */
  appendix?(): Promise<readonly string[]>;
  /** Begins to judge the game. A board does that in the background. */
  postscript?(): Promise<Steps<Postscript>>;
}

/** Presents an activity to the player: on a live board, or in plain lines. */
export interface View {
  /** How many characters a list may take before it is cut short. */
  readonly roomForList: number;

  /** Shows whatever has happened since the last call. */
  update(): void;
  /** Waits for an entry. These commands are on offer. */
  ask(commands: readonly Listing[]): Promise<Entry>;
  /** Says why the last entry was not taken. */
  refuse(reason: string): void;
  /** Says something that a drawn board shows by itself. */
  narrate(lines: readonly string[]): void;

  /** Whether a command is of any use here. */
  suits(command: Listing): boolean;
  /** How the player gives a command here, to begin a sentence: "Press !" or "Type /hint". */
  howToGive(command: Pick<Listing, "name" | "key">): string;
  /** Shows how to play, with the keys of some commands if there are keys. */
  showRules(commands: readonly Listing[]): Promise<void>;
  /** Takes the player through some slides. `turnPages` does that one slide at a time. */
  walkThrough(
    slides: readonly Slide[],
    turnPages: () => Promise<unknown>,
  ): Promise<void>;

  announce(announcement: Announcement): Promise<void>;
  /** Leaves the board in the terminal when the program ends. */
  keep(): void;
  /** Lets the player choose what to do now that play has stopped. */
  offer<T>(choices: readonly Choice<T>[]): Promise<T>;
}
