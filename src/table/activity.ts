import type { GameQuestion } from "../game/game.ts";
import type { Evidence } from "../reasoning/counts.ts";
import type { Code } from "../rules/code.ts";
import type { Move } from "../rules/move.ts";
import type { Rules } from "../rules/rules.ts";
import type { Desk } from "./desk.ts";
import type { Answer } from "./entry.ts";
import type { Board, Keeper, Script } from "./roles.ts";

/** What an activity asks of the player just now. questions.ts says how each kind is answered. */
export type Question =
  | GameQuestion
  /** A few symbols. The player may type them, or else note them and press Enter. */
  | { readonly kind: "symbols" }
  /** Only that the player has read what is shown. */
  | { readonly kind: "read" }
  /** The number of the one clue that a code breaks. */
  | { readonly kind: "clue"; readonly guess: Code };

/** What the player is helped with. Marks can always be made. */
export interface Aids {
  readonly hints: boolean;
  /** Whether a full row is checked against each reply, and whether the marks are. */
  readonly rowCheck: boolean;
  readonly markCheck: boolean;
}

/** How the moves of an activity are corrected, where the player has entered them. */
export interface Corrections {
  /** Asks again for the reply of the move with this index. */
  correct(index: number): void;
  /** Puts a move in the place of the one with this index. */
  replace(index: number, move: Move): void;
}

/**
 * Something to do at the table: a game, an exercise or some slides to read.
 *
 * It asks questions and takes their answers. How it looks, what is said of it and how it is
 * stored are its three roles, and it never knows which kind of screen presents them.
 */
export abstract class Activity {
  abstract readonly desk: Desk;
  /** There is none for an activity that is not stored. */
  readonly keeper?: Keeper;

  abstract get board(): Board;

  abstract get script(): Script;

  abstract get question(): Question;

  /** What the player can reason from. These are the first rows of the board's first side. */
  abstract get evidence(): Evidence;

  abstract get isOver(): boolean;

  /** @throws {InputError} if the answer is refused, which changes nothing. */
  abstract answer(answer: Answer): Promise<void> | void;

  /** There are none unless the player has entered the moves, and so may have made a mistake. */
  get corrections(): Corrections | undefined {
    return undefined;
  }

  get aids(): Aids {
    return { hints: true, rowCheck: true, markCheck: true };
  }

  get rules(): Rules {
    return this.evidence.rules;
  }

  /** Does the slow work that the last entry has caused, before anything is shown. */
  async prepare(): Promise<void> {}
}
