import type { NoteChange } from "../../game/notes.ts";
import type { ClueTile } from "../../reasoning/counts.ts";
import { formatMove } from "../../rules/move.ts";
import { symbolRanges } from "../../rules/symbols.ts";
import { InputError } from "../../support/errors.ts";
import { clamped } from "../../support/lists.ts";
import { isCharacter } from "../../ui/device/input.ts";
import type { KeyHints } from "../../ui/live/frame.ts";
import type { Activity } from "../activity.ts";
import { namedSymbols, steppedMark } from "../marks.ts";
import type { Entry } from "../view.ts";
import { noteRows } from "./notes_grid.ts";

/** The arrows, as steps down and to the right. */
const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  "↑": [-1, 0],
  "↓": [1, 0],
  "←": [0, -1],
  "→": [0, 1],
};

/** Where the keys are marking: on a tile of the board, or in a row of the grid. */
export class Marking {
  tile?: ClueTile;
  gridRow?: number;
  readonly #activity: Activity;

  constructor(activity: Activity) {
    this.#activity = activity;
    if (activity.question.kind === "notes") this.#tab();
  }

  get isOn(): boolean {
    return !!this.tile || this.gridRow !== undefined;
  }

  get keys(): KeyHints {
    const { rules, question: { kind }, desk } = this.#activity;
    if (!desk.notes) {
      const isReply = this.tile!.place === rules.length;
      const key = isReply ? "Enter" : symbolRanges(rules.symbols);
      return { [key]: "change it", "←↑↓→": "move", Esc: "done" };
    }
    const isAsked = kind === "notes";
    const own = this.tile ? { Space: "mark", "←↑↓→": !isAsked && "move" } : {
      [symbolRanges(rules.symbols)]: noteRows(rules)[this.gridRow!].help,
      "↑↓": "row",
    };
    const Tab = !!this.tile && "grid";
    return isAsked
      ? { ...own, Tab, Enter: "check" }
      : { ...own, Backspace: desk.canUndo && "undo", Tab, Esc: "done" };
  }

  /** Gives the edit that a key makes, or else whether it was of use here. */
  press(key: string): NoteChange | boolean {
    const { rules, question: { kind } } = this.#activity;
    const [down] = ARROWS[key] ?? [];
    const { tile, gridRow } = this;
    if (key === "Tab") this.#tab();
    else if (!this.isOn) return false;
    else if (key === "Enter" || key === "Esc") {
      return kind !== "notes" && this.#stop();
    } else if (tile && down !== undefined) {
      this.#move(tile, key, rules.length - 1);
    } else if (down !== undefined) {
      const { length } = noteRows(rules);
      this.gridRow = (gridRow! + down + length) % length;
    } else if (key === " ") return !tile || this.stepped(tile, 1);
    else if (key === "Del") return { erase: [{}] };
    else if (!isCharacter(key)) return false;
    // On the tiles, a symbol begins the next guess, if there is one to type.
    else if (tile && kind === "guess") return !this.#stop();
    else return this.inGrid(gridRow ?? 0, namedSymbols(rules, key)[0]);
    return true;
  }

  /** Where moves can be corrected, the arrows choose a tile or a reply. Gives the command that a key comes to. */
  fix(key: string): Entry | boolean {
    const { rules, evidence: { moves } } = this.#activity;
    const { tile } = this;
    if (!tile) {
      const begins = (key === "Tab" || key === "↑") && moves.length > 0;
      if (begins) this.tile = { clue: moves.length - 1, place: 0 };
      return begins;
    }
    const { clue, place } = tile;
    if (key === "Tab" || key === "Esc" || (key === "↓" && !moves[clue + 1])) {
      return this.#stop();
    }
    if (key in ARROWS) return this.#move(tile, key, rules.length);
    if (place === rules.length && key === "Enter") {
      return this.#stop() && { command: "/fix", text: `${clue + 1}` };
    }
    if (!isCharacter(key)) return key !== "Enter" || this.#stop();
    if (place === rules.length) {
      throw new InputError("Enter changes this reply.");
    }
    const [symbol] = namedSymbols(rules, key);
    const old = rules.unpack(moves[clue].guess);
    // A symbol that may not repeat changes places with the one that it replaces.
    const swapped = old.map((one) =>
      one === symbol && !rules.guesses.repeats ? old[place] : one
    );
    const move = {
      ...moves[clue],
      guess: rules.pack(swapped.with(place, symbol)),
    };
    this.#move(tile, "→", rules.length - 1);
    return { command: "/fix", text: `${clue + 1} ${formatMove(rules, move)}` };
  }

  #move({ clue, place }: ClueTile, arrow: string, lastPlace: number): true {
    const [down, right] = ARROWS[arrow];
    const lastClue = this.#activity.evidence.moves.length - 1;
    this.tile = {
      clue: clamped(clue + down, 0, lastClue),
      place: clamped(place + right, 0, lastPlace),
    };
    return true;
  }

  /** The edit that steps a tile to its next mark, or back. */
  stepped({ clue, place }: ClueTile, by: number): NoteChange {
    const { rules, desk, evidence: { moves } } = this.#activity;
    const symbol = rules.symbolAt(moves[clue].guess, place);
    return steppedMark(desk.notes!, symbol, place, by);
  }

  /** The edit that steps a cell of the grid on. */
  inGrid(row: number, symbol: number): NoteChange {
    const { rules, desk } = this.#activity;
    return noteRows(rules)[row].press(desk.notes!.known, symbol);
  }

  /** Tab leads from the typed row to the tiles, from there to the grid, and then back. */
  #tab(): void {
    const { question: { kind }, evidence: { moves } } = this.#activity;
    if (this.gridRow !== undefined && kind !== "notes") this.#stop();
    else if (this.tile || moves.length === 0) {
      [this.tile, this.gridRow] = [undefined, 0];
    } else {[this.tile, this.gridRow] = [
        { clue: moves.length - 1, place: 0 },
        undefined,
      ];}
  }

  #stop(): true {
    this.tile = this.gridRow = undefined;
    return true;
  }
}
