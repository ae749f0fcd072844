import type { ClueTile } from "../../reasoning/counts.ts";
import { symbolRanges } from "../../rules/symbols.ts";
import {
  type Input,
  isCharacter,
  keyIn,
  type Picked,
} from "../../ui/device/input.ts";
import type { KeyHints } from "../../ui/live/frame.ts";
import type { Activity } from "../activity.ts";
import { namedSymbols, steppedMark } from "../marks.ts";
import { noteRows } from "../note_rows.ts";
import { ARROWS, type Cursor } from "./cursor.ts";
import {
  type Context,
  type Draft,
  EDITED,
  type Editor,
  type Result,
  UNUSED,
} from "./editor.ts";

/** Makes notes: by a click at any time, or by keys once Tab has led to the tiles or to the grid. */
export class NotesEditor implements Editor {
  readonly #activity: Activity;
  readonly #cursor: Cursor;
  /** The row of the grid that the keys are in, if they are there. */
  #gridRow?: number;

  constructor(activity: Activity, cursor: Cursor) {
    this.#activity = activity;
    this.#cursor = cursor;
  }

  get draft(): Draft {
    return { tile: this.#cursor.tile, gridRow: this.#gridRow };
  }

  get hasFocus(): boolean {
    return !!this.#cursor.tile || this.#gridRow !== undefined;
  }

  keys({ hasJustNoted }: Context): KeyHints {
    const { desk } = this.#activity;
    if (this.hasFocus) {
      return {
        ...this.#markingKeys(),
        "←↑↓→": !!this.#cursor.tile && "move",
        Backspace: desk.canUndo && "undo",
        Tab: !!this.#cursor.tile && "grid",
        Esc: "done",
      };
    }
    // The key that steps back through a hint needs the room.
    if (desk.canStep(-1) || !this.#activity.board.offersNotes) return {};
    return hasJustNoted && desk.canUndo
      ? { Backspace: "undo" }
      : { Tab: "notes" };
  }

  take(input: Input, { hasJustNoted }: Context): Result {
    const { desk } = this.#activity;
    if (!desk.notes) return UNUSED;
    if (input.kind === "pick") return this.#click(input);
    const key = keyIn(input);
    if (key === "Tab") return this.#goToNextPart();
    if (
      key === "Backspace" && (this.hasFocus || (hasJustNoted && desk.canUndo))
    ) {
      return { kind: "action", action: "undo" };
    }
    return this.hasFocus ? this.#press(key) : UNUSED;
  }

  /** The keys that make a note where the cursor is. */
  #markingKeys(): KeyHints {
    if (this.#cursor.tile) return { Space: "change note" };
    const { rules } = this.#activity;
    const { help } = noteRows(rules)[this.#gridRow!];
    return { [symbolRanges(rules.symbols)]: help, "↑↓": "row" };
  }

  /** Takes a key while the cursor is on a tile or in the grid. */
  #press(key: string): Result {
    const { tile } = this.#cursor;
    if (key === "Enter" || key === "Esc") return this.#leave();
    if (key in ARROWS) return this.#move(key);
    if (key === "Del") return { kind: "notes", change: { erase: [{}] } };
    if (key === " ") return tile ? this.#stepTile(tile, 1) : EDITED;
    if (!isCharacter(key)) return UNUSED;
    if (!tile) return this.#typeInGrid(key);
    // On the tiles, a symbol begins the next guess.
    this.#leave();
    return UNUSED;
  }

  /** Tab leads from the typed row to the tiles, from there to the grid, and then back. */
  #goToNextPart(): Result {
    if (this.#gridRow !== undefined) return this.#leave();
    const rows = this.#activity.evidence.moves.length;
    if (this.#cursor.tile || rows === 0) {
      this.#cursor.leave();
      this.#gridRow = 0;
    } else this.#cursor.enter(rows);
    return EDITED;
  }

  /** Steps a symbol's cell on, in the row of the grid that the keys are in. */
  #typeInGrid(key: string): Result {
    const [symbol] = namedSymbols(this.#activity.rules, key);
    return this.#stepCell(this.#gridRow!, symbol);
  }

  #click({ part, row, column, isRight }: Picked): Result {
    if (part === "grid") return this.#stepCell(row, column);
    if (part !== "tile") return UNUSED;
    return this.#stepTile({ clue: row, place: column }, isRight ? -1 : 1);
  }

  #move(arrow: string): Result {
    const { rules, evidence } = this.#activity;
    if (this.#gridRow === undefined) {
      this.#cursor.move(arrow, evidence.moves.length, rules.length);
    } else {
      const rows = noteRows(rules).length;
      this.#gridRow = (this.#gridRow + ARROWS[arrow].down + rows) % rows;
    }
    return EDITED;
  }

  #stepTile({ clue, place }: ClueTile, by: number): Result {
    const { rules, desk, evidence } = this.#activity;
    const symbol = rules.symbolAt(evidence.moves[clue].guess, place);
    return {
      kind: "notes",
      change: steppedMark(desk.notes!, symbol, place, by),
    };
  }

  #stepCell(row: number, symbol: number): Result {
    const { rules, desk } = this.#activity;
    const change = noteRows(rules)[row].press(desk.notes!.known, symbol);
    return { kind: "notes", change };
  }

  #leave(): Result {
    this.#cursor.leave();
    this.#gridRow = undefined;
    return EDITED;
  }
}
