import { assert, assertEquals } from "@std/assert";
import { type LevelName, LEVELS } from "../src/ai/levels.ts";
import { moveAgainst } from "../src/rules/move.ts";
import type { Candidates } from "../src/solver/candidates/candidates.ts";
import {
  after,
  anyPosition,
  custom,
  forAll,
  letters,
} from "./support/rules.ts";

function guess(level: LevelName, seed: number, candidates: Candidates) {
  return LEVELS[level].create({ seed, consistent: false }).guess(candidates);
}

/** Checks that over many seeds a level guesses just these codes, evenly. */
function assertEven(level: LevelName, candidates: Candidates, codes: number[]) {
  const each = 400;
  const guesses = Array.from(
    { length: each * codes.length },
    (_, seed) => guess(level, seed, candidates),
  );
  const counts = Map.groupBy(guesses, (code) => code);
  assertEquals([...counts.keys()].sort((a, b) => a - b), codes);
  for (const { length } of counts.values()) {
    assert(Math.abs(length - each) < 4 * Math.sqrt(each), `${length} times`);
  }
}

const tiny = custom(2, 3);
const all = [...after(tiny).codes];

Deno.test("Easy guesses any code evenly, even one that it has tried", () => {
  assertEven("easy", after(tiny, "00:0b0c"), all);
});

Deno.test("Medium guesses evenly among the codes that it has not tried", () => {
  assertEven("medium", after(tiny, "00:0b0c 01:0b0c"), all.slice(2));
});

Deno.test("Medium goes through all the codes without a repeat", () => {
  let candidates = after(tiny);
  for (const _ of all) {
    const code = guess("medium", 1, candidates);
    candidates = candidates.after(moveAgainst(tiny, code, all[0]));
  }
  assertEquals(new Set(candidates.moves.map((move) => move.guess)).size, 9);
});

Deno.test("Hard opens at random, then guesses evenly among candidates", () => {
  assertEven("hard", after(tiny), all);
  const candidates = after(letters, "AAAA:<<==");
  assertEven("hard", candidates, [...candidates.codes]);
});

Deno.test("Hard guesses only candidates, under any rules", () => {
  forAll(anyPosition(5000), 200, ({ candidates }) => {
    assert(candidates.has(guess("hard", 7, candidates)));
  });
});
