import {
  assertEquals,
  assertMatch,
  assertNotEquals,
  assertNotMatch,
} from "@std/assert";
import { appTest } from "./support/app.ts";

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
      const { out, code } = await box.run(
        `puzzle --count 4 --seed 3 --difficulty easy ${made}`,
      );
      const [sheet, key] = out.split("\f");
      const puzzles = sheet.split(/^(?=Puzzle \d)/m).slice(1);
      const answers = [...key.matchAll(/^Puzzle \d of 4: (\w+)/gm)].map((
        [, answer],
      ) => answer);
      assertEquals([code, new Set(puzzles.map((text) => text.slice(8))).size], [
        0,
        4,
      ], made);
      for (const [i, puzzle] of puzzles.entries()) {
        box.write("puzzle.txt", puzzle);
        assertEquals(
          (await box.json(`solve --moves puzzle.txt ${solved}`)).candidates,
          [answers[i]],
          puzzle,
        );
      }
      assertMatch(key, /1\. [^]*So the code is/);
      assertNotMatch(sheet, /So the code/);
    }
    assertMatch((await box.run("stats")).out, /No finished games/);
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
  for (
    const [flags, message] of [
      [
        `${tiny} --difficulty easy --count 4`,
        /^1 Found only 3 different puzzles/,
      ],
      ["--count 101", /^2 .*100/],
      ["--count 2 --daily", /^2 Give --count or --daily/],
    ] as const
  ) {
    const { code, err } = await box.run(`puzzle ${flags}`);
    assertMatch(`${code} ${err}`, message);
  }
});
