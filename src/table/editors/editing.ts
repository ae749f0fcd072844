import { InputError, orRefusal } from "../../support/errors.ts";
import { withoutGaps } from "../../support/lists.ts";
import { type Input, isCharacter, keyIn } from "../../ui/device/input.ts";
import type { KeyHints } from "../../ui/live/frame.ts";
import type { Activity, Question } from "../activity.ts";
import type { Entry } from "../entry.ts";
import { entryFor, type Listing } from "../listing.ts";
import { kindOfQuestion } from "../questions.ts";
import { CommandEditor } from "./command_editor.ts";
import { Cursor } from "./cursor.ts";
import {
  type Context,
  type Draft,
  EDITED,
  type Editor,
  type Result,
  UNUSED,
} from "./editor.ts";

/** What an input has come to, once the editors have had it. */
export type Step =
  | { readonly kind: "entered"; readonly entry: Entry }
  | { readonly kind: "refused" | "waiting" };

/** The editors of one question at a board. It hands each input to the first of them that has a use for it. */
export class Editing {
  readonly kind: Question["kind"];
  readonly cursor: Cursor;
  /** Why an input was refused. It stays while the typing goes on, or a quick typist would never see it. */
  refusal?: string;
  readonly #command = new CommandEditor();
  readonly #editors: readonly Editor[];
  #hasJustNoted = false;

  private constructor(
    kind: Question["kind"],
    cursor: Cursor,
    editors: readonly Editor[],
  ) {
    this.kind = kind;
    this.cursor = cursor;
    this.#editors = editors;
  }

  /** Begins to edit an answer to the question that an activity is asking. */
  static async begin(
    activity: Activity,
    cursor = new Cursor(),
  ): Promise<Editing> {
    const { question } = activity;
    const editors = await kindOfQuestion(question).editors(
      question,
      activity,
      cursor,
    );
    return new Editing(question.kind, cursor, editors);
  }

  /** All that the editors have to show. */
  get draft(): Draft {
    const drafts = [...this.#editors, this.#command].map(({ draft }) => draft);
    const draft: Draft = Object.assign({}, ...drafts);
    // The row has no cursor while the keys go elsewhere.
    return draft.row && this.#focused
      ? { ...draft, row: { ...draft.row, cursor: undefined } }
      : draft;
  }

  /** The keys that matter most now. The last editor takes the answer itself, so its keys come first. */
  get keys(): KeyHints {
    const editors = this.#focused
      ? [this.#focused]
      : this.#editors.toReversed();
    return Object.assign({}, ...editors.map((one) => one.keys(this.#context)));
  }

  take(typed: Input, commands: readonly Listing[]): Step {
    // A full-width digit or slash does what the usual one does.
    const input = typed.kind === "key"
      ? { ...typed, key: typed.key.normalize("NFKC") }
      : typed;
    const result = orRefusal(() => this.#resultOf(input, commands));
    if (result instanceof InputError) {
      this.refusal = result.message;
      this.#hasJustNoted = false;
      return { kind: "refused" };
    }
    if (result.kind === "edited") this.refusal = result.doubt ?? this.refusal;
    const isUndo = result.kind === "action" && result.action === "undo";
    this.#hasJustNoted = result.kind === "notes" ||
      (this.#hasJustNoted && isUndo);
    const entry = entryOf(result, keyIn(input), commands);
    return entry ? { kind: "entered", entry } : { kind: "waiting" };
  }

  /** The answer has been refused. Tells whether it is back in its editor, to be corrected. */
  reopen(): boolean {
    return this.#editors.some((editor) => editor.reopen?.());
  }

  get #focused(): Editor | undefined {
    return [this.#command, ...this.#editors].find(({ hasFocus }) => hasFocus);
  }

  get #context(): Context {
    return { hasJustNoted: this.#hasJustNoted, isRefusalShown: !!this.refusal };
  }

  #resultOf(input: Input, commands: readonly Listing[]): Result {
    this.#command.commands = commands;
    if (this.#command.hasFocus) return this.#command.take(input);
    if (input.kind === "paste") {
      const text = input.text.trim();
      if (!text) return EDITED;
      // A whole line of a paste is an answer, as it would be in plain mode. The rest waits for Enter.
      if (input.endsLine) return { kind: "text", text };
    }
    const key = keyIn(input);
    // A command's key comes before a character of an answer, but after a key that edits.
    if (isCharacter(key) && commands.some((one) => one.key === key)) {
      return UNUSED;
    }
    if (key && !isCharacter(key) && key !== "Enter") this.refusal = undefined;
    const mayBeginCommand = !this.#editors.some(({ takesSlash }) => takesSlash);
    for (
      const editor of withoutGaps([
        mayBeginCommand && this.#command,
        ...this.#editors,
      ])
    ) {
      const result = editor.take(input, this.#context);
      if (result.kind !== "unused") return result;
    }
    return UNUSED;
  }
}

/** The entry that a result hands in, if any. An action, or a key that no editor has used, may stand for a command. */
function entryOf(
  result: Result,
  key: string,
  commands: readonly Listing[],
): Entry | undefined {
  switch (result.kind) {
    case "edited":
      return undefined;
    case "action":
      return entryFor(commands.find(({ action }) => action === result.action));
    case "unused":
      return entryFor(commands.find((command) => command.key === key));
    default:
      return result;
  }
}
