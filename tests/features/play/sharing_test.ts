import { assertEquals } from "@std/assert";
import { comparisonWithRival } from "../../../src/features/sharing/share.ts";

Deno.test("a challenge goes to whoever took fewer guesses", () => {
  const results = [[3, 4], [4, 3], [4, 4], [4, "lost"], ["lost", 4], [
    "lost",
    "lost",
  ]] as const;
  assertEquals(results.map(([own, rival]) => comparisonWithRival(own, rival)), [
    "You took 3 and your friend took 4, so the challenge goes to you.",
    "You took 4 and your friend took 3, so the challenge goes to them.",
    "A tie: you both took 4.",
    "You took 4 and your friend missed it, so the challenge goes to you.",
    "You missed it and your friend took 4, so the challenge goes to them.",
    "A tie: it beat you both.",
  ]);
});
