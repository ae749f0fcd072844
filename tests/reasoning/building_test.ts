import {
  assert,
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertObjectMatch,
} from "@std/assert";
import { buildAfter, buildGuess } from "../../src/coach/hints/guess_builder.ts";
import { buildJson, buildLines } from "../../src/coach/hints/solution.ts";
import { prove } from "../../src/reasoning/proof.ts";
import { formatCode } from "../../src/rules/code.ts";
import { formatMove } from "../../src/rules/move.ts";
import type { Candidates } from "../../src/solver/candidates/candidates.ts";
import { complete } from "../../src/support/steps.ts";
import { appTest } from "../support/app.ts";
import {
  assertFollows,
  assertReadable,
  fittingPositions,
  holds,
  type LinkJson,
} from "../support/proofs.ts";
import {
  after,
  anyPosition,
  bulls,
  custom,
  forAll,
  naiveCodes,
  naiveReply,
} from "../support/rules.ts";
import { KEYS, windowTest } from "../support/window.ts";
import {
  assertSays,
  assertSaysInOrder,
  find,
  MESSAGES,
  says,
  splitAt,
} from "../wording/messages.ts";

const GAME = "solo --secret 1650";

function assertBuilds(position: Candidates) {
  const { rules, moves } = position;
  const proof = complete(prove({ rules, moves, noun: "guess" }));
  const { guess, steps } = buildJson(
    rules,
    complete(buildAfter(position, proof)),
  ) as { guess: string; steps: (LinkJson & { chosen: boolean })[] };
  const clues = moves.map((move) => formatMove(rules, move).split(":"));
  for (const [played, reply] of clues) {
    assertEquals(naiveReply(rules, played, guess), reply);
  }
  const left = steps.reduce((codes, step) => {
    assertReadable(step.text);
    if (!step.chosen) return assertFollows(rules, clues, step, codes);
    return codes.filter((code) =>
      step.facts.every((fact) => holds(fact, code))
    );
  }, naiveCodes(rules));
  assertEquals(left, [guess]);
  return steps;
}

Deno.test("under any rules, a build ends in a code that fits, and its forced steps follow", () => {
  let forced = 0;
  forAll(anyPosition(1300, 4), 200, ({ candidates }) => {
    if (candidates.size < 2) return;
    forced += assertBuilds(candidates).filter(({ chosen, clues }) =>
      !chosen && clues.length === 1
    ).length;
  });
  assert(forced > 20, `${forced}`);
});

Deno.test("in bulls a build is short, and says that it chooses only where there is a choice", () => {
  const builds = fittingPositions(bulls, 45, (i) => 2 + i % 3).map(
    assertBuilds,
  );
  const lengths = builds.map(({ length }) => length).sort();
  assert(lengths[lengths.length >> 1] <= 6);
  const endings = builds.map((steps) => steps.at(-1)!).filter(({ clues }) =>
    clues.length === 0
  );
  assertEquals(new Set(endings.map(({ chosen }) => chosen)).size, 2);
});

Deno.test("a build starts from the clue with the fewest cases", () => {
  const { steps } = complete(
    buildGuess(after(bulls, "5678:1b1c 1234:1b0c"), []),
  )!;
  assertEquals([steps[0].clues, steps[1].clues], [[1], [0]]);
  assertEquals(find(steps[0].text, MESSAGES.waysToExplain), ["4"]);
  assertEquals(find(steps[1].text, MESSAGES.waysToExplain), ["9"]);
});

Deno.test("a build that would run long names a code instead", () => {
  const rules = custom(3, 36, { scoring: "exact", rounds: 99 });
  const moves = [..."0123456789abcd"].map((symbol) => `${symbol.repeat(3)}:0`);
  const position = after(rules, moves.join(" "));
  const build = complete(buildGuess(position, []))!;
  const guess = formatCode(rules, build.guess);
  assertEquals(build.steps, []);
  assertMatch(guess, /^[e-z]{3}$/);
  assertSays(buildLines(rules, build).join(" "), guess);
});

windowTest("a build goes on from the player's own hunch", async (open) => {
  const window = await open(GAME);
  await window.type("1234\r5678\r/fill\r/hold 1...\r");
  for (let i = 0; i < 9 && !says(window.text, MESSAGES.fitsEveryReply); i++) {
    await window.type("!");
  }
  const [guess] = find(window.text, MESSAGES.fitsEveryReply);
  assertEquals(guess[0], "1");
});

appTest(
  "solve --explain builds a guess only where several codes fit",
  async (box) => {
    const { build } = await box.json("solve --explain 1234:1b0c 5678:1b1c");
    assertEquals(build.steps.map(({ chosen }: { chosen: boolean }) => chosen), [
      false,
      true,
      true,
      true,
    ]);
    const { out } = await box.run("solve --explain 1234:1b0c 5678:1b1c");
    assertEquals(find(out, MESSAGES.fitsEveryReply), [build.guess]);
    assertEquals(
      (await box.json("solve --explain --length 3 127:0b2c 345:1b0c 571:0b3c"))
        .build,
      undefined,
    );
  },
);

windowTest(
  "a full row shows by itself which rows it fits, for free",
  async (open, box) => {
    const window = await open(GAME);
    assertSaysInOrder(
      await window.type("1234\r5678\r1290"),
      /1 +2 +3 +4.*✗/,
      /5 +6 +7 +8.*✗/,
      "2 bulls",
    );
    assertSaysInOrder(
      await window.type("\x151650"),
      " ✓",
      " ✓",
      MESSAGES.fitsEveryReply,
    );
    assertNotMatch(await window.type(KEYS.backspace), /480 ✓/);
    await window.type("0\r");
    assertObjectMatch(await box.json("stats"), { wins: 1, helped: 0 });
  },
);

appTest("/check does the same in lines", async (box) => {
  const { out } = await box.run(GAME, [
    "1234",
    "5678",
    "/check 1590",
    "/check 12",
    "/quit",
  ]);
  const [, , , checked, refused] = splitAt(out, MESSAGES.guessPrompt);
  const [first, second] = checked.split("\n");
  assertSays(first, "1234", "1 bull and 0 cows");
  assertSays(second, "5678", "0 bulls and 1 cow", "1 bull and 1 cow");
  assertSays(refused, '"12"', MESSAGES.hasDigits(2));
});
