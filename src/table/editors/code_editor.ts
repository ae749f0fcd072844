import { codeSentence } from "../../game/how_to_play.ts";
import { type Code, readCode, type Role } from "../../rules/code.ts";
import { InputError, orRefusal, unlessRefused } from "../../support/errors.ts";
import { clamped, withoutGaps } from "../../support/lists.ts";
import { quoted } from "../../support/words.ts";
import {
  type Input,
  isCharacter,
  keyIn,
  type Picked,
} from "../../ui/device/input.ts";
import type { KeyHints } from "../../ui/live/frame.ts";
import type { Activity } from "../activity.ts";
import { EMPTY_ANSWER } from "../entry.ts";
import { CodeRow } from "./code_row.ts";
import {
  type Context,
  type Draft,
  type DraftRow,
  EDITED,
  type Editor,
  type Result,
  UNUSED,
} from "./editor.ts";

/** Types a code into a row of tiles. Its subclasses say what the code is for. */
abstract class CodeEditor implements Editor {
  protected readonly activity: Activity;
  protected row: CodeRow;
  /** Why the last key that could not go into the row was refused. */
  #fault?: string;
  /** How many guesses back ↑ has gone, and the row that ↓ comes back to. */
  #stepsBack = 0;
  #ownRow?: CodeRow;

  constructor(activity: Activity, role: Role) {
    this.activity = activity;
    this.row = new CodeRow(activity.rules, role);
  }

  abstract get draft(): Draft;

  abstract keys(): KeyHints;

  /** What Enter comes to while the row is empty. */
  protected abstract handInEmptyRow(): Result;

  take(input: Input, context: Context): Result {
    if (input.kind === "paste") return this.paste(input.text.trim());
    if (input.kind === "pick") return this.#click(input);
    const key = keyIn(input);
    if (key === "Enter") return this.handIn(context);
    if (key === "↑" || key === "↓") return this.#recall(key === "↑" ? 1 : -1);
    // Within the name of a colour, a space only parts two words.
    if (key === " " && !this.row.endsInAWord) return this.#edit("→");
    if (isCharacter(key)) return this.#type(key);
    // Before anything is typed, the arrows step through a hint.
    const isSteppingThroughHint = this.row.isEmpty &&
      this.activity.desk.slide && (key === "←" || key === "→");
    return isSteppingThroughHint ? UNUSED : this.#edit(key);
  }

  reopen(): boolean {
    // A full row is typed over from its start.
    if (this.row.code !== undefined) this.row = this.row.at(0);
    return !this.row.isEmpty;
  }

  /** The row as the board draws it, in the place after the last guess. */
  protected draftRow(suggestion?: Code): DraftRow {
    const { cells, cursor, isEmpty } = this.row;
    const { rows } = this.activity.board.sides[0];
    return {
      at: rows.length,
      isCertain: rows.at(-1)?.left === 1,
      symbols: cells,
      cursor: Math.min(cursor, cells.length - 1),
      suggestion: isEmpty ? suggestion : undefined,
    };
  }

  protected handIn({ isRefusalShown }: Context): Result {
    const { code, text, isEmpty } = this.row;
    if (isEmpty) return this.handInEmptyRow();
    if (code !== undefined) return { kind: "code", code };
    // The row is short because a key was refused, so that is the fault to name.
    if (isRefusalShown && this.#fault) {
      throw new InputError(`${this.#fault} Fill the row, then press Enter.`);
    }
    // The activity knows best what to say of a short row, as it does of a short line.
    return { kind: "text", text };
  }

  protected paste(text: string): Result {
    const { rules } = this.activity;
    // A whole code replaces whatever was there.
    const isWhole = readCode(rules, text) !== undefined;
    const start = isWhole ? this.row.emptied() : this.row;
    const row = unlessRefused(() => start.typing(text));
    if (!row) return this.pasteOfNoCode(text);
    this.row = row;
    return EDITED;
  }

  protected pasteOfNoCode(text: string): Result {
    const whatACodeIs = codeSentence(this.activity.rules);
    throw new InputError(`${quoted(text)} isn't a valid code. ${whatACodeIs}`);
  }

  #type(character: string): Result {
    const row = orRefusal(() => this.row.typing(character));
    if (row instanceof InputError) {
      this.#fault = row.message;
      throw row;
    }
    this.row = row;
    return EDITED;
  }

  #edit(key: string): Result {
    const row = this.row.after(key);
    if (!row) return UNUSED;
    this.row = row;
    return EDITED;
  }

  #click({ part, column }: Picked): Result {
    // Unlike the key, the keypad's Backspace never takes a note back.
    if (part === "erase") return this.#edit("Backspace");
    if (part !== "typed") return UNUSED;
    this.row = this.row.at(column);
    return EDITED;
  }

  /** Fills the row with an earlier guess, or with a later one if `by` is -1. */
  #recall(by: number): Result {
    const { rules, board: { sides: [{ rows }] } } = this.activity;
    if (this.#stepsBack === 0) this.#ownRow = this.row;
    this.#stepsBack = clamped(this.#stepsBack + by, 0, rows.length);
    const recalled = rows[rows.length - this.#stepsBack];
    this.row = recalled
      ? this.row.at(0, rules.unpack(recalled.guess))
      : this.#ownRow!;
    return EDITED;
  }
}

/** Types the player's own secret. Enter alone has one drawn at random. */
export class SecretEditor extends CodeEditor {
  constructor(activity: Activity) {
    super(activity, "secrets");
  }

  override get draft(): Draft {
    return { row: { ...this.draftRow(), at: "secret" } };
  }

  override keys(): KeyHints {
    return { Enter: this.row.isEmpty ? "pick one for me" : "done" };
  }

  protected override handInEmptyRow(): Result {
    return { kind: "action", action: "drawSecret" };
  }
}

/** Types a guess. Enter alone plays the code that a hint or the notes have arrived at. */
export class GuessEditor extends CodeEditor {
  constructor(activity: Activity) {
    super(activity, "guesses");
  }

  override take(input: Input, context: Context): Result {
    this.#fillInNotes();
    return super.take(input, context);
  }

  /** Symbols that are noted as "here" stand in the row until something is typed. A whole code is suggested instead. */
  #fillInNotes(): void {
    if (!this.row.isEmpty) return;
    const known = this.#suggestion === undefined
      ? this.activity.desk.notes?.held
      : undefined;
    this.row = this.row.withKnown(known);
  }

  override get draft(): Draft {
    this.#fillInNotes();
    const { aids, evidence } = this.activity;
    const isChecked = aids.rowCheck && evidence.moves.length > 0;
    return {
      row: this.draftRow(this.#suggestion),
      checked: isChecked ? this.row.code : undefined,
    };
  }

  override keys(): KeyHints {
    return { Enter: "guess", "←": this.activity.desk.canStep(-1) && "back" };
  }

  protected override handInEmptyRow(): Result {
    const code = this.#suggestion;
    return code === undefined ? EMPTY_ANSWER : { kind: "code", code };
  }

  get #suggestion(): Code | undefined {
    const { rules, desk: { slide, notes } } = this.activity;
    if (slide?.guess !== undefined) return slide.guess;
    return notes?.known.isSolved
      ? rules.pack(withoutGaps(notes.held))
      : undefined;
  }
}

/** Types the guess that was played in a game elsewhere. Enter alone stands for the advised one. */
export class PlayedGuessEditor extends CodeEditor {
  constructor(activity: Activity) {
    super(activity, "guesses");
  }

  override get draft(): Draft {
    return { row: this.draftRow(this.#advised) };
  }

  override keys(): KeyHints {
    return { Enter: "I played this" };
  }

  override take(input: Input, context: Context): Result {
    // A whole move can be typed as GUESS:REPLY, as it can in a line.
    return keyIn(input) === ":"
      ? this.handIn(context)
      : super.take(input, context);
  }

  protected override handInEmptyRow(): Result {
    return { kind: "code", code: this.#advised! };
  }

  /** It may be a whole move. */
  protected override pasteOfNoCode(text: string): Result {
    return { kind: "text", text };
  }

  /** The advice changes whenever a move is corrected, so it is looked up each time. */
  get #advised(): Code | undefined {
    const { question } = this.activity;
    return question.kind === "played" ? question.advice.guess : undefined;
  }
}
