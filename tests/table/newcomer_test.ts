import { assert, assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { App, appTest } from "../support/app.ts";
import { colorTest, Window, windowTest } from "../support/window.ts";
import { descriptionOf, linesWith, SAYS } from "../wording/screens.ts";

const SIZE = { columns: 80, rows: 24 };

windowTest(
  "after a hint, a lesson still says why an answer is wrong",
  async (open) => {
    const window = await open("learn --lesson 3 --seed 1");
    const counterexample = /\b\d{4}\b/;
    await window.type("\r!22\r");
    assertMatch(window.status, counterexample);
    await window.type("!");
    assertNotMatch(window.status, counterexample);
  },
);

colorTest("an entry that is not selected is not dim", async () => {
  const window = await Window.open("", SIZE, new App(), true);
  assertEquals(window.colorsAt("Solver").isDim, false);
  const description = descriptionOf("Solver", window.text);
  assertEquals(window.colorsAt(description).isDim, true);
}, true);

windowTest("Computer Guesses first says to think of a secret", async (open) => {
  const window = await open("reverse --seed 1");
  assertMatch(window.text, SAYS.thinkOfSecret);
  assertNotMatch(await window.type("11\r"), SAYS.thinkOfSecret);
  assertNotMatch(await (await open("solve")).type("\r"), SAYS.thinkOfSecret);
});

windowTest("Enter after a refused key names that key's fault", async (open) => {
  const window = await open("solo --secret 4281");
  await window.type("1123");
  assertMatch(window.status, SAYS.alreadyInRow);

  // Enter repeats the fault, and adds what to do about it.
  const refusal = window.status;
  await window.type("\r");
  assertMatch(window.status, SAYS.alreadyInRow);
  assert(window.status.length > refusal.length, window.status);

  assertMatch(await window.type("4\r"), /1 +2 +3 +4 +● +○ ○/);
  assertNotMatch(window.status, SAYS.alreadyInRow);

  // No reply has 5 bulls in 4 places.
  const reverse = await open("reverse");
  assertMatch(await reverse.responseTo("52\r"), /\b4\b/);
  assertEquals(reverse.played, 0);
});

appTest("unfinished games differ by their time and last guess", async (box) => {
  await box.run("solo --secret 4281", "1234 /quit");
  box.clock = new Date(2026, 11, 26, 9, 5);
  await box.run("duel --seed 1", ["5940", "/out 1", "/quit"]);
  await box.run("reverse --ai hard --seed 1", "11 /quit");
  await box.run("solo --secret 4281", "1234 5678 /quit");
  const { out } = await box.run("", "resume");
  const [solo, reverse, duel, oldest] = linesWith(/\d\d Dec \d\d:\d\d/, out);
  assertMatch(solo, /26 Dec 09:05.*5678/);
  assertMatch(reverse, /\d{4}/);
  assertNotMatch(duel, /\d{4}/);
  assertMatch(oldest, /25 Dec 12:00.*1234/);
});

appTest("a hex list in the working folder is mentioned once", async (box) => {
  const twoGames = "single six /giveup play /giveup";
  assertEquals((await box.run("", twoGames)).err, "");
  box.write("hexadecimals.txt", "012345");
  assertEquals(
    (await box.run("", twoGames)).err.match(/--codes hexadecimals.txt/g)
      ?.length,
    1,
  );
  assertEquals(
    (await box.run("solo --rules hex --codes hexadecimals.txt", "012345")).err,
    "",
  );
});
