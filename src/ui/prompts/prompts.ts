import { stripAnsiCode } from "@std/fmt/colors";

/** How a prompt library gets keys and draws. It never touches the terminal itself. */
export interface Connection {
  /** The next key, as a terminal would send it. */
  nextKey(): Promise<string>;
  write(text: string): void;
}

/** A menu as a prompt library is given it. `start` is the index of the entry to start on. */
export interface Entries {
  readonly message: string;
  readonly entries: readonly string[];
  readonly start: number;
}

/** Draws all entries of a menu, moves its cursor until Enter, and gives the chosen index. */
export type Select = (menu: Entries, connection: Connection) => Promise<number>;

/** The one key that ends a prompt. */
export const ENTER_KEY = "\r";

const UP = "\x1b[A";
const DOWN = "\x1b[B";

/** Any escape sequence that is no colour. */
// deno-lint-ignore no-control-regex
const MOVEMENT = /\x1b\[[\d;?]*[A-Za-ln-z]/g;

/** A running prompt, which is fed one key at a time, so that both builds behave alike. */
export class Prompt implements Connection {
  /** What the library has drawn last: the message, and a line for each entry. */
  lines: string[] = [];
  /** The entry that its cursor is on. */
  index: number;
  readonly #menu: Entries;
  #answer?: Promise<number>;
  #key = Promise.withResolvers<string>();
  #drawn = Promise.withResolvers<void>();

  constructor(menu: Entries) {
    this.#menu = menu;
    this.index = menu.start;
  }

  /** Starts the library, and waits until it has drawn. */
  async open(select: Select): Promise<void> {
    this.#answer = select(this.#menu, this);
    await Promise.race([this.#drawn.promise, this.#answer]);
  }

  async moveTo(index: number): Promise<void> {
    while (this.index !== index) {
      const step = Math.sign(index - this.index);
      this.#drawn = Promise.withResolvers();
      this.#key.resolve(step > 0 ? DOWN : UP);
      await this.#drawn.promise;
      this.index += step;
    }
  }

  /** Presses Enter on an entry, and gives the library's answer. */
  async choose(index = this.index): Promise<number> {
    await this.moveTo(index);
    this.#key.resolve(ENTER_KEY);
    return this.#answer!;
  }

  nextKey(): Promise<string> {
    this.#key = Promise.withResolvers();
    this.#drawn.resolve();
    return this.#key.promise;
  }

  write(text: string): void {
    const lines = text.replace(MOVEMENT, "").split("\n")
      .filter((line) => stripAnsiCode(line).trim());
    if (lines.length > this.#menu.entries.length) this.lines = lines;
  }
}
