import {
  assert,
  assertAlmostEquals,
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertStringIncludes,
} from "@std/assert";
import { guessingExercise } from "../../../src/features/course/guessing.ts";
import { addResult } from "../../../src/features/course/practice_log.ts";
import { costsOf, estimatedCost, totalCost } from "../../../src/coach/costs.ts";
import { moveAgainst } from "../../../src/rules/move.ts";
import { Candidates } from "../../../src/solver/mod.ts";
import { range, sum } from "../../../src/support/lists.ts";
import { Random } from "../../../src/support/random.ts";
import { complete } from "../../../src/support/steps.ts";
import {
  appraiser,
  codesThatFit,
  skillOf,
  verdictOn,
} from "../../support/answers.ts";
import { appTest } from "../../support/app.ts";
import { after, bulls, naiveCodes, naiveReply } from "../../support/rules.ts";
import { linesWith, SAYS, streakIn } from "../../wording/screens.ts";

/** What the choices cost in the latest games and in those before. It follows their shares of fitting guesses. */
function costsIn(page: string) {
  const [, latest, before] = /%\D+\d+%\D+(\d\.\d)\D+(\d\.\d)/.exec(page)!;
  return [Number(latest), Number(before)];
}

appTest(
  "Progress sets the fit and the cost of recent games beside earlier ones",
  async (box) => {
    // Only the first of these guesses fits, and the game is lost.
    await box.run("solo --rules letters --secret ABCD", "ABCD");
    await box.run("solo --rules letters --secret ABCD", "ABCD");
    await box.run("solo --secret 4281", "0123 ".repeat(7));
    await box.run("solo --secret 4281", "0123 4567 4281");
    const { moves } = await box.json("review");
    for (const _ of range(2)) {
      await box.run("solo --secret 4281", "0123 4567 4281");
    }
    await box.run("duel --secret 4281", "5940 4281");
    await box.run("puzzle --seed 11", "3291");
    await box.run("puzzle --seed 11", "/hint 3291");
    const { out } = await box.run("", "progress 2");
    const cost = sum(moves.map(({ cost }: { cost: number }) => cost)).toFixed(
      1,
    );
    assertMatch(out, /2 medium.*0:00/);
    assertMatch(out, /\b2\b.*Bulls & Cows.*\b2\b/);

    // Each figure of the last two games is followed by that of the two before.
    assertMatch(out, /67%\D+30%/);
    assertEquals(costsIn(out)[0].toFixed(1), cost);
    assertMatch(out, /3\.0\D+5\.5\D+5\.2/);

    // The second of the recent games took three guesses, and its review opens.
    assertMatch(out, /2 +2026-12-25\D+3\D+Bulls/);
    assertMatch(out.split(SAYS.reviewOf("4281"))[1], /4567/);
    assertNotMatch(out, SAYS.weakestSkill);
  },
);

appTest(
  "Progress names the weakest skill, and one entry practises it",
  async (box) => {
    addResult(box.disk, {
      skill: "fit",
      date: "2026-12-25",
      pointed: false,
      right: false,
    });
    const { out } = await box.run("", "progress weakest");
    const { title } = skillOf("fit");
    assertStringIncludes(linesWith(SAYS.weakestSkill, out)[0], title);
    assertMatch(out, RegExp(`1 of 3.*${title}`));
  },
);

appTest("Progress tells a lost game from a drawn one", async (box) => {
  await box.run("solo --secret 4281 --rounds 1", "0123");
  await box.run(
    "duel --secret 4281 --rounds 2 --ai easy --seed 1",
    "5940 0123 4567",
  );
  const { out } = await box.run("", "progress");
  const [duel, solo] = linesWith(/^\d +2026-12-25/, out);
  assertMatch(duel, SAYS.drawnGame);
  assertMatch(duel, /25\D+2\b/);
  assertNotMatch(solo, SAYS.drawnGame);
  assertMatch(solo, /25\D+1\b/);
});

appTest(
  "a day counts for the streak if one of its two games is won",
  async (box) => {
    await box.run("daily", "/giveup");
    const { answer } = await box.json("puzzle --daily");
    await box.run("puzzle --daily", answer);
    assertEquals(streakIn((await box.run("", "progress")).out), 1);
  },
);

appTest(
  "an exercise from a game judges a late move as its review does",
  async (box) => {
    const guesses = "5492 6723 3865 2086 1639 7350 8374";
    await box.run("solo --secret 8374", guesses);
    const { moves } = await box.json("review");
    const played = moves.map(({ guess, reply }: Record<string, string>) =>
      `${guess}:${reply}`
    );
    const position = after(bulls, played.slice(0, 5).join(" "));
    const exercise = {
      title: "",
      ...complete(guessingExercise(position, appraiser))!,
    };
    // With two rounds left, a guess wins in time for one secret in each of its groups.
    const codes = codesThatFit(exercise);
    const groups = (guess: string) =>
      new Set(codes.map((code) => naiveReply(bulls, guess, code))).size;
    const most = Math.max(...naiveCodes(bulls).map(groups));
    for (const guess of ["7350", moves[5].best, ...codesThatFit(exercise)]) {
      assertEquals(
        verdictOn(exercise, guess).isRight,
        groups(guess) === most,
        guess,
      );
    }
    assertEquals(verdictOn(exercise, "7350").isRight, !moves[5].idea);
  },
);

appTest(
  "Progress counts every game, and says where it estimates",
  async (box) => {
    const costs = [];
    for (const guesses of ["0123 0132 0213 4567 4281", "0123 1456 4281"]) {
      await box.run("solo --secret 4281", guesses);
      const { moves } = await box.json("review");
      costs.push(sum(moves.map(({ cost }: { cost: number }) => cost)));
    }
    const { out } = await box.run("", "progress");
    const [latest, before] = costsIn(out);
    assertAlmostEquals(latest, costs[1], 0.25);
    assertAlmostEquals(before, costs[0], 0.25);
    assertMatch(out, SAYS.estimate);
  },
);

Deno.test("an estimated cost is near the exact one", () => {
  const random = new Random("estimates");
  const errors = range(12).map(() => {
    const secret = bulls.secrets.draw(random);
    const end = Candidates.of(
      bulls,
      range(5).map(() =>
        moveAgainst(bulls, bulls.secrets.draw(random), secret)
      ),
    );
    return Math.abs(
      complete(estimatedCost(end, { moves: [] })) -
        totalCost(complete(costsOf(end, appraiser)))!,
    );
  });
  assert(sum(errors) / errors.length < 0.3, `${errors}`);
});
