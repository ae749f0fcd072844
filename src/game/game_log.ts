import type { LevelName } from "../ai/levels.ts";
import type { Code } from "../rules/code_set.ts";
import type { Move } from "../rules/move.ts";
import type { Rules } from "../rules/rules.ts";

/** The modes of play, each with its title. */
export const MODE_TITLES = {
  solo: "Single Player",
  duel: "Player vs Computer",
  reverse: "Computer Guesses",
  daily: "Daily Puzzle",
  adversary: "Adversary",
} as const;

/** A mode of play. */
export type Mode = keyof typeof MODE_TITLES;

/** One who guesses. */
export type Guesser = "player" | "computer";

/** The ways a game can end, seen from the player's side. */
export const OUTCOMES = ["win", "loss", "draw", "contradiction"] as const;

/** How a game ended. */
export type Outcome = typeof OUTCOMES[number];

/** What is fixed before the first move. */
export interface Setup {
  /** Of several games with one id, only the first to finish counts. */
  readonly id: string;
  readonly mode: Mode;
  readonly rules: Rules;
  readonly seed: number;
  /** Whether guesses must be candidates. */
  readonly consistent: boolean;
  /** The computer player, in modes that have one. */
  readonly level?: LevelName;
  /** The computer's secret, in modes that have one. */
  readonly secret?: Code;
  /** The date of a daily puzzle. */
  readonly date?: string;
}

/** All there is to a game. Everything else is worked out from this. */
export interface GameLog extends Setup {
  readonly playerSecret?: Code;
  readonly playerMoves?: readonly Move[];
  readonly computerMoves?: readonly Move[];
  /** Whether the player has used a hint or the list of candidates. */
  readonly helped?: boolean;
}
