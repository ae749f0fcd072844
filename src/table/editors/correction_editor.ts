import type { ClueTile } from "../../reasoning/counts.ts";
import { symbolRanges } from "../../rules/symbols.ts";
import { InputError } from "../../support/errors.ts";
import {
  type Input,
  isCharacter,
  keyIn,
  type Picked,
} from "../../ui/device/input.ts";
import type { KeyHints } from "../../ui/live/frame.ts";
import type { Activity } from "../activity.ts";
import { namedSymbols } from "../marks.ts";
import { ARROWS, type Cursor } from "./cursor.ts";
import {
  type Draft,
  EDITED,
  type Editor,
  type Result,
  UNUSED,
} from "./editor.ts";

/** Corrects a move that was entered wrongly. The arrows or a click choose a tile, or the reply beside a row. */
export class CorrectionEditor implements Editor {
  readonly #activity: Activity;
  readonly #cursor: Cursor;

  constructor(activity: Activity, cursor: Cursor) {
    this.#activity = activity;
    this.#cursor = cursor;
  }

  get draft(): Draft {
    return { tile: this.#cursor.tile };
  }

  get hasFocus(): boolean {
    return !!this.#cursor.tile;
  }

  keys(): KeyHints {
    const { rules, evidence } = this.#activity;
    if (!this.hasFocus) {
      return { "↑": evidence.moves.length > 0 && "correct a row" };
    }
    const key = this.#isOnReply ? "Enter" : symbolRanges(rules.symbols);
    return { [key]: "change it", "←↑↓→": "move", Esc: "done" };
  }

  take(input: Input): Result {
    if (input.kind === "pick") return this.#click(input);
    const key = keyIn(input);
    if (this.#cursor.tile) return this.#press(key, this.#cursor.tile);
    const rows = this.#activity.evidence.moves.length;
    if (rows === 0 || (key !== "Tab" && key !== "↑")) return UNUSED;
    this.#cursor.enter(rows);
    return EDITED;
  }

  /** The cursor reaches a row's reply as one more place after its tiles. */
  get #isOnReply(): boolean {
    return this.#cursor.tile?.place === this.#activity.rules.length;
  }

  #click({ part, row, column }: Picked): Result {
    if (part === "reply") {
      this.#cursor.leave();
      return { kind: "correction", index: row };
    }
    if (part !== "tile") return UNUSED;
    this.#cursor.tile = { clue: row, place: column };
    return EDITED;
  }

  #press(key: string, tile: ClueTile): Result {
    const { rules, evidence: { moves } } = this.#activity;
    if (key === "Enter" && this.#isOnReply) {
      this.#cursor.leave();
      return { kind: "correction", index: tile.clue };
    }
    const goesPastLastRow = key === "↓" && tile.clue === moves.length - 1;
    if (["Enter", "Tab", "Esc"].includes(key) || goesPastLastRow) {
      this.#cursor.leave();
      return EDITED;
    }
    if (key in ARROWS) {
      this.#cursor.move(key, moves.length, rules.length + 1);
      return EDITED;
    }
    // Backspace must not reach the row below, which the player is not looking at.
    if (key === "Backspace") return EDITED;
    if (!isCharacter(key)) return UNUSED;
    if (this.#isOnReply) {
      throw new InputError("Press Enter to change this reply.");
    }
    return this.#replaceSymbol(tile, namedSymbols(rules, key)[0]);
  }

  #replaceSymbol({ clue, place }: ClueTile, symbol: number): Result {
    const { rules, evidence: { moves } } = this.#activity;
    const old = rules.unpack(moves[clue].guess);
    // A symbol that may not repeat changes places with the one that it replaces.
    const swapped = old.map((other) =>
      other === symbol && !rules.guesses.repeats ? old[place] : other
    );
    const symbols = swapped.with(place, symbol);
    if (!rules.guesses.has(symbols)) {
      throw new InputError("No code begins with 0 under these rules.");
    }
    this.#cursor.move("→", moves.length, rules.length);
    const move = { ...moves[clue], guess: rules.pack(symbols) };
    return { kind: "correction", index: clue, move };
  }
}

/** Takes the number of the guess to correct, when no code fits and nothing else will do. */
export class MoveNumberEditor implements Editor {
  readonly draft: Draft = {};
  readonly #activity: Activity;

  constructor(activity: Activity) {
    this.#activity = activity;
  }

  keys(): KeyHints {
    return { "↑": "correct a row", Backspace: "undo" };
  }

  take(input: Input): Result {
    const key = keyIn(input);
    if (key === "Backspace") return { kind: "action", action: "undo" };
    if (!isCharacter(key)) return UNUSED;
    const index = Number(key) - 1;
    if (this.#activity.evidence.moves[index]) {
      return { kind: "correction", index };
    }
    throw new InputError("Type the number of the guess to correct.");
  }
}
