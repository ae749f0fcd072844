import type { LevelName } from "../ai/levels.ts";
import type { Code } from "../rules/code.ts";
import type { Rules } from "../rules/rules.ts";
import type { Book, Difficulty } from "../solver/mod.ts";
import type { Steps } from "../support/steps.ts";
import type { Game } from "./game.ts";
import type { Basics, Log, ModeField, ModeFields } from "./log.ts";

/** The flags that a mode may heed, besides those of the rules. */
type ModeFlag =
  | "secret"
  | "codes"
  | "challenge"
  | "guesses"
  | "save"
  | "consistent"
  | "ai"
  | "even"
  | "difficulty"
  | "date"
  | "seed";

/** The flags of every mode in which the player guesses at a new secret. */
export const GUESSING = ["guesses", "consistent", "save", "seed"] as const;

/** The settings that the menu can change for a game. */
export type OptionName =
  | "consistent"
  | "even"
  | "rounds"
  | "adversary";

/** The player's settings for a new game, with defaults filled in. A mode takes what it needs. */
export interface Request {
  readonly rules: Rules;
  readonly seed: number;
  readonly secret: Code;
  readonly level: LevelName;
  readonly even: boolean;
  readonly difficulty: Difficulty;
  /** The day whose game is wanted, and the day that it is. */
  readonly date: string;
  readonly today: string;
}

/** A mode: how its game is named, started and stored. `Needed` names the fields that its log always has. */
export interface Mode<Needed extends ModeField = never> {
  readonly title: string;

  readonly description: string;
  /** For a game of the day, what a short line calls it: "code". */
  readonly shortName?: string;
  /** Its name in the text that players share, if that is not its title. */
  readonly sharedAs?: string;
  /** What the player does, for the page of rules. It follows what a code is. */
  readonly howToPlay: string;
  /** The command that starts it, and the switch if it shares that command. */
  readonly command?: {
    readonly name: string;
    readonly switch?: "adversary" | "daily";
    /** Flags that the command takes and the menu does not. */
    readonly flags?: readonly ("total-first" | "count" | "rising" | "json")[];
  };
  readonly flags: readonly ModeFlag[];
  readonly options: readonly OptionName[];
  /** The computer player unless another is chosen, if there is one. */
  readonly usualLevel?: LevelName;
  /** The level that the menu suggests to someone who has never chosen one, if that is not the usual one. */
  readonly firstLevel?: LevelName;
  readonly usuallyConsistent?: boolean;
  /** What its stored record must hold. */
  readonly requiredFields: readonly ModeField[];
  /** Whose guesses the statistics count, if not the player's. */
  readonly finder?: "computer";
  /** Whether its secret is a fair draw, so that perfect play is a fair comparison. */
  readonly hasPar?: boolean;
  /** The most secrets that its rules may have, if it has a limit of its own. */
  readonly mostSecrets?: number;
  /** Works out the mode's own fields for a new game, and any basics that it fixes. */
  setUp(request: Request): Steps<Setup<Needed>> | Setup<Needed>;
  /** Makes the game of a log. The book is for its computer player. */
  create(log: Log<Needed>, book?: Book): Game;
}

/** What a mode decides about a new game. */
export type Setup<Needed extends ModeField> =
  & Pick<ModeFields, Needed>
  & Partial<ModeFields & Basics>;
