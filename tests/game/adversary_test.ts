import { assert, assertEquals, assertMatch } from "@std/assert";
import fc from "fast-check";
import { createGame } from "../../src/game/modes.ts";
import { formatCode } from "../../src/rules/code.ts";
import { formatReply } from "../../src/rules/reply.ts";
import { appTest } from "../support/app.ts";
import { anyRules, forAll, naiveReply } from "../support/rules.ts";
import { guessesIn } from "../wording/messages.ts";

Deno.test("the adversary leaves the most, and its secret fits every reply", () => {
  forAll(
    fc.tuple(anyRules(1500), fc.nat(), fc.boolean()),
    150,
    ([rules, seed, clever]) => {
      const game = createGame({
        id: "",
        mode: "adversary",
        rules,
        seed,
        consistent: false,
      });
      while (!game.outcome) {
        const before = game.candidates;
        const pick = seed + 31 * game.played;
        const guess = clever
          ? before.at(pick % before.size)
          : rules.secrets.at(pick % rules.secrets.count);
        game.answer(formatCode(rules, guess));
        assertEquals(
          game.candidates.size,
          Math.max(...before.groupSizes(guess)),
        );
        assert(game.outcome !== "win" || before.size === 1);
      }
      const secret = formatCode(rules, game.log.secret!);
      for (const { guess, reply } of game.candidates.moves) {
        assertEquals(
          formatReply(rules, reply),
          naiveReply(rules, formatCode(rules, guess), secret),
        );
      }
    },
  );
});

appTest("the adversary dodges, and can be cornered", async (box) => {
  const lost = await box.run("solo --adversary --rounds 1", "1234");
  assertMatch(
    lost.out,
    /^You guessed 1234: 0 bulls and 1 cow\nYou lose.*\d{4}/m,
  );
  const won = await box.run("solo --adversary --symbols ab --length 1", "a b");
  assertEquals(guessesIn(won.out), ["a", "b"]);
  assertMatch(won.out, /^You win/m);
  assertEquals((await box.run("solo --adversary --secret 1234")).code, 2);
});
