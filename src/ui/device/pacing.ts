import type { Steps } from "../../support/steps.ts";
import { type Terminal, unlessInterrupted } from "./terminal.ts";

/** Signals and keys arrive only between slices. */
const SLICE_MS = 100;
const SIGNAL_MS = 5;
const FIRST_REPORT_MS = 1000;
const PLAIN_REPORT_MS = 5000;
const ERASE_LINE = "\r\x1b[K";

/** A line on stderr that tells how a long computation is going. */
export class Progress {
  readonly #terminal: Terminal;
  readonly #inPlace: boolean;
  readonly #describe: (seconds: number) => string;
  readonly #start = performance.now();
  #nextReport = FIRST_REPORT_MS;

  constructor(
    terminal: Terminal,
    plain: boolean,
    describe: (seconds: number) => string,
  ) {
    this.#terminal = terminal;
    this.#inPlace = !plain && terminal.errorIsScreen;
    this.#describe = describe;
  }

  /** Reports, if it is time to. */
  update(): void {
    const elapsed = performance.now() - this.#start;
    if (elapsed < this.#nextReport) return;
    const line = this.#describe(elapsed / 1000);
    this.#terminal.writeError(this.#inPlace ? ERASE_LINE + line : `${line}\n`);
    if (!this.#inPlace) this.#nextReport = elapsed + PLAIN_REPORT_MS;
  }

  /** Takes the line away. */
  clear(): void {
    if (this.#inPlace) this.#terminal.writeError(ERASE_LINE);
  }
}

/**
 * Runs a computation to its end.
 * @throws {Interrupted} at Ctrl-C.
 */
export async function pace<T>(
  terminal: Terminal,
  steps: Steps<T>,
  progress?: Progress,
): Promise<T> {
  try {
    while (true) {
      const sliceEnd = performance.now() + SLICE_MS;
      let step = steps.next();
      while (!step.done && performance.now() < sliceEnd) step = steps.next();
      if (step.done && performance.now() < sliceEnd) return step.value;
      // After a long step, wait a moment so that a pending Ctrl-C can arrive.
      const pause = performance.now() > sliceEnd + SIGNAL_MS ? SIGNAL_MS : 0;
      const paused = new Promise((resolve) => setTimeout(resolve, pause));
      await unlessInterrupted(terminal, paused);
      if (step.done) return step.value;
      progress?.update();
    }
  } finally {
    progress?.clear();
  }
}

/** Writes a time briefly: "42 s", "3 min". */
export function duration(seconds: number): string {
  if (seconds < 100) return `${Math.round(seconds)} s`;
  if (seconds < 6000) return `${Math.round(seconds / 60)} min`;
  return `${Math.round(seconds / 3600)} h`;
}
