// An editor turns keys and clicks into one kind of entry, and says how that looks while it is unfinished.
import type { ClueTile } from "../../reasoning/counts.ts";
import type { Code } from "../../rules/code.ts";
import type { Reply } from "../../rules/reply.ts";
import type { Input } from "../../ui/device/input.ts";
import type { KeyHints } from "../../ui/live/frame.ts";
import type { Entry } from "../entry.ts";
import type { Action } from "../listing.ts";
import type { Cells } from "./code_row.ts";

/** What an input has come to. */
export type Result =
  | Entry
  /** Asks for the command that serves an action, whatever that command is called. */
  | { readonly kind: "action"; readonly action: Action }
  /** Only the draft has changed. `doubt` says what is wrong with it as it now stands. */
  | { readonly kind: "edited"; readonly doubt?: string }
  /** The input means nothing to this editor, so the next one gets it. */
  | { readonly kind: "unused" };

/** The input has changed the draft, and nothing is handed in. */
export const EDITED: Result = { kind: "edited" };

/** The input is left to the next editor. */
export const UNUSED: Result = { kind: "unused" };

/** What has happened just before an input. */
export interface Context {
  /** Whether the last input changed the notes, by making one or by taking one back. */
  readonly hasJustNoted: boolean;
  /** Whether the reason for refusing an earlier input is still on view. */
  readonly isRefusalShown: boolean;
}

/** The row of the board that an answer is about. */
export interface DraftRow {
  /** Its index among the rows, or else the place of the player's own secret. */
  readonly at: number | "secret";
  readonly symbols: Cells;
  /** The place that is typed next, if the row is typed into. */
  readonly cursor?: number;
  /** The code that Enter would play, shown faintly while the row is empty. */
  readonly suggestion?: Code;
  /** Whether the suggestion is the only code that is left. */
  readonly isCertain?: boolean;
  /** What stands beside it: a reply, or a remark while there is none. */
  readonly reply?: Reply;
  readonly remark?: string;
}

/** An unfinished entry, as the board draws it. Each editor fills in its own part. */
export interface Draft {
  readonly row?: DraftRow;
  /** The code that each earlier row is checked against. */
  readonly checked?: Code;
  /** Text that is being typed after the question's prompt. */
  readonly text?: string;
  /** A command that is being typed, from its slash on. */
  readonly command?: string;
  /** The tile, or the row of the grid of notes, that the arrow keys are on. */
  readonly tile?: ClueTile;
  readonly gridRow?: number;
}

/** One way to make an entry at a board. */
export interface Editor {
  readonly draft: Draft;
  /** Whether the player is working in it, so that only its keys are named. */
  readonly hasFocus?: boolean;
  /** Whether a slash is a part of its text just now, and so begins no command. */
  readonly takesSlash?: boolean;

  /** The keys that matter most now. */
  keys(context: Context): KeyHints;

  /** @throws {InputError} if the input is meant for this editor, but can't be taken. */
  take(input: Input, context: Context): Result;

  /** Its answer has been refused. Tells whether it has kept that, for the player to correct. */
  reopen?(): boolean;
}
