// Several findings that are told as one step.

import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { isSameFact } from "../../src/reasoning/fact.ts";
import { prove } from "../../src/reasoning/proof.ts";
import type { Rules } from "../../src/rules/rules.ts";
import { complete } from "../../src/support/steps.ts";
import { after, bulls, letters } from "../support/rules.ts";

function proofOf(rules: Rules, clues: string) {
  const { moves } = after(rules, clues);
  return complete(prove({ rules, moves, noun: "guess" }));
}

Deno.test("a step that runs on lights the tiles of both its parts", () => {
  const steps = proofOf(
    bulls,
    "1497:0b2c 8392:0b1c 6214:0b1c 5396:0b1c 8945:1b1c",
  );
  const fourIsOut = { symbol: 4, present: false };
  const fiveIsFourth = { symbol: 5, place: 3, present: true };

  const step = steps.find(({ facts }) =>
    facts.some((fact) => isSameFact(fact, fourIsOut))
  );
  assertEquals(step?.facts, [fourIsOut, fiveIsFourth]);
  assertEquals(step?.tiles, [{ clue: 4, place: 2 }, { clue: 4, place: 3 }]);
});

Deno.test("crossing out all but one letter of a place is told as that letter being there", () => {
  const [{ text }] = proofOf(letters, "BBBB:>>>>");
  assertMatch(text, /\bA\b.*first.*second.*third.*fourth/);
  assertNotMatch(text, /\b[CD]\b/);
});
