import { type Input, keyIn } from "../../ui/device/input.ts";
import type { KeyHints } from "../../ui/live/frame.ts";
import { readEntry } from "../entry.ts";
import type { Listing } from "../listing.ts";
import {
  type Draft,
  EDITED,
  type Editor,
  type Result,
  UNUSED,
} from "./editor.ts";
import { textAfter } from "./typed_text.ts";

const SLASH = "/";

/** Types a command. It opens at a slash, and completes a name as soon as only one fits. */
export class CommandEditor implements Editor {
  /** The commands that are on offer. */
  commands: readonly Listing[] = [];
  /** What has been typed, from the slash on. It is empty while the editor is closed. */
  #text = "";

  get draft(): Draft {
    return { command: this.#text || undefined };
  }

  get hasFocus(): boolean {
    return this.#text !== "";
  }

  keys(): KeyHints {
    if (!this.hasFocus) return {};
    const Enter = this.#text === SLASH ? "list all" : "run";
    return { Enter, Tab: "complete", Esc: "cancel" };
  }

  take(input: Input): Result {
    const key = keyIn(input);
    if (!this.hasFocus && key !== SLASH) return UNUSED;
    if (key === "Enter") return this.#handIn();
    if (key === "Tab") this.#text = this.#onlyMatch?.name ?? this.#text;
    else if (key === "Esc") this.#text = "";
    else this.#text = textAfter(this.#text, input);
    return EDITED;
  }

  /** The command that begins with the typed text, if exactly one does. */
  get #onlyMatch(): Listing | undefined {
    const matches = this.commands.filter(({ name }) =>
      name.startsWith(this.#text.toLowerCase())
    );
    return matches.length === 1 ? matches[0] : undefined;
  }

  #handIn(): Result {
    const typed = this.#text;
    const match = this.#onlyMatch;
    // Such a command is too grave to be run from only the start of its name.
    if (match?.confirmation && match.name !== typed.toLowerCase()) {
      this.#text = match.name;
      return EDITED;
    }
    this.#text = "";
    return typed === SLASH
      ? { kind: "action", action: "listCommands" }
      : readEntry(match?.name ?? typed);
  }
}
