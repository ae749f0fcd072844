import { Failure } from "../support/errors.ts";

/** Whoever was reading our output has stopped. */
export class OutputClosed extends Error {}

const encoder = new TextEncoder();

/**
 * Writes to stdout.
 * @throws {OutputClosed} if nothing reads it any more.
 */
export function write(text: string): void {
  try {
    writeAll(Deno.stdout, text);
  } catch (error) {
    if (error instanceof Deno.errors.BrokenPipe) throw new OutputClosed();
    throw new Failure(`Can't write the output: ${(error as Error).message}`);
  }
}

/** Writes whole lines to stdout. */
export function print(lines: readonly string[]): void {
  write(lines.map((line) => `${line}\n`).join(""));
}

/** Writes to stderr. */
export function writeError(text: string): void {
  try {
    writeAll(Deno.stderr, text);
  } catch {
    // There is nowhere left to report this.
  }
}

function writeAll(
  stream: { writeSync(bytes: Uint8Array): number },
  text: string,
): void {
  let bytes = encoder.encode(text);
  while (bytes.length > 0) bytes = bytes.subarray(stream.writeSync(bytes));
}
