import {
  assert,
  assertEquals,
  assertMatch,
  assertNotEquals,
  assertNotMatch,
} from "@std/assert";
import { appTest } from "../../support/app.ts";
import {
  assertDoesNotSay,
  assertFails,
  assertSays,
  assertSaysInOrder,
  find,
  findAll,
  MESSAGES,
  movesIn,
  type Part,
  says,
  splitAt,
} from "../../wording/messages.ts";

/** Each puzzle of a sheet, with its heading. */
function fromEachHeading(sheet: string) {
  const starts = findAll(sheet, MESSAGES.puzzleHeading).map(({ index }) =>
    index
  );
  return starts.map((start, i) =>
    sheet.slice(start, starts[i + 1]).trimStart()
  );
}

/** What follows each puzzle's heading in a key: its answer, and then its steps. */
function solutionsIn(key: string) {
  return splitAt(key, MESSAGES.puzzleHeading).slice(1);
}

function keyOf(worksheet: string) {
  return splitAt(worksheet, MESSAGES.answersHeading)[1];
}

appTest(
  "every puzzle of a worksheet can be pasted into solve, which finds the answer in its key",
  async (box) => {
    for (
      const [made, solved = made] of [
        ["--length 3", ""],
        [""],
        ["--length 2"],
        ["--rules mastermind"],
        ["--rules letters"],
        ["--scoring exact --length 3 --symbols 1-4 --repeats"],
      ]
    ) {
      const args = `puzzle --count 4 --seed 3 --difficulty easy ${made}`;
      const { out, code } = await box.run(args);
      const [sheet, key] = splitAt(out, MESSAGES.answersHeading);
      const puzzles = fromEachHeading(sheet);
      const answers = solutionsIn(key).map((solution) =>
        /\w+/.exec(solution)![0]
      );
      const different = new Set(
        splitAt(sheet, MESSAGES.puzzleHeading).slice(1),
      );
      assertEquals([code, different.size], [0, 4], made);
      for (const [i, puzzle] of puzzles.entries()) {
        box.write("puzzle.txt", puzzle);
        assertEquals(
          (await box.json(`solve --moves puzzle.txt ${solved}`)).candidates,
          [answers[i]],
          puzzle,
        );
      }
      assertSaysInOrder(key, "1.", MESSAGES.conclusion);
      assertDoesNotSay(puzzles.join(), MESSAGES.conclusion);
      assertNotMatch(key, /\b(bulls?|cows?|(black|white) pegs?)\b/);
      assertEquals(out.split(/[\n\f]/).filter(({ length }) => length > 72), []);
    }
    assertEquals((await box.json("stats")).games, 0);
  },
);

appTest("a seed fixes a worksheet, whose puzzles all differ", async (box) => {
  const puzzles = async (flags: string) =>
    (await box.json(`puzzle --difficulty easy ${flags}`)).puzzles;
  const sheet = await puzzles("--count 3 --seed 1");
  assertEquals(await puzzles("--count 3 --seed 1"), sheet);
  assertNotEquals(await puzzles("--count 3 --seed 2"), sheet);
  assertEquals(
    Object.keys(sheet[2]),
    Object.keys(await box.json("puzzle --seed 1")),
  );

  const tiny = "--length 1 --symbols 123 --seed 1";
  const answers = (await puzzles(`${tiny} --count 3`)).map((
    { answer }: { answer: string },
  ) => answer);
  assertEquals(answers.sort(), ["1", "2", "3"]);
  const refusals: [flags: string, exitCode: number, ...Part[]][] = [
    [`${tiny} --difficulty easy --count 4`, 1, MESSAGES.tooFewPuzzles, 3],
    ["--count 101", 2, 100],
    ["--rising", 2, "--count", "--rising"],
    ["--count 2 --daily", 2, "--count", "--daily"],
  ];
  for (const [flags, exitCode, ...parts] of refusals) {
    assertFails(await box.run(`puzzle ${flags}`), exitCode, ...parts);
  }
});

appTest("no puzzle or answer is split over a page", async (box) => {
  const { out } = await box.run("puzzle --count 12 --length 3 --seed 5");
  const pages = out.split("\f").map((page) => page.trimEnd());
  assert(pages.length >= 5 && pages.length <= 12, `${pages.length}`);
  for (const [i, page] of pages.entries()) {
    const lines = page.split("\n");
    assert(lines.length <= 56, page);
    const beginsWell = i === 0 || says(lines[0], MESSAGES.puzzleHeading) ||
      says(lines[0], MESSAGES.answersHeading);
    const endsWell = page.endsWith("___") ||
      says(lines.at(-1)!, MESSAGES.conclusion);
    assert(beginsWell && endsWell, page);
  }
});

appTest(
  "a sheet has a name line, an example that is right, and strips",
  async (box) => {
    const sheet = async (flags: string) =>
      (await box.run(`puzzle --count 2 --seed 1 ${flags}`)).out;
    const out = await sheet("");
    assertSays(out.split("\n")[0], "medium", "seed 1");
    assertSays(out, /_{20}/, /0 +1 +2 +3 +4 +5 +6 +7 +8 +9$/m);

    const [, example] = splitAt(out, MESSAGES.workedExample);
    const [clues] = example.trimStart().split("\n\n");
    const [answer] = find(example, MESSAGES.conclusion);
    assertSays(clues, "clue 1", "clue 2");
    const solved = await box.run(["solve", "--json", clues]);
    assertEquals(JSON.parse(solved.out).candidates, [answer]);
    // The example shows what a misplaced digit looks like.
    assert(
      movesIn(solved.err, MESSAGES.moveAsRead).some((move) =>
        !move.endsWith("0c")
      ),
    );

    assertMatch(
      await sheet("--rules mastermind"),
      / red +green +blue +yellow +orange +purple\n/,
    );
    assertMatch(
      await sheet("--length 2 --symbols a-z --difficulty easy"),
      / A +B .*\n {19}\S.* Z\n/i,
    );
    // The sheet takes all three puzzles that there are.
    const tiny = await box.run(
      "puzzle --count 3 --length 1 --symbols 123 --difficulty easy",
    );
    assertEquals([tiny.code, says(tiny.out, MESSAGES.workedExample)], [
      0,
      false,
    ]);
  },
);

interface Puzzle {
  difficulty: string;
  clues: { reply: string }[];
  proof: { links?: unknown[] }[];
}

appTest("a rising sheet climbs through the grades", async (box) => {
  const grades = async (flags: string) =>
    (await box.json(`puzzle --rising --seed 2 ${flags}`)).puzzles.map((
      { difficulty }: Puzzle,
    ) => difficulty[0]).join("");
  assertEquals(await grades("--count 6 --difficulty hard"), "eemmhh");
  assertEquals(await grades("--count 4"), "eemm");
  assertEquals(await grades("--count 2 --difficulty hard"), "eh");
  assertEquals(await grades("--count 1"), "m");
  const { lines } = await box.run("puzzle --rising --count 2");
  assertSaysInOrder(lines[0], "easy", "medium");
});

appTest(
  "an easy rising sheet has misplaced digits, and no supposition",
  async (box) => {
    for (
      const flags of [
        "--length 3 --seed 1",
        "--seed 2",
        "--rules mastermind --seed 3",
      ]
    ) {
      const puzzles: Puzzle[] =
        (await box.json(`puzzle --rising --count 8 --difficulty easy ${flags}`))
          .puzzles;
      const plain = puzzles.filter(({ clues }) =>
        clues.every(({ reply }) => reply.endsWith("0c"))
      );
      assert(plain.length <= 1, flags);
      assert(
        puzzles.every(({ proof }) => proof.every(({ links }) => !links)),
        flags,
      );
      const { out } = await box.run(
        `puzzle --rising --count 8 --difficulty easy ${flags}`,
      );
      const steps = solutionsIn(keyOf(out)).map((
        key,
      ) => key.match(/^ +\d+\. /gm)!.length);
      assertEquals(steps, steps.toSorted((a, b) => a - b));
    }
  },
);

appTest("a key never leans on an 'out' that it has not stated", async (box) => {
  const { out } = await box.run("puzzle --count 25 --length 3 --seed 11");
  let checked = 0;
  for (const solution of solutionsIn(keyOf(out))) {
    for (
      const { 1: digits, index } of findAll(solution, MESSAGES.outAsGround)
    ) {
      for (const digit of digits.match(/\d/g)!) {
        assertSays(solution.slice(0, index), MESSAGES.outAsFinding(digit));
        checked++;
      }
    }
  }
  assert(checked > 0);
  assertDoesNotSay(
    out,
    "undefined",
    MESSAGES.crossThemOff,
    MESSAGES.idleLastStep,
  );
});

appTest("a letters sheet explains its own words", async (box) => {
  const { out } = await box.run("puzzle --count 1 --rules letters");
  assertSays(out, '"too low"', "ABCD");
  assertDoesNotSay(out, '"in"');
});
