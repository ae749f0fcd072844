// What a player can hand in at a table, whether by keys, by clicks or as a line.
import type { NoteChange } from "../game/notes.ts";
import { type Code, parseCode } from "../rules/code.ts";
import type { Move } from "../rules/move.ts";
import type { Rules } from "../rules/rules.ts";

/** An answer to the question that an activity is asking. */
export type Answer =
  /** Just what the player typed, which has yet to be read. */
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "code"; readonly code: Code }
  /** One of the rows on the board, counted from 0. */
  | { readonly kind: "row"; readonly index: number };

/** An answer, or anything else that a table can carry out. */
export type Entry =
  | Answer
  | {
    readonly kind: "command";
    readonly name: string;
    readonly argument: string;
  }
  | { readonly kind: "notes"; readonly change: NoteChange }
  /** A move to put in the place of a row. With no move, that row's reply is asked for again. */
  | {
    readonly kind: "correction";
    readonly index: number;
    readonly move?: Move;
  };

/** What a bare Enter hands in. */
export const EMPTY_ANSWER: Answer = { kind: "text", text: "" };

/** Reads a typed line, which is a command if it begins with a slash. */
export function readEntry(text: string): Entry {
  const [, name, argument] = /^(\/\S*)\s*(.*)$/s.exec(text.normalize("NFKC")) ??
    [];
  return name
    ? { kind: "command", name: name.toLowerCase(), argument }
    : { kind: "text", text };
}

/** The text that the player typed, which is empty for any other kind of answer. */
export function textOf(answer: Answer): string {
  return answer.kind === "text" ? answer.text : "";
}

/**
 * The guess that an answer gives.
 * @throws {InputError} if it gives none.
 */
export function guessIn(rules: Rules, answer: Answer): Code {
  return answer.kind === "code"
    ? answer.code
    : parseCode(rules, textOf(answer));
}

/** Whether an entry may change the moves, so that anything typed for the old ones is void. */
export function changesMoves(
  entry: Entry,
  commands: readonly { name: string; changesMoves?: boolean }[],
): boolean {
  if (entry.kind !== "command") return entry.kind !== "notes";
  return commands.some(({ name, changesMoves }) =>
    name === entry.name && changesMoves
  );
}
