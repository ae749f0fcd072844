import {
  assert,
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertStringIncludes,
} from "@std/assert";
import { guessingExercise } from "../../../src/features/course/guessing.ts";
import { addResult } from "../../../src/features/course/practice_log.ts";
import { range } from "../../../src/support/lists.ts";
import { complete } from "../../../src/support/steps.ts";
import {
  codesThatFit,
  judge,
  skillOf,
  verdictOn,
} from "../../support/answers.ts";
import { appTest } from "../../support/app.ts";
import { after, bulls, naiveCodes, naiveReply } from "../../support/rules.ts";
import { linesWith, SAYS, streakIn } from "../../wording/screens.ts";

/** The percentages on a page: the latest accuracy, and then the one before. */
function percentsIn(page: string) {
  return [...page.matchAll(/(\d+)%/g)].map(([, percent]) => Number(percent));
}

appTest(
  "Progress leaves out games with help, and games that were given up",
  async (box) => {
    await box.run("solo --secret 4281", "0123 0132 0213 4567 4281");
    const { accuracy } = await box.json("review");
    await box.run("solo --secret 4281", "0123 /hint 4281");
    await box.run("solo --secret 4281", "0123 /giveup");
    const { out } = await box.run("", "progress");
    assertEquals(percentsIn(out)[0], Math.round(accuracy));
  },
);

appTest(
  "an accuracy is worked out once, and again if its file is lost or damaged",
  async (box) => {
    await box.run("solo --rules letters --secret ABCD", "AAAA AAAB ABCD");
    const shown = async () =>
      percentsIn((await box.run("", "progress")).out)[0];
    const first = await shown();
    const file = box.disk.pathOf("accuracies.jsonl");
    const kept = box.read(file);
    box.write(
      file,
      kept.replace(/"percent":[\d.]+/, '"percent":12'),
    );
    assertEquals(await shown(), 12);
    for (
      const text of [
        "",
        "{oops",
        kept.replace(/"percent":[\d.]+/, '"percent":120'),
      ]
    ) {
      box.write(file, text);
      assertEquals(await shown(), first);
    }
  },
);

appTest(
  "Progress sets the accuracy of recent games beside earlier ones",
  async (box) => {
    // Only the first of these guesses fits, and the game is lost.
    await box.run("solo --rules letters --secret ABCD", "ABCD");
    await box.run("solo --rules letters --secret ABCD", "ABCD");
    await box.run("solo --secret 4281", "0123 ".repeat(7));
    const lost = await box.json("review");
    await box.run("solo --secret 4281", "0123 4567 4281");
    const won = await box.json("review");
    for (const _ of range(2)) {
      await box.run("solo --secret 4281", "0123 4567 4281");
    }
    await box.run("duel --secret 4281", "5940 /hint 4281");
    await box.run("puzzle --seed 11", "3291");
    await box.run("puzzle --seed 11", "/hint 3291");
    const { out } = await box.run("", "progress 2");
    assertMatch(out, /2 medium.*0:00/);
    assertMatch(out, /\b2\b.*Bulls & Cows/);
    const averages = [won.accuracy, (lost.accuracy + won.accuracy) / 2];
    assertEquals(percentsIn(out).slice(0, 2), averages.map(Math.round));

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
      ...complete(guessingExercise(position, judge))!,
    };
    // With two rounds left, a guess wins in time for one secret in each of its groups.
    const codes = codesThatFit(exercise);
    const groups = (guess: string) =>
      new Set(codes.map((code) => naiveReply(bulls, guess, code))).size;
    const most = Math.max(...naiveCodes(bulls).map(groups));
    const mostOfThoseThatFit = Math.max(...codes.map(groups));
    assert(verdictOn(exercise, moves[5].best).isRight);
    assertEquals(groups(moves[5].best), most);
    for (
      const guess of codes.filter((code) => groups(code) === mostOfThoseThatFit)
    ) {
      assert(verdictOn(exercise, guess).isRight, guess);
    }
    assert(!verdictOn(exercise, "5492").isRight);
    assertEquals(verdictOn(exercise, "7350").isRight, !moves[5].idea);
  },
);
