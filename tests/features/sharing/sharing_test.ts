import { assertEquals, assertMatch } from "@std/assert";
import { comparisonWithRival } from "../../../src/features/sharing/share.ts";
import { figuresIn, SAYS } from "../../wording/screens.ts";

Deno.test("a challenge goes to whoever took fewer guesses", () => {
  const cases = [
    { own: 3, rival: 4, verdict: SAYS.challengeIsYours, figures: [3, 4] },
    { own: 4, rival: 3, verdict: SAYS.challengeIsTheirs, figures: [4, 3] },
    { own: 4, rival: 4, verdict: SAYS.tie, figures: [4] },
    { own: 4, rival: "lost", verdict: SAYS.challengeIsYours, figures: [4] },
    { own: "lost", rival: 4, verdict: SAYS.challengeIsTheirs, figures: [4] },
    { own: "lost", rival: "lost", verdict: SAYS.tie, figures: [] },
  ] as const;
  for (const { own, rival, verdict, figures } of cases) {
    const comparison = comparisonWithRival(own, rival);
    assertMatch(comparison, verdict);
    assertEquals(figuresIn(comparison), [...figures]);
  }
});
