import { yellow } from "@std/fmt/colors";
import { InputError } from "../support/errors.ts";
import type { Choice, Prompts } from "./prompts.ts";

/** Draws a page in at most so many rows and columns, as far as it can. */
export type Page = (rows: number, columns: number) => string[];

/** Colours a piece of text. */
export type Style = (text: string) => string;

/** Where a dialogue with the player takes place. */
export abstract class Screen {
  /** Whether pages replace each other, or lines only ever get added. */
  abstract readonly paged: boolean;
  readonly #prompts: Prompts;

  constructor(prompts: Prompts) {
    this.#prompts = prompts;
  }

  /** Shows a page, under which messages and questions follow. */
  abstract show(page: Page): void;

  /** Shows a message before the next question. */
  abstract say(message: string, style?: Style): void;

  /** Reports something that went wrong. It can be passed on by itself. */
  abstract readonly warn: (message: string) => void;

  /** Shows whatever is still unseen, before the program ends. */
  finish(): void {}

  /** Asks for a line of text, and trims it. */
  async ask(message: string): Promise<string> {
    this.beforeQuestion(1);
    return (await this.#prompts.input(message)).trim();
  }

  /** Asks until `parse` takes the answer without an `InputError`. */
  async askFor<T>(message: string, parse: (text: string) => T): Promise<T> {
    while (true) {
      const text = await this.ask(message);
      try {
        return parse(text);
      } catch (error) {
        this.refuse(error);
      }
    }
  }

  /** Shows a menu, and gives the value of the chosen entry. */
  async choose<T>(message: string, choices: readonly Choice<T>[]): Promise<T> {
    // Besides the entries: the message, a gap and a line about the keys.
    this.beforeQuestion(choices.length + 3);
    return choices[await this.#prompts.select(message, choices)].value;
  }

  /** Tells the player why an answer was refused; any other error is thrown. */
  refuse(error: unknown): void {
    if (!(error instanceof InputError)) throw error;
    this.say(error.message, yellow);
  }

  /** Runs before a question that takes up so many rows. */
  protected beforeQuestion(_rows: number): void {}
}
