import { isReply, parseReply, whyImpossible } from "../../rules/reply.ts";
import { InputError, refusalOf, unlessRefused } from "../../support/errors.ts";
import { counted, folded, quoted } from "../../support/words.ts";
import {
  type Input,
  isCharacter,
  keyIn,
  keyInput,
  type Picked,
} from "../../ui/device/input.ts";
import type { KeyHints } from "../../ui/live/frame.ts";
import type { Activity, Question } from "../activity.ts";
import {
  type Context,
  type Draft,
  EDITED,
  type Editor,
  type Result,
  UNUSED,
} from "./editor.ts";
import { textAfter } from "./typed_text.ts";

type ReplyQuestion = Extract<Question, { kind: "reply" }>;

/** Types the reply to a guess, in any of its spellings. A click on the keypad types one sign of it. */
export class ReplyEditor implements Editor {
  readonly #activity: Activity;
  #text = "";

  constructor(activity: Activity) {
    this.#activity = activity;
  }

  get draft(): Draft {
    const { rules, board: { sides } } = this.#activity;
    const { guess, correcting } = this.#question;
    const row = {
      at: correcting ?? sides[0].rows.length,
      symbols: rules.unpack(guess),
      reply: unlessRefused(() => parseReply(rules, this.#text)),
      remark: "?",
    };
    return { row, text: this.#text };
  }

  /** One spelling of a reply is 1/2. */
  get takesSlash(): boolean {
    return this.#text !== "";
  }

  keys(): KeyHints {
    return {
      Enter: "reply",
      Backspace: this.#mayRetypeGuess && "retype the guess",
    };
  }

  take(input: Input, context: Context): Result {
    if (input.kind === "pick") return this.#click(input);
    if (input.kind === "paste") {
      this.#text = textAfter("", { ...input, text: input.text.trim() });
      return EDITED;
    }
    const key = keyIn(input);
    const goesBack = key === "Esc"
      ? this.#question.correcting !== undefined
      : key === "Backspace" && this.#mayRetypeGuess;
    if (goesBack) return { kind: "action", action: "undo" };
    if (key === "Enter") return this.#handIn(context);
    if (isCharacter(key)) this.#checkCharacter(folded(key) || " ");
    return this.#edit(input);
  }

  get #question(): ReplyQuestion {
    return this.#activity.question as ReplyQuestion;
  }

  get #mayRetypeGuess(): boolean {
    return !!this.#question.isGuessNew && this.#text === "";
  }

  #click({ part, row }: Picked): Result {
    if (part === "erase") return this.#edit(keyInput("Backspace"));
    return part === "reply" && this.#activity.corrections
      ? { kind: "correction", index: row }
      : UNUSED;
  }

  #handIn({ isRefusalShown }: Context): Result {
    if (!isRefusalShown || isReply(this.#activity.rules, this.#text)) {
      return { kind: "text", text: this.#text };
    }
    // The fault is on view already, so Enter only clears the way for another try.
    this.#text = "";
    return EDITED;
  }

  #edit(input: Input): Result {
    const { rules } = this.#activity;
    const text = textAfter(this.#text, input);
    if (text === this.#text) return UNUSED;
    this.#text = text;
    const counts = unlessRefused(() => rules.scoring.read(text, rules));
    return { kind: "edited", doubt: counts && whyImpossible(rules, ...counts) };
  }

  /** @throws {InputError} if no reply could go on with that character. */
  #checkCharacter(character: string): void {
    const { rules, rules: { scoring, length } } = this.#activity;
    if (!scoring.keys.test(character)) {
      const how = `Type ${scoring.howToType(rules)}.`;
      throw new InputError(
        `${quoted(character)} can't be part of a reply. ${how}`,
      );
    }
    if (Number(character) > length) {
      throw new InputError(`A code has only ${counted(length, "place")}.`);
    }
    const isWhole = (text: string): boolean =>
      !refusalOf(() => scoring.read(text, rules));
    if (
      scoring.inSigns && isWhole(this.#text) && !isWhole(this.#text + character)
    ) {
      throw new InputError(
        `You have typed all ${length} signs, so press Enter.`,
      );
    }
  }
}
