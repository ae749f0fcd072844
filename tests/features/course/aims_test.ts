// An exercise must call for the skill that its lesson teaches.

import { assert, assertMatch } from "@std/assert";
import { moveAgainst } from "../../../src/rules/move.ts";
import { replyCounts } from "../../../src/rules/reply.ts";
import { exerciseIn, skillOf } from "../../support/answers.ts";

const SEEDS = ["a", "b", "c"];

Deno.test("the lesson on finding a bull asks for a place", () => {
  for (const seed of SEEDS) {
    const [question] = exerciseIn(skillOf("bulls"), seed).text;
    assertMatch(question, /\b(first|second|third|fourth)\b/);
  }
});

Deno.test("the lesson on repeats has a white peg in its reply", () => {
  for (const seed of SEEDS) {
    const { rules, question, openSecret } = exerciseIn(
      skillOf("repeats"),
      seed,
    );
    assert(question.kind === "reply");
    const { reply } = moveAgainst(rules, question.guess, openSecret!);
    const [, whitePegs] = replyCounts(rules, reply);
    assert(whitePegs > 0, seed);
  }
});
