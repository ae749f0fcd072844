import { assert, assertEquals } from "@std/assert";
import fc from "fast-check";
import {
  isDoubt,
  likeliestReading,
  readSources,
} from "../../src/reading/reader.ts";
import { formatMove } from "../../src/rules/move.ts";
import { InputError } from "../../src/support/errors.ts";
import { LAYOUTS, MOVES } from "../support/riddles.ts";
import { bulls } from "../support/rules.ts";

/** The moves of a text, or nothing if the user would be told of a fault. */
function movesOf(text: string) {
  const reading = likeliestReading(
    bulls,
    (rules) => readSources(rules, [{ text, name: "text" }]),
  );
  if (reading instanceof InputError) return undefined;
  const moves = reading.clues.flatMap((clue) =>
    isDoubt(clue) ? [] : formatMove(reading.rules, clue.move)
  );
  return moves.length === reading.clues.length ? moves.join(" ") : undefined;
}

/** Slips of the finger, stray marks, and words that would change a count. "#" and "not" are missing, because they can make another valid text. */
const NOISE = fc.oneof(
  fc.constantFrom(..."qxzkjéж数😀\x07\x1b\u200b\u00a0"),
  fc.constantFrom(..."*_~?!.,;:|-=>()[]\"'/%$@&+ \t"),
  fc.constantFrom(..."0123456789"),
  fc.constantFrom(
    ..."maybe,at least,or,never,except,half,lorem ipsum,example,you win"
      .split(",").map((word) => ` ${word} `),
  ),
);

Deno.test("noise in one line never changes the moves in silence", () => {
  let stillRead = 0;
  fc.assert(
    fc.property(
      fc.constantFrom(...LAYOUTS),
      fc.nat(),
      NOISE,
      (text, place, noise) => {
        const at = place % (text.length + 1);
        // Outside a guess, a new digit may be a valid count.
        const isInGuess = /^\d\d$/.test(text.slice(at - 1, at + 1));
        fc.pre(isInGuess || !/\d/.test(noise));
        const noisy = text.slice(0, at) + noise + text.slice(at);
        const moves = movesOf(noisy);
        if (moves === undefined) return;
        assertEquals(moves, MOVES, noisy);
        stillRead++;
      },
    ),
    { seed: 1, numRuns: 600, endOnFailure: true },
  );
  // A reader that refused everything would pass too.
  assert(stillRead > 120, `${stillRead}`);
});
