/** The player pressed Ctrl-C. */
export class Interrupted extends Error {}

/** The player pressed Ctrl-D, or piped input ran out. */
export class EndOfInput extends Error {}

/** The input can't go on, though more was needed. No menu recovers from this. */
export class InputFailure extends Error {}

/** Whoever was reading our output has stopped. */
export class OutputClosed extends Error {}

/** The size of a window, or of the room in it. */
export interface Size {
  readonly rows: number;
  readonly columns: number;
}

/** The program's three streams, and the window if they lead to one. */
export interface Terminal {
  /** Whether someone is typing the input. */
  readonly isTyped: boolean;
  /** Whether stdout, and stderr, go to a screen that obeys escape sequences. */
  readonly outputIsScreen: boolean;
  readonly errorIsScreen: boolean;
  /** Whether the terminal shows what is typed among the output. */
  readonly echoes: boolean;
  /** Whether it has only eight colours for a ground, as the Linux console has. */
  readonly hasEightColors: boolean;
  /** Whether it holds back a lone Esc while it reports the mouse, as GNU screen does. */
  readonly mouseDelaysEsc: boolean;
  /** Aborted by Ctrl-C, or by a caught signal with its exit code as the reason. */
  readonly interrupt: AbortController;
  /** The next bytes of input, or null at its end. */
  read(): Promise<Uint8Array | null>;
  /** @throws {OutputClosed} if nothing reads it any more. */
  write(text: string): void;
  /** Writes to a reader that may never make room, without blocking Ctrl-C. */
  writePatiently(text: string): Promise<void>;
  writeError(text: string): void;
  size(): Size;
  /** The time in milliseconds, for telling how quickly one key follows another. */
  clock(): number;
  /** Does some work after a time, and after any keys and signals that are waiting. */
  later(work: () => void, ms: number): void;
  /** Takes keys one by one and unechoed, until the function that it gives is called. Undefined if the terminal refuses. */
  takeOver(listeners?: Listeners): (() => void) | undefined;
  /** From now on, a signal that would end the program acts as Ctrl-C does, so that work can be saved. */
  catchSignals(): void;
}

/** The events that matter while the terminal is taken over. */
export interface Listeners {
  resized(): void;
  /** The program was stopped and goes on. Meanwhile the shell has had the terminal. */
  continued(): void;
  /** The program is about to end by a signal or a crash. */
  dying(): void;
}

/** Waits for something, unless Ctrl-C comes first. */
export async function unlessInterrupted<T>(
  { interrupt: { signal } }: Terminal,
  promise: Promise<T>,
): Promise<T> {
  const { promise: interrupted, reject } = Promise.withResolvers<never>();
  const stop = (): void => reject(new Interrupted());
  if (signal.aborted) stop();
  signal.addEventListener("abort", stop);
  try {
    return await Promise.race([interrupted, promise]);
  } finally {
    signal.removeEventListener("abort", stop);
  }
}

/** The exit code for the signal that stopped the program, or for Ctrl-C. */
export function exitCodeOf({ interrupt: { signal } }: Terminal): number {
  return typeof signal.reason === "number" ? signal.reason : 130;
}
