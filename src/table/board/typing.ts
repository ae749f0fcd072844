import { codeSentence } from "../../game/how_to_play.ts";
import { type Code, formatCode, readCode } from "../../rules/code.ts";
import { isReply, whyImpossible } from "../../rules/reply.ts";
import type { Rules } from "../../rules/rules.ts";
import {
  InputError,
  orRefusal,
  refusalOf,
  unlessRefused,
} from "../../support/errors.ts";
import { clamped, present } from "../../support/lists.ts";
import { counted, folded, quoted } from "../../support/words.ts";
import type { Input, Picked } from "../../ui/device/input.ts";
import { isCharacter, keyIn, keyInput } from "../../ui/device/input.ts";
import type { KeyHints } from "../../ui/live/frame.ts";
import type { Activity } from "../activity.ts";
import { type Entry, type Listing, readEntry } from "../view.ts";
import { CodeRow } from "./code_row.ts";
import { Marking } from "./marking.ts";

const LONGEST_TEXT = 200;

/** What a key has come to: an entry, true if it has only changed the typing, or false if it was of no use. */
type Effect = Entry | boolean;

/** What the player has typed at a board, and where, since the last answer. */
export class Typing {
  row: CodeRow;
  reply = "";
  /** The command that is being typed, from its slash on. */
  command?: string;
  readonly marking: Marking;
  /** Whether the last thing done was to mark, so that Backspace takes that back. */
  #hasJustMarked = false;
  /** Why a key was refused. It stays while the typing goes on, or a quick typist would never see it. */
  refusal?: string;
  /** Whether the very last input was refused. */
  isRefused = false;
  /** How many guesses back ↑ has gone, and the row that ↓ comes back to. */
  #recalled = 0;
  #draft?: CodeRow;
  readonly #activity: Activity;

  constructor(activity: Activity) {
    const { rules, question: { kind } } = this.#activity = activity;
    this.row = new CodeRow(rules, kind === "secret" ? "secrets" : "guesses");
    this.marking = new Marking(activity);
  }

  /** The code that Enter plays while nothing is typed. */
  get suggestion(): Code | undefined {
    const { rules, question, desk: { slide, notes } } = this.#activity;
    if (this.row.text) return undefined;
    if (question.kind === "played") return question.advice.guess;
    if (question.kind !== "guess") return undefined;
    return slide?.guess ??
      (notes?.known.isSolved ? rules.pack(present(notes.held)) : undefined);
  }

  /** The code that the rows are checked against: the typed one, once the row is full. */
  get checked(): Code | undefined {
    const { question, evidence, aids } = this.#activity;
    const canCheck = question.kind === "guess" && evidence.moves.length > 0;
    return aids.rowCheck && canCheck ? this.row.code : undefined;
  }

  /** The keys that matter most now, besides those of the commands. */
  get keys(): KeyHints {
    const { question: { kind }, evidence, desk } = this.#activity;
    if (this.command !== undefined) {
      const Enter = this.command === "/" ? "list all" : "run";
      return { Enter, Tab: "complete", Esc: "cancel" };
    }
    if (this.marking.isOn) return this.marking.keys;
    const marks = this.#hasJustMarked && desk.canUndo
      ? { Backspace: "undo" }
      : { Tab: "mark" };
    const back = { "←": desk.canStep(-1) && "back" };
    return {
      secret: { Enter: this.row.text ? "done" : "draw one" },
      guess: { Enter: "guess", ...back["←"] ? back : marks },
      reply: {
        Enter: "reply",
        Backspace: this.#canRetype && "retype the guess",
      },
      played: {
        Enter: "played",
        "↑": evidence.moves.length > 0 && "mend a move",
      },
      notes: {},
      read: { Enter: "go on", ...back },
      clue: { [`1-${evidence.moves.length}`]: "that clue" },
      correction: { "↑": "mend a move", Backspace: "undo" },
    }[kind];
  }

  /** Takes an input. The key of a command comes before a character, but after a key that edits. */
  take(input: Input, commands: readonly Listing[]): Entry | undefined {
    const key = keyIn(input).normalize("NFKC");
    const command = commands.find((command) => command.key === key);
    const effect = orRefusal((): Effect => {
      if (this.command !== undefined) {
        return this.#inCommand(this.command, input, commands);
      }
      if (input.kind === "paste") {
        return this.#pasted(input.text.trim(), input.endsLine);
      }
      if (input.kind === "pick") return this.#picked(input, commands);
      if (key === "/" && !this.reply) return !!(this.command = "/");
      if (!isCharacter(key)) {
        this.refusal = key === "Enter" ? this.refusal : undefined;
      }
      return !(command && isCharacter(key)) && this.#press(key);
    });
    const isMark = typeof effect === "object" && "change" in effect;
    this.#hasJustMarked = isMark ||
      (this.#hasJustMarked && key === "Backspace");
    this.isRefused = effect instanceof InputError;
    if (effect instanceof InputError) this.refusal = effect.message;
    else if (typeof effect === "object") return effect;
    else if (!effect && command) return { command: command.name, text: "" };
  }

  get #canFix(): boolean {
    return ["played", "correction"].includes(this.#activity.question.kind);
  }

  get #canRetype(): boolean {
    return "isGuessNew" in this.#activity.question && !this.reply;
  }

  #press(key: string): Effect {
    const { question, desk } = this.#activity;
    const { kind } = question;
    const fixed = this.#canFix && this.marking.fix(key);
    if (fixed) return fixed;
    const marked = desk.notes && (kind === "guess" || kind === "notes") &&
      this.marking.press(key);
    if (marked) return marked === true || { text: "", change: marked };
    if (
      key === "Backspace" &&
      (this.marking.isOn || (this.#hasJustMarked && desk.canUndo))
    ) return false;
    if (kind === "read" || kind === "notes") {
      return key === "Enter" && { text: "" };
    }
    if (kind === "clue") return isCharacter(key) && { text: key };
    if (kind === "correction") {
      if (/^[1-9]$/.test(key)) return { command: "/fix", text: key };
      if (isCharacter(key)) {
        throw new InputError("Type the number of the move to correct.");
      }
      return key === "Backspace" && { command: "/undo", text: "" };
    }
    if (kind !== "reply") return this.#inRow(key);
    const goesBack = (key === "Esc" && question.correcting !== undefined) ||
      (key === "Backspace" && this.#canRetype);
    return goesBack ? { command: "/undo", text: "" } : this.#inReply(key);
  }

  #picked(
    { part, row, column, isRight }: Picked,
    commands: readonly Listing[],
  ): Effect {
    const { question: { kind }, desk } = this.#activity;
    if (part === "typed") this.row = this.row.at(column);
    else if (part === "erase") {
      // Unlike the key, the keypad's Backspace never takes a mark back.
      return kind === "reply"
        ? this.#inReply("Backspace")
        : this.#inRow("Backspace");
    } else if (part === "reply") {
      const mayFix = commands.some(({ name }) => name === "/fix");
      return !mayFix || { command: "/fix", text: `${row + 1}` };
    } else if (this.#canFix) this.marking.tile = { clue: row, place: column };
    else if (kind === "clue") return { text: `${row + 1}` };
    else if (desk.notes && kind !== "read") {
      const { marking } = this;
      const change = part === "grid"
        ? marking.inGrid(row, column)
        : marking.stepped({ clue: row, place: column }, isRight ? -1 : 1);
      return { text: "", change };
    }
    return true;
  }

  #inRow(key: string): Effect {
    const { row } = this;
    const { question: { kind }, desk } = this.#activity;
    // The solver takes a whole move, GUESS:REPLY, as it does in a line.
    if (key === "Enter" || (key === ":" && kind === "played")) {
      return this.#handIn();
    }
    if (key === "↑" || key === "↓") {
      return this.#recall(this.#recalled + (key === "↑" ? 1 : -1));
    }
    // Before anything is typed, the arrows step through a hint.
    if (!row.text && desk.slide && (key === "←" || key === "→")) return false;
    this.row = isCharacter(key) ? row.typing(key) : row.after(key) ?? row;
    return this.row !== row;
  }

  #handIn(): Entry {
    const { row, refusal, suggestion } = this;
    const { rules, question } = this.#activity;
    // The row is short because a key was refused, so that is the fault to name.
    if (refusal && row.text && row.code === undefined) {
      throw new InputError(
        `${refusal.replace(FILL_THE_ROW, "")}${FILL_THE_ROW}`,
      );
    }
    if (!row.text && question.kind === "secret") {
      return { command: "/random", text: "" };
    }
    return {
      text: suggestion === undefined ? row.text : formatCode(rules, suggestion),
    };
  }

  #recall(back: number): true {
    const { rules, sides: [{ rows }] } = this.#activity;
    if (this.#recalled === 0) this.#draft = this.row;
    this.#recalled = clamped(back, 0, rows.length);
    const recalled = rows[rows.length - this.#recalled];
    this.row = recalled
      ? this.row.at(0, rules.unpack(recalled.guess))
      : this.#draft!;
    return true;
  }

  /** A whole line of a paste is an answer, as it would be in plain mode. The rest waits for Enter. */
  #pasted(text: string, endsLine: boolean): Effect {
    const { rules, question: { kind } } = this.#activity;
    if (!text || endsLine) return !text || { text };
    if (kind === "reply") return !!(this.reply = text.slice(0, LONGEST_TEXT));
    // A whole code replaces whatever was there.
    const start = readCode(rules, text) === undefined
      ? this.row
      : this.row.after("Ctrl-U")!;
    const row = unlessRefused(() => start.typing(text));
    if (row) this.row = row;
    else if (kind !== "played") {
      throw new InputError(
        `${quoted(text)} is no code. ${codeSentence(rules)}`,
      );
    }
    return !!row || { text };
  }

  #inCommand(
    typed: string,
    input: Input,
    commands: readonly Listing[],
  ): Effect {
    const key = keyIn(input);
    const [match, another] = commands.filter(({ name }) =>
      name.startsWith(typed.toLowerCase())
    );
    const completed = match && !another ? match.name : typed;
    const isAskedAbout = !another && match?.confirmation &&
      completed !== typed.toLowerCase();
    if (key === "Tab" || (key === "Enter" && isAskedAbout)) {
      return !!(this.command = completed);
    }
    this.command = key === "Enter" || key === "Esc"
      ? undefined
      : edited(typed, input) || undefined;
    return key !== "Enter" || readEntry(typed === "/" ? "/help" : completed);
  }

  #inReply(key: string): Effect {
    const { reply, refusal } = this;
    const { rules } = this.#activity;
    if (key === "Enter") {
      if (!refusal || isReply(rules, reply)) return { text: reply };
      this.reply = "";
      return true;
    }
    if (isCharacter(key)) checkKeyOfReply(rules, reply, folded(key) || " ");
    this.reply = edited(reply, keyInput(key));
    const counts = unlessRefused(() => rules.scoring.read(this.reply, rules));
    this.refusal = (counts && whyImpossible(rules, ...counts)) ?? refusal;
    return this.reply !== reply;
  }
}

const FILL_THE_ROW = " Fill the row, then press Enter.";

function checkKeyOfReply(rules: Rules, reply: string, character: string): void {
  const { scoring, length } = rules;
  const reads = (text: string): boolean =>
    !refusalOf(() => scoring.read(text, rules));
  if (!scoring.keys.test(character)) {
    const how = `Type ${scoring.howToType(rules)}.`;
    const name = quoted(character);
    throw new InputError(`${name} has no place in a reply. ${how}`);
  }
  if (Number(character) > length) {
    throw new InputError(`A code has only ${counted(length, "place")}.`);
  }
  if (scoring.inSigns && reads(reply) && !reads(reply + character)) {
    throw new InputError(`That is all ${length} signs: Enter gives them.`);
  }
}

function edited(text: string, input: Input): string {
  const key = keyIn(input);
  if (key === "Backspace" || key === "Ctrl-U") {
    return key === "Backspace" ? text.slice(0, -1) : "";
  }
  const typed = isCharacter(key) ? key : "";
  const added = input.kind === "paste" ? input.text : typed;
  return (text + added).slice(0, LONGEST_TEXT);
}
