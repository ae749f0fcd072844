// Whatever is shown in two places must be the same in both.

import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { appTest } from "../support/app.ts";
import { windowTest } from "../support/window.ts";

windowTest(
  "the card and the review have one par, in hard mode too",
  async (open, box) => {
    for (const flags of ["", "--consistent"]) {
      const window = await open(`solo --secret 4281 ${flags}`);
      const [, shown] = /Par (\d\.\d)/.exec(await window.type("4281\r"))!;
      assertEquals(shown, (await box.json("review")).par.toFixed(1));
    }
  },
);

windowTest(
  "a card has no record if the game could not be stored",
  async (open, box) => {
    box.disk.replace = () => {
      throw new Error("full");
    };
    const window = await open("solo --secret 4281");
    assertMatch(await window.type("4281\r"), /Found in 1/);
    assertNotMatch(window.text, /NaN|0 games/);
  },
);

windowTest(
  "a vault's result has the count for Expert that the lock's review has",
  async (open) => {
    // With only four guesses in the purse, Expert finds this second secret sooner than with six.
    const window = await open("vault --seed 25");
    await window.type(`${"012\r".repeat(6)}240\r\rCCBA\r\r/giveup\r\r`);
    const [, inResult] = /Letters +1 +(\d)/.exec(window.text)!;
    const [, inReview] = /needed (\d)/.exec(await window.type("2f"))!;
    assertEquals(inResult, inReview);
  },
);

appTest(
  "a flag that is given twice loses neither value in silence",
  async (box) => {
    const { strategies } = await box.json(
      "evaluate --rules letters --ai hard --ai knuth",
    );
    assertEquals(strategies.map(({ ai }: { ai: string }) => ai), [
      "hard",
      "knuth",
    ]);
    for (const flags of ["--rounds 3 --rounds 4", "--ai easy --ai hard"]) {
      assertEquals((await box.run(`duel ${flags}`)).code, 2);
    }
    assertEquals(
      (await box.run("solo --rounds 3 --rounds 3", "/quit")).code,
      0,
    );
  },
);
