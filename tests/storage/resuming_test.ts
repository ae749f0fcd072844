// A game that is left and resumed goes on just as it would have.

import { assertEquals, assertMatch, assertObjectMatch } from "@std/assert";
import { App } from "../support/app.ts";
import { KEYS, windowTest } from "../support/window.ts";
import {
  assertDoesNotSay,
  assertSays,
  guessesIn,
  MESSAGES,
} from "../wording/messages.ts";

windowTest(
  "a resumed session still reads its replies total first",
  async (open, box) => {
    await (await open("solve --total-first")).type(`1234\r31\r${KEYS.escape}`);
    assertMatch(
      (await box.run("resume", ["1345", "2 0"])).out,
      /1234: 1 bull and 2 cows[^]*1345: 0 bulls and 2 cows/,
    );
  },
);

const DUEL = "duel --ai easy --seed 1";
const LOSE_A_GAME = "\r/giveup\r";

windowTest(
  "a match's score is kept when the next game is left, begun or not",
  async (open) => {
    for (const keys of ["", "\r1234\r"]) {
      const box = new App();
      await (await open(DUEL, undefined, box)).type(
        `${LOSE_A_GAME}\r${keys}${KEYS.escape}`,
      );
      const { text } = await open("resume", undefined, box);
      assertSays(text, MESSAGES.matchScore(0, 1));
    }
  },
);

windowTest(
  "a match's score is kept when it is left between its games",
  async (open, box) => {
    await (await open(DUEL)).type(
      `${LOSE_A_GAME}\r${LOSE_A_GAME}${KEYS.escape}`,
    );
    const window = await open("resume");
    assertSays(await window.type(LOSE_A_GAME), MESSAGES.matchWon("Easy", 3, 0));
    await window.type(KEYS.escape);
    assertEquals((await box.run("resume")).code, 1);
  },
);

windowTest("a single duel leaves no match to resume", async (open, box) => {
  await (await open(DUEL)).type(LOSE_A_GAME + KEYS.escape);
  assertEquals((await box.run("resume")).code, 1);
});

const SHORT = "solo --secret 4281 --rounds 2 --save f";
const PLAY_ON = "1234\r5678\rp9012\r";

windowTest(
  "a game that is left while playing on is saved, counted as lost, and can be resumed",
  async (open, box) => {
    await (await open(SHORT)).type(PLAY_ON + KEYS.escape);
    assertMatch(box.read("f"), /guessed 9012[^]*You lose/);
    assertObjectMatch(await box.json("stats"), { games: 1, wins: 0 });
    const { out } = await box.run("resume", "4281");
    assertEquals(guessesIn(out), ["1234", "5678", "9012", "4281"]);
    assertSays(out, MESSAGES.foundLate);
    assertObjectMatch(await box.json("stats"), { games: 1, wins: 0 });
    assertEquals((await box.json("review")).moves.length, 4);
    assertEquals((await box.run("resume")).code, 1);
  },
);

windowTest(
  "a code that is found after the last round is called found",
  async (open) => {
    const window = await open(SHORT);
    assertSays(
      await window.type(`${PLAY_ON}4281\r`),
      MESSAGES.foundAfterTheEnd,
    );

    const givenUp = await open(SHORT);
    assertDoesNotSay(
      await givenUp.type(`${PLAY_ON}/giveup\r`),
      MESSAGES.foundAfterTheEnd,
    );
  },
);

windowTest(
  "the review of a day's game has none of its practice",
  async (open, box) => {
    const daily = "daily --rounds 1";
    await box.run(daily, "0123");
    await (await open(daily)).type("\r\r4567\rp8901\r/giveup\r");
    assertEquals((await box.json("review")).moves.length, 1);
  },
);
