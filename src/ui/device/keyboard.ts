import {
  CTRL_C,
  CTRL_D,
  ESC,
  type Input,
  inputOf,
  keyInput,
  PASTE_END,
  PASTE_START,
  pastedLines,
  splitSequences,
} from "./input.ts";
import { EndOfInput, type Terminal, unlessInterrupted } from "./terminal.ts";

/** How long a lone Esc waits to see whether it begins a longer sequence. */
const ESCAPE_MS = 150;
/** How long a paste, or any other start of a sequence, waits for its end. */
const SEQUENCE_MS = 1000;
/** While a long paste is worked through, Ctrl-C gets a chance this often. */
const BUSY_MS = 50;
/** A key that is held down begins to repeat within this time. */
const REPEAT_MS = 700;

/**
 * The one reader of a terminal's keys. It queues them, so that none is lost
 * between one question and the next, and acts on Ctrl-C at once.
 */
export class Keyboard {
  readonly #terminal: Terminal;
  readonly #keys: (Input | Error)[] = [];
  /** What has arrived of a paste that has not ended yet. */
  #pasted?: string;
  /** The last key or click, as the terminal sent it, and when. */
  #last?: { readonly sequence: string; readonly time: number };
  #wake?: () => void;
  #lastPause = performance.now();

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
  }

  listen(): void {
    this.#listen().catch((error) => this.add(error));
  }

  /** Whether a key is waiting. */
  get hasKeys(): boolean {
    return this.#keys.length > 0;
  }

  /**
   * The next key.
   * @throws {Interrupted} at Ctrl-C, and {EndOfInput} at Ctrl-D.
   */
  async next(): Promise<Input> {
    await unlessInterrupted(this.#terminal, this.#arrival());
    const key = this.#keys.shift()!;
    if (key instanceof Error) throw key;
    return key;
  }

  /** Queues an input. An error is thrown when its turn comes. */
  add(input: Input | Error): void {
    this.#keys.push(input);
    this.#wake?.();
  }

  async #arrival(): Promise<void> {
    if (this.hasKeys && performance.now() < this.#lastPause + BUSY_MS) return;
    await new Promise<void>((resolve) =>
      this.hasKeys ? setTimeout(resolve) : this.#wake = resolve
    );
    this.#lastPause = performance.now();
  }

  async #listen(): Promise<void> {
    const decoder = new TextDecoder();
    let waiting = "";
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stopWaiting = (): void => {
      if (this.#pasted !== undefined) this.#take(PASTE_END);
      else if (waiting.endsWith(ESC)) this.add(keyInput("Esc"));
      waiting = "";
    };
    for (let bytes; (bytes = await this.#terminal.read());) {
      clearTimeout(timer);
      const text = decoder.decode(bytes, { stream: true });
      // Esc and then another key, typed quickly, are two keys and not Alt with one.
      if (waiting === ESC && !/^[[O]/.test(text)) stopWaiting();
      const { whole, unfinished } = splitSequences(waiting + text);
      for (const sequence of whole) this.#take(sequence);
      waiting = unfinished;
      if (waiting || this.#pasted !== undefined) {
        const isEscape = waiting.endsWith(ESC) && this.#pasted === undefined;
        timer = setTimeout(stopWaiting, isEscape ? ESCAPE_MS : SEQUENCE_MS);
      }
    }
    throw new EndOfInput();
  }

  #take(sequence: string): void {
    if (sequence === CTRL_C) return this.#terminal.interrupt.abort();
    if (sequence === PASTE_START) this.#pasted = "";
    else if (sequence === PASTE_END) {
      for (const line of pastedLines(this.#pasted ?? "")) this.add(line);
      this.#pasted = undefined;
    } else if (this.#pasted !== undefined) this.#pasted += sequence;
    else if (sequence === CTRL_D) this.add(new EndOfInput());
    else {
      const input = inputOf(sequence);
      if (input) this.add(this.#timed(input, sequence));
    }
  }

  /** Adds to a key or a click how soon it has followed the same one. */
  #timed(input: Input, sequence: string): Input {
    const last = this.#last;
    const time = this.#terminal.clock();
    this.#last = { sequence, time };
    if (input.kind !== "key" && input.kind !== "click") return input;
    const isRepeat = last?.sequence === sequence &&
      time - last.time <= REPEAT_MS;
    return isRepeat ? { ...input, repeatsAfter: time - last.time } : input;
  }
}
