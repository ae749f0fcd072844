import type { Code } from "../../rules/code.ts";
import { type Input, isCharacter, keyIn } from "../../ui/device/input.ts";
import type { KeyHints } from "../../ui/live/frame.ts";
import type { Activity } from "../activity.ts";
import { type Draft, type Editor, type Result, UNUSED } from "./editor.ts";

/** Chooses the clue that a code does not fit, by its number or by a click on it. */
export class ClueEditor implements Editor {
  readonly #activity: Activity;
  readonly #code: Code;

  constructor(activity: Activity, code: Code) {
    this.#activity = activity;
    this.#code = code;
  }

  get draft(): Draft {
    const { rules, board: { sides } } = this.#activity;
    const symbols = rules.unpack(this.#code);
    return { row: { at: sides[0].rows.length, symbols, remark: "?" } };
  }

  keys(): KeyHints {
    return {
      [`1-${this.#activity.evidence.moves.length}`]: "choose that clue",
    };
  }

  take(input: Input): Result {
    if (input.kind === "pick" && input.part === "tile") {
      return { kind: "row", index: input.row };
    }
    const key = keyIn(input);
    return isCharacter(key) ? { kind: "text", text: key } : UNUSED;
  }
}
