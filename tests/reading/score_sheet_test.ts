import { assertEquals, assertMatch } from "@std/assert";
import { appTest } from "../support/app.ts";
import {
  assertFails,
  assertSays,
  guessesIn,
  MESSAGES,
  type Part,
} from "../wording/messages.ts";

const MASTERMIND = "--rules mastermind";

appTest("a score sheet's columns are found by their names", async (box) => {
  for (
    const [sheet, remaining, flags = ""] of [
      ["Guess,White pegs,Black pegs\n1123,2,1", 84, MASTERMIND],
      ["Guess White pegs Black pegs\nred red green blue 2 1", 84, MASTERMIND],
      ["P1,P2,P3,P4,White,Black\n1,1,2,3,2,1", 84, MASTERMIND],
      ["red,red,green,blue,BWW\nGuess,Reply", 84, MASTERMIND],
      ["Guess Cows Bulls\n1234 2 1", 216],
      ["Guess Cows Bulls\n1234 1b2c", 216],
      ["Cows Bulls\n1234: 2-1", 216],
      ["Round Guess Cows Bulls\n1 1234 2 1", 216],
      ["guess,cow count,bull count\n1234,2,1", 216],
      ["Round,Number,Cows,Bulls\n1,1234,2,1", 216],
      ["Guess,Cows/Bulls\n1234,2/1", 216],
      ["Guess,Wrong place,Right place\n1234,2,1", 216],
      ["Guess,Digits in wrong place,Digits in right place\n1234,2,1", 216],
      ["Guess,Correct,Bulls,Cows\n1234,3,1,2", 216],
      ["Secret,Guess,Bulls,Cows\n4281,1234,1,2\n4281,1345,0,2", 80],
      ["1234,1,2\n1345,0,2\nguess,bulls,cows\n4271,3,0", 6],
      ["1234,2,1\nguess,cows,bulls\n1345,2,0\nguess,bulls,cows\n4271,3,0", 6],
      ["2026-12-25 at home\nGuess,Bulls,Cows\n1234,1,2", 216],
      ["Bulls and Cows\n1234,1,2", 216],
      ["My guesses in the code game\n1234,1,2", 216],
      ...["B,C", "B,W", "S,B", "A,B", "Correct,Misplaced"].map((names) =>
        [`Guess,${names}\n1234,1,2`, 216] as const
      ),
      ...["C,B", "W,B", "B,S"].map((names) =>
        [`Guess,${names}\n1234,2,1`, 216] as const
      ),
    ] as const
  ) {
    box.write("sheet.csv", sheet);
    const { out, err } = await box.run(
      `solve --ai hard --json --moves sheet.csv ${flags}`,
    );
    assertEquals(JSON.parse(out || "{}").remaining, remaining, sheet);
    // Nothing but a first line that was left out calls for a remark.
    if (err === "") continue;
    assertSays(err, MESSAGES.leftOut);
    assertEquals(err.match(/line \d+/g), ["line 1"], sheet);
  }
});

appTest(
  "a sheet that leaves a doubt says how it was read, or is refused",
  async (box) => {
    const cases: [sheet: string, exitCode: number, ...Part[]][] = [
      ["Guess,X,Y\n1234,1,2", 0, "line 1", '"x"', '"y"', '"Bulls"', '"Cows"'],
      [
        "Guess,Correct digits,Correct position\n1234,3,1",
        2,
        "line 1",
        '"correct digits"',
      ],
      ["Guess,Bulls\n1234,0", 2, '"Bulls"', '"Cows"'],
      ["Secret,Bulls,Cows\n4281,1,2", 2, '"Guess"'],
      [
        "123,1,2\nGuess,Bulls,Cows\n1345,0,2",
        2,
        "line 1",
        '"123"',
        MESSAGES.hasDigits(3),
      ],
    ];
    for (const [sheet, code, ...parts] of cases) {
      box.write("sheet.csv", sheet);
      const result = await box.run("solve --ai hard --moves sheet.csv");
      assertSays(result.err, ...parts);
      assertEquals(result.code, code, sheet);
    }
  },
);

appTest(
  "a list takes the column that it needs, and the rows above its heading too",
  async (box) => {
    box.write("games.csv", "4281,1234\nSecret,Guess\n4281,1345\n");
    const { out } = await box.run(
      "solo --codes games.csv --guesses games.csv",
      "4281",
    );
    assertEquals(guessesIn(out), ["1234", "1345", "4281"]);
    assertMatch(out, /^You win/m);
  },
);

appTest(
  "a row over the limit is refused by name, in every kind of file",
  async (box) => {
    box.write("long.txt", `1234\n${"1234,".repeat(2 ** 18)}\n`);
    for (const args of ["solo --codes", "solo --guesses", "solve --moves"]) {
      const result = await box.run(`${args} long.txt`);
      assertFails(result, 1, "long.txt", "1 MiB");
      assertEquals(guessesIn(result.out), []);
    }
  },
);
