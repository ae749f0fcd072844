import { LineSplitter } from "../support/lines.ts";
import { InputFailure } from "./prompts.ts";

const LONGEST_LINE_MIB = 1;

/**
 * Yields the lines of stdin as they arrive.
 * @throws {InputFailure} on a line too long to be anything that a player meant.
 */
export async function* inputLines(): AsyncGenerator<string, void> {
  const splitter = new LineSplitter();
  const buffer = new Uint8Array(1 << 16);
  for (let size; (size = await Deno.stdin.read(buffer)) !== null;) {
    yield* splitter.add(buffer.subarray(0, size));
    if (splitter.rest.length > LONGEST_LINE_MIB * 2 ** 20) {
      throw new InputFailure(
        `A line of input is over the limit of ${LONGEST_LINE_MIB} MiB.`,
      );
    }
  }
  if (splitter.rest) yield splitter.rest;
}
