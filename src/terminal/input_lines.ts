import { InputFailure } from "./prompts.ts";

const LONGEST_LINE_MIB = 1;

/**
 * Yields the lines of stdin as they arrive.
 * @throws {InputFailure} on a line too long to be anything that a player meant.
 */
export async function* inputLines(): AsyncGenerator<string, void> {
  const decoder = new TextDecoder();
  const buffer = new Uint8Array(1 << 16);
  let unfinished = "";
  for (let size; (size = await Deno.stdin.read(buffer)) !== null;) {
    const text = decoder.decode(buffer.subarray(0, size), { stream: true });
    const lines = (unfinished + text).split("\n");
    unfinished = lines.pop()!;
    yield* lines;
    if (unfinished.length > LONGEST_LINE_MIB * 2 ** 20) {
      throw new InputFailure(
        `A line of input is over the limit of ${LONGEST_LINE_MIB} MiB.`,
      );
    }
  }
  if (unfinished) yield unfinished;
}
