import { dim } from "@std/fmt/colors";

/** The player pressed Ctrl-C. */
export class Interrupted extends Error {}

/** The player pressed Ctrl-D, or piped input ran out. */
export class EndOfInput extends Error {}

/** The input can't go on, though more was needed. No menu recovers from this. */
export class InputFailure extends Error {}

/** One entry of a menu. */
export interface Choice<T> {
  readonly name: string;
  readonly description: string;
  readonly value: T;
  /** Whether an arrow-key menu starts on it, rather than on the first. */
  readonly preferred?: boolean;
}

/**
 * All that a prompt library has to do. Validation and going back are built on
 * top, so they are the same with every library. Both methods may throw
 * `Interrupted` or `EndOfInput`.
 */
export interface Prompts {
  /** Asks for a line of text. */
  input(message: string): Promise<string>;
  /** Shows a menu, and gives the index of the chosen entry. */
  select(message: string, choices: readonly Choice<unknown>[]): Promise<number>;
}

/** A menu's entries as lines, with the descriptions aligned. */
export function choiceLines(choices: readonly Choice<unknown>[]): string[] {
  const width = Math.max(...choices.map(({ name }) => name.length));
  return choices.map(({ name, description }) =>
    `${name.padEnd(width)}  ${dim(description)}`
  );
}

/** The index of the entry that a menu starts on. */
export function startingIndex(choices: readonly Choice<unknown>[]): number {
  return Math.max(0, choices.findIndex(({ preferred }) => preferred));
}
