import type { GameQuestion } from "../game/game.ts";
import type { HowToPlay } from "../game/how_to_play.ts";
import type { Evidence } from "../reasoning/counts.ts";
import type { Code } from "../rules/code.ts";
import type { Move } from "../rules/move.ts";
import type { Reply } from "../rules/reply.ts";
import type { Rules } from "../rules/rules.ts";
import type { Desk, Slide } from "./desk.ts";
import type { Answer } from "./entry.ts";

export type Question =
  | GameQuestion
  /** Some notes, or only that the player has read what is shown. Enter answers either. */
  | { readonly kind: "notes" | "read" }
  /** The number of the one clue that a code breaks. */
  | { readonly kind: "clue"; readonly guess: Code };

export interface BoardRow {
  readonly guess: Code;
  readonly reply?: Reply;
  /** How many codes were possible after it. */
  readonly left?: number;
  /** What stands in place of its number, and in place of a reply. */
  readonly label?: string;
  readonly remark?: string;
}

export interface BoardSide {
  /** Its secret, if that is on view. */
  readonly secret?: Code;
  readonly rows: readonly BoardRow[];
  /** How many codes were possible at the start, if its rows are counted. */
  readonly start?: number;
  /** Whose side it is. With a name, its count is a bar under it. */
  readonly name?: string;
}

/** What the player is helped with. Marks can always be made. */
export interface Aids {
  readonly hints: boolean;
  /** Whether a full row is checked against each reply, and whether the marks are. */
  readonly rowCheck: boolean;
  readonly markCheck: boolean;
}

/** What is stored of an activity. Each method throws `TakenOver` if another window has opened it. */
export interface Keeper {
  /** Makes sure that this window may still play it. */
  checkOwnership(): void;
  /** Stores it as it stands. */
  store(): void;
  /** Stores it for the last time, as the player leaves before its end. */
  leave(): void;
}

/** How the moves of an activity are corrected, where the player has entered them. */
export interface Corrections {
  /** Asks again for the reply of the move with this index. */
  correct(index: number): void;
  /** Puts a move in the place of the one with this index. */
  replace(index: number, move: Move): void;
}

/** Something to do at the table: a game, an exercise or some slides to read. */
export abstract class Activity {
  abstract readonly desk: Desk;
  /** There is none for an activity that is not stored. */
  readonly keeper?: Keeper;
  readonly textRows: number = 3;

  abstract get howToPlay(): HowToPlay;

  /** Its name, and where it stands, such as "Round 2 of 7". */
  abstract get heading(): { title: string; position: string };

  abstract get question(): Question;

  /** What the player can reason from. These are the first rows of the first side. */
  abstract get evidence(): Evidence;

  abstract get isOver(): boolean;

  abstract get mostRows(): number;

  /** Its boards, the player's first. */
  abstract get sides(): BoardSide[];

  abstract opening(): string[];

  /** What there is to say just now. Without a drawn board, that includes the count of rounds. */
  abstract status(isDrawn: boolean): string[];

  /** @throws {InputError} if the answer is refused, which changes nothing. */
  abstract answer(answer: Answer): Promise<void> | void;

  get corrections(): Corrections | undefined {
    return undefined;
  }

  get aids(): Aids {
    return { hints: true, rowCheck: true, markCheck: true };
  }

  /** What the player must know before the next answer. A board lets no hint or message cover it. */
  get alerts(): string[] {
    return [];
  }

  /** Whether the grid of notes is on view even while it is empty. */
  get needsGrid(): boolean {
    return this.evidence.noun === "clue";
  }

  get rules(): Rules {
    return this.evidence.rules;
  }

  /** The rows and tiles to look at. */
  get lit(): Slide["lit"] {
    return this.desk.slide?.lit;
  }

  /** The lines that tell a plain screen of the moves made since it last asked. */
  news(): string[] {
    return [];
  }

  /** Does the slow work that the last entry has caused, before anything is shown. */
  async prepare(): Promise<void> {}

  checkMarks(): Promise<void> {
    const { desk, evidence, aids } = this;
    return desk.check(aids.markCheck ? evidence : { ...evidence, moves: [] });
  }

  checkEndOfInput(): void {}
}
