import {
  assert,
  assertEquals,
  assertMatch,
  assertObjectMatch,
} from "@std/assert";
import { appTest } from "../../support/app.ts";
import { mastermind, naiveCodes, naiveReply } from "../../support/rules.ts";
import { windowTest } from "../../support/window.ts";
import { assertFails, MESSAGES, type Part } from "../../wording/messages.ts";

const MASTERMIND = "evaluate --rules mastermind";

appTest(
  "evaluate --out writes a level's tree, which replays to the level's total",
  async (box) => {
    for (
      const [flags, total] of [["", 5625], ["--consistent", 5660], [
        "--ai knuth",
        5801,
      ]] as const
    ) {
      assertObjectMatch(await box.json(`${MASTERMIND} ${flags} --out t.json`), {
        total,
      });
      assertObjectMatch(await box.json("evaluate --tree t.json"), { total });
      assertEquals(
        JSON.parse(box.read("t.json")).consistent,
        flags === "--consistent",
      );
    }
  },
);

appTest(
  "evaluate --opening fixes the first guess, with or without a tree",
  async (box) => {
    const flags = `${MASTERMIND} --ai knuth --opening RRRR`;
    const { total } = await box.json(flags);
    assert(total > 6318, `${total}`);
    assertObjectMatch(await box.json(`${flags} --out t.json`), { total });
    assertEquals(JSON.parse(box.read("t.json")).tree.guess, "1111");
    assertObjectMatch(
      await box.json(`${MASTERMIND} --ai knuth --opening 1122`),
      { total: 5801 },
    );
  },
);

appTest(
  "a player who follows a crib finds every secret that it claims to",
  async (box) => {
    const printed = (await box.run(`${MASTERMIND} --crib 6`)).lines;
    const opening = printed.indexOf("1123 = red red green blue");
    assert(opening >= 0);
    const lines = printed.slice(opening + 1);
    let guesses = 0;
    for (const secret of naiveCodes(mastermind)) {
      for (
        let [guess, at, depth] = ["1123", -1, 1];
        guesses++, guess !== secret;
        depth++
      ) {
        const [black, , white] = naiveReply(mastermind, guess, secret);
        const wanted = new RegExp(
          `^ {${4 * depth}}${black} black \\w+ and ${white} white .*→ (\\d+)`,
        );
        at = lines.findIndex((line, i) => i > at && wanted.test(line));
        guess = wanted.exec(lines[at])![1];
      }
    }
    assertEquals(guesses, 5625);

    await box.run(`${MASTERMIND} --out t.json`);
    const card = (await box.run(
      "evaluate --tree t.json --crib 2 --colors pink,teal,gold,grey,lime,navy",
    )).out;
    assertEquals([
      card.match(/→/g)!.length,
      /1123 = pink pink teal gold/.test(card),
    ], [13, true]);
    const { crib } = await box.json(`${MASTERMIND} --crib 2`);
    assertEquals([crib.guess, crib.next["0b0c"].next], ["1123", {}]);
  },
);

appTest("what has no tree is refused before any work", async (box) => {
  const cases: [flags: string, ...Part[]][] = [
    ["--ai hard --out t.json", MESSAGES.guessesAtRandom],
    ["--ai knuth,entropy --crib 2", "--ai"],
    ["--games 5 --out t.json", "--games"],
    ["--rules hex --crib 1", "50,000"],
    ["--tree t.json --opening 1234", "--tree", "--opening"],
    ["--opening 1123", MESSAGES.repeats(1)],
  ];
  for (const [flags, ...parts] of cases) {
    assertFails(await box.run(`evaluate ${flags}`), 2, ...parts);
  }
});

windowTest("on a terminal a crib draws each guess as pegs", async (open) => {
  const window = await open(`${MASTERMIND} --crib 2`);
  await window.code;
  assertMatch(await window.send(), /1 +1 +2 +3 +red red green blue/);
});
