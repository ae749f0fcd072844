import type { Steps } from "../support/steps.ts";
import { watchingForInterrupt } from "./interrupt.ts";
import { writeError } from "./output.ts";

/** Signals arrive only between slices. */
const SLICE_MS = 100;
const FIRST_REPORT_MS = 1000;
const PLAIN_REPORT_MS = 5000;
const ERASE_LINE = "\r\x1b[K";

/**
 * Runs a long computation with a progress line on stderr, and tells whether it
 * reached its end before Ctrl-C.
 */
export function runWithProgress<T>(
  steps: Steps<T>,
  plain: boolean,
  describe: (seconds: number) => string,
): Promise<IteratorResult<void, T>> {
  const inPlace = !plain && Deno.stderr.isTerminal();
  const start = performance.now();
  let nextReport = FIRST_REPORT_MS;
  return watchingForInterrupt(async (signal) => {
    let step = steps.next();
    while (!step.done && !signal.aborted) {
      const elapsed = performance.now() - start;
      if (elapsed >= nextReport) {
        const line = describe(elapsed / 1000);
        writeError(inPlace ? ERASE_LINE + line : `${line}\n`);
        if (!inPlace) nextReport = elapsed + PLAIN_REPORT_MS;
      }
      const sliceEnd = performance.now() + SLICE_MS;
      while (!step.done && performance.now() < sliceEnd) step = steps.next();
      await new Promise((resolve) => setTimeout(resolve));
    }
    if (inPlace) writeError(ERASE_LINE);
    return step;
  });
}

/** Writes a time briefly: "42 s", "3 min". */
export function duration(seconds: number): string {
  if (seconds < 100) return `${Math.round(seconds)} s`;
  if (seconds < 6000) return `${Math.round(seconds / 60)} min`;
  return `${Math.round(seconds / 3600)} h`;
}
