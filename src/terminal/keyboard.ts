import { emitKeypressEvents, type Interface } from "node:readline";
import { PassThrough } from "node:stream";
import { printable } from "../support/words.ts";
import type { Key, KeyName } from "./key.ts";
import { EndOfInput, type Terminal, unlessInterrupted } from "./terminal.ts";

/** How long a lone Esc waits to see whether it begins a longer sequence. */
const ESCAPE_MS = 40;

const NAMED: Readonly<Record<string, KeyName>> = {
  return: "enter",
  enter: "enter",
  escape: "escape",
  tab: "tab",
  backspace: "backspace",
  delete: "delete",
  up: "up",
  down: "down",
  left: "left",
  right: "right",
  home: "home",
  end: "end",
  pageup: "pageUp",
  pagedown: "pageDown",
};
const WITH_CTRL: Readonly<Record<string, KeyName>> = {
  a: "home",
  e: "end",
  u: "clear",
  w: "clear",
  l: "redraw",
};

/** A key as Node.js reports it. */
interface Keypress {
  readonly name?: string;
  readonly sequence: string;
  readonly ctrl: boolean;
  readonly meta: boolean;
}

/**
 * The one reader of a terminal's keys. It queues them, so that none is lost
 * between one question and the next, and acts on Ctrl-C at once.
 */
export class Keyboard {
  readonly #terminal: Terminal;
  readonly #stream = new PassThrough();
  readonly #keys: (Key | Error)[] = [];
  #wake?: () => void;
  #isBurst = false;
  #lastSequence = "";

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
    emitKeypressEvents(
      this.#stream,
      { escapeCodeTimeout: ESCAPE_MS } as unknown as Interface,
    );
    this.#stream.on(
      "keypress",
      (_: unknown, keypress: Keypress) => this.#take(keypress),
    );
    this.#listen().catch((error) => this.#add(error));
  }

  /** Whether a key is waiting. */
  get hasKeys(): boolean {
    return this.#keys.length > 0;
  }

  /**
   * The next key.
   * @throws {Interrupted} at Ctrl-C, and {EndOfInput} at Ctrl-D.
   */
  async next(): Promise<Key> {
    const arrival = new Promise<void>((resolve) =>
      this.hasKeys ? resolve() : this.#wake = resolve
    );
    await unlessInterrupted(this.#terminal, arrival);
    const key = this.#keys.shift()!;
    if (key instanceof Error) throw key;
    return key;
  }

  /** Has whoever waits for a key draw the screen afresh. */
  askForRedraw(): void {
    this.#add({ name: "redraw" });
  }

  async #listen(): Promise<void> {
    for (let bytes; (bytes = await this.#terminal.read());) {
      this.#isBurst = [...new TextDecoder().decode(bytes)].length > 1;
      this.#stream.write(bytes);
    }
    throw new EndOfInput();
  }

  #take({ name = "", sequence, ctrl, meta }: Keypress): void {
    const isSecondHalf = this.#lastSequence === "\r" && sequence === "\n" &&
      this.#isBurst;
    this.#lastSequence = sequence;
    if (ctrl && name === "c") return this.#terminal.interrupt.abort();
    if (ctrl && name === "d") return this.#add(new EndOfInput());
    const hurried = this.#isBurst;
    const special = ctrl ? WITH_CTRL[name] : NAMED[name];
    if (special && !isSecondHalf) this.#add({ name: special, hurried });
    else if (!meta && printable(sequence) === sequence) {
      this.#add({ name: "text", text: sequence, hurried });
    }
  }

  #add(key: Key | Error): void {
    this.#keys.push(key);
    this.#wake?.();
  }
}
