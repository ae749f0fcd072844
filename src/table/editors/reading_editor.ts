import { type Input, keyIn } from "../../ui/device/input.ts";
import type { KeyHints } from "../../ui/live/frame.ts";
import type { Activity } from "../activity.ts";
import { EMPTY_ANSWER } from "../entry.ts";
import { type Draft, type Editor, type Result, UNUSED } from "./editor.ts";

/** Waits for Enter, while the player reads what is shown. */
export class ReadingEditor implements Editor {
  readonly draft: Draft = {};
  readonly #activity: Activity;

  constructor(activity: Activity) {
    this.#activity = activity;
  }

  keys(): KeyHints {
    return { Enter: "next", "←": this.#activity.desk.canStep(-1) && "back" };
  }

  take(input: Input): Result {
    return keyIn(input) === "Enter" ? EMPTY_ANSWER : UNUSED;
  }
}
