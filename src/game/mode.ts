import type { LevelName } from "../ai/levels.ts";
import type { Code } from "../rules/code_set.ts";
import type { Rules } from "../rules/rules.ts";
import type { Book, Difficulty } from "../solver/mod.ts";
import type { Steps } from "../support/steps.ts";
import type { Game } from "./game.ts";
import type { Basics, Guesser, Log, Particular, Particulars } from "./log.ts";

/** The flags that a mode may heed, besides those of the rules. */
export type ModeFlag =
  | "secret"
  | "codes"
  | "challenge"
  | "guesses"
  | "save"
  | "consistent"
  | "ai"
  | "even"
  | "difficulty"
  | "seed";

/** What is asked for, with defaults for the rest. A mode takes what it needs. */
export interface Request {
  readonly rules: Rules;
  readonly seed: number;
  readonly secret: Code;
  readonly level: LevelName;
  readonly even: boolean;
  readonly difficulty: Difficulty;
  /** The player's local date. */
  readonly today: string;
}

/** All that the program knows of a mode, whose log holds these particulars. */
export interface Mode<Held extends Particular = never> {
  readonly title: string;
  readonly description: string;
  /** What the player does, for the page of rules. It follows what a code is. */
  readonly howToPlay: string;
  /** The command that starts it, and the switch if it shares that command. */
  readonly command?: {
    readonly name: string;
    readonly switch?: "adversary" | "daily";
  };
  readonly flags: readonly ModeFlag[];
  /** The computer player unless another is chosen, if there is one. */
  readonly usualLevel?: LevelName;
  readonly usuallyConsistent?: boolean;
  /** The first version of the stored formats that can hold it; none if it is not kept. */
  readonly since?: number;
  /** What its stored record must hold. */
  readonly holds: readonly Particular[];
  /** Whose finds the statistics count. */
  readonly finder: Guesser;
  /** Whether the secret is a fair draw, which makes perfect play a fair comparison. */
  readonly fairDraw: boolean;
  /** Works out the particulars of a new game, and any basics that it fixes. */
  setUp(request: Request): Steps<Setup<Held>> | Setup<Held>;
  /** Makes the game of a log. The book is for its computer player. */
  create(log: Log<Held>, book?: Book): Game;
}

/** What a mode decides about a new game. */
export type Setup<Held extends Particular> =
  & Pick<Particulars, Held>
  & Partial<Particulars & Basics>;
