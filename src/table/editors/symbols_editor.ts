import { type Input, keyIn, keyInput } from "../../ui/device/input.ts";
import type { KeyHints } from "../../ui/live/frame.ts";
import {
  type Draft,
  EDITED,
  type Editor,
  type Result,
  UNUSED,
} from "./editor.ts";
import { textAfter } from "./typed_text.ts";

/** Types a few symbols as the answer to a question, such as the digits that must be in the secret. */
export class SymbolsEditor implements Editor {
  #text = "";

  get draft(): Draft {
    return { text: this.#text };
  }

  keys(): KeyHints {
    return { Enter: "check my answer" };
  }

  take(input: Input): Result {
    if (keyIn(input) === "Enter") return { kind: "text", text: this.#text };
    const isErase = input.kind === "pick" && input.part === "erase";
    const text = textAfter(this.#text, isErase ? keyInput("Backspace") : input);
    if (text === this.#text) return UNUSED;
    this.#text = text;
    return EDITED;
  }

  reopen(): boolean {
    return true;
  }
}
