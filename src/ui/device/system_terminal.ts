import { reasonOf, unlessItFails } from "../../storage/disk.ts";
import { Failure } from "../../support/errors.ts";
import { keysOf } from "../../support/lists.ts";
import type { Listeners, Size, Terminal } from "./terminal.ts";
import { exitCodeOf, InputFailure, OutputClosed } from "./terminal.ts";

const USUAL_SIZE: Size = { rows: 24, columns: 80 };
const READ_BYTES = 1 << 16;
/** After Ctrl-C, the program is ended by force if it has not stopped within this time. */
const GRACE_MS = 400;

/** How long to wait for a terminal that is full. */
const FULL_MS = 5;
const EXIT_CODES = {
  SIGHUP: 129,
  SIGQUIT: 131,
  SIGTERM: 143,
  SIGBREAK: 149,
} as const;

const isWindows = Deno.build.os === "windows";
/** Ctrl+Break is SIGBREAK, which only Windows has. */
const ENDING_SIGNALS = keysOf(EXIT_CODES).filter((signal) =>
  isWindows || signal !== "SIGBREAK"
);
const encoder = new TextEncoder();

/** The terminal, or the pipes, that the process was started with. */
export class SystemTerminal implements Terminal {
  readonly isTyped: boolean = Deno.stdin.isTerminal();
  readonly outputIsScreen: boolean = Deno.stdout.isTerminal() &&
    Deno.env.get("TERM") !== "dumb";
  readonly errorIsScreen: boolean = Deno.stderr.isTerminal() &&
    Deno.env.get("TERM") !== "dumb";
  readonly echoes: boolean = this.isTyped && Deno.stdout.isTerminal();
  readonly hasEightColors: boolean = Deno.env.get("TERM") === "linux";
  // TERM can't tell GNU screen from tmux, but only GNU screen sets STY.
  readonly mouseDelaysEsc: boolean = !!Deno.env.get("STY");
  readonly interrupt: AbortController = new AbortController();
  #typed?: AsyncIterator<Uint8Array>;

  constructor() {
    Deno.addSignalListener("SIGINT", () => this.interrupt.abort());
    const exit = (): void => Deno.exit(exitCodeOf(this));
    const { signal } = this.interrupt;
    signal.addEventListener("abort", () => setTimeout(exit, GRACE_MS));
    // `deno task` does not stop with its child, so stopping would hang the terminal.
    if (!isWindows) Deno.addSignalListener("SIGTSTP", () => {});
  }

  read(): Promise<Uint8Array | null> {
    return (this.isTyped ? this.#readTyped() : readPiped()).catch((error) => {
      throw new InputFailure(`Can't read the input: ${reasonOf(error)}.`);
    });
  }

  write(text: string): void {
    try {
      writeAll(Deno.stdout, text);
    } catch (error) {
      throw cannotWrite(error);
    }
  }

  async writePatiently(text: string): Promise<void> {
    await Deno.stdout.write(encoder.encode(text)).catch((error) => {
      throw cannotWrite(error);
    });
  }

  catchSignals(): void {
    for (const signal of ENDING_SIGNALS) {
      onSignal(signal, () => this.interrupt.abort(EXIT_CODES[signal]));
    }
  }

  writeError(text: string): void {
    // If this fails, there is nowhere left to report it.
    unlessItFails(() => writeAll(Deno.stderr, text));
  }

  size(): Size {
    // A terminal that does not know its size reports zeros.
    const size = unlessItFails(() => Deno.consoleSize());
    return size?.rows && size.columns ? size : USUAL_SIZE;
  }

  clock(): number {
    return performance.now();
  }

  later(work: () => void, ms: number): void {
    setTimeout(work, ms);
  }

  takeOver(listeners?: Listeners): (() => void) | undefined {
    try {
      if (!process.stdin.setRawMode(true).isRaw) return undefined;
    } catch {
      return undefined;
    }
    const giveBack = (): void => {
      for (const stop of stops.splice(0)) stop();
      unlessItFails(() => process.stdin.setRawMode(false));
    };
    const die = (): void => {
      unlessItFails(() => listeners?.dying());
      giveBack();
    };
    const takeOverAgain = (): void => {
      // The stream remembers its mode, and would not set the same one twice.
      unlessItFails(() => process.stdin.setRawMode(false).setRawMode(true));
      listeners?.continued();
    };
    const stops = [
      ...isWindows ? [] : [onSignal("SIGCONT", takeOverAgain)],
      ...["unload", "error", "unhandledrejection"].map((event) =>
        onEvent(event, die)
      ),
      ...ENDING_SIGNALS.map((signal) =>
        onSignal(signal, () => Deno.exit(EXIT_CODES[signal]))
      ),
      onSignal("SIGWINCH", () => listeners?.resized()),
    ];
    return giveBack;
  }

  /**
   * `Deno.stdin` would not do for a keyboard. After Ctrl-Z its waiting read takes
   * the shell's next line, and on Windows it garbles letters such as é.
   */
  async #readTyped(): Promise<Uint8Array | null> {
    this.#typed ??= process.stdin[Symbol.asyncIterator]();
    return (await this.#typed.next()).value ?? null;
  }
}

function cannotWrite(error: unknown): Error {
  return error instanceof Deno.errors.BrokenPipe
    ? new OutputClosed()
    : new Failure(`Can't write the output: ${reasonOf(error)}.`);
}

async function readPiped(): Promise<Uint8Array | null> {
  const buffer = new Uint8Array(READ_BYTES);
  const size = await Deno.stdin.read(buffer);
  return size === null ? null : buffer.subarray(0, size);
}

function onSignal(signal: Deno.Signal, listener: () => void): () => void {
  Deno.addSignalListener(signal, listener);
  return () => Deno.removeSignalListener(signal, listener);
}

function onEvent(event: string, listener: () => void): () => void {
  addEventListener(event, listener);
  return () => removeEventListener(event, listener);
}

function writeAll(
  stream: { writeSync(bytes: Uint8Array): number },
  text: string,
): void {
  let bytes = encoder.encode(text);
  while (bytes.length > 0) {
    try {
      bytes = bytes.subarray(stream.writeSync(bytes));
    } catch (error) {
      // After `su`, reading keys makes the terminal refuse output instead of waiting for room.
      if ((error as Error).name !== "WouldBlock") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, FULL_MS);
    }
  }
}
