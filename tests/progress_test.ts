import { assertMatch } from "@std/assert";
import { range } from "../src/support/lists.ts";
import { appTest } from "./support/app.ts";

appTest(
  "Progress sets recent games beside earlier ones and perfect play",
  async (box) => {
    await box.run("solo --secret 4281", "0123 ".repeat(7));
    await box.run("solo --secret 4281", "0123 0124 0125 4281");
    for (const _ of range(10)) await box.run("solo --secret 4281", "0123 4281");
    await box.run("duel --secret 4281", "5940 4281");
    await box.run("daily", "0123 3567");
    await box.run("puzzle --seed 11", "3291");
    await box.run("puzzle --seed 11", "/hint 3291");
    box.write(
      "home/lessons.jsonl",
      '{"lesson":"notes"}\ntorn\n{"lesson":"gone"}',
    );
    const { out } = await box.run("", "progress 2");
    assertMatch(
      out,
      /Streak +1 day, best 1\nLessons +1 of 13\nPuzzles +2 medium \(best 0:00\)/,
    );
    assertMatch(out, /The 3 before +4.7\nYour last 10 +2.0\nPerfect play +5.2/);
    assertMatch(
      out,
      /1 +2026-12-25 +won in 2 +Bulls[^]*Review, secret 4281[^]*You took 1/,
    );
  },
);

appTest("Computer Guesses has no rate of wins", async (box) => {
  await box.run("reverse --rules letters", "====");
  assertMatch((await box.run("stats")).out, /\n1 game, 1 secret found.\n/);
});
