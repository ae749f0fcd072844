import { assertEquals, assertMatch } from "@std/assert";
import { appTest } from "../support/app.ts";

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
    assertEquals(
      [
        JSON.parse(out || "{}").remaining,
        err.replace(/^(I read .*\n)?Left out.*\n +line 1.*\n/, ""),
      ],
      [remaining, ""],
      sheet,
    );
  }
});

appTest(
  "a sheet that leaves a doubt says how it was read, or is refused",
  async (box) => {
    for (
      const [sheet, code, message] of [
        [
          "Guess,X,Y\n1234,1,2",
          0,
          /line 1: "x" and "y" were read as "Bulls" and "Cows"/,
        ],
        [
          "Guess,Correct digits,Correct position\n1234,3,1",
          2,
          /line 1: Can't tell the reply/,
        ],
        ["Guess,Bulls\n1234,0", 2, /Name its columns "Bulls" and "Cows"/],
        ["Secret,Bulls,Cows\n4281,1,2", 2, /No column is named "Guess"/],
        [
          "123,1,2\nGuess,Bulls,Cows\n1345,0,2",
          2,
          /line 1: "123" has 3 digits/,
        ],
      ] as const
    ) {
      box.write("sheet.csv", sheet);
      const result = await box.run("solve --ai hard --moves sheet.csv");
      assertMatch(result.err, message);
      assertEquals(result.code, code, sheet);
    }
  },
);

appTest(
  "a list takes the column that it needs, and the rows above its heading too",
  async (box) => {
    box.write("games.csv", "4281,1234\nSecret,Guess\n4281,1345\n");
    assertMatch(
      (await box.run("solo --codes games.csv --guesses games.csv", "4281")).out,
      /guessed 1234[^]*guessed 1345[^]*You win.* 3 guesses/,
    );
  },
);

appTest(
  "a row over the limit is refused by name, in every kind of file",
  async (box) => {
    box.write("long.txt", `1234\n${"1234,".repeat(2 ** 18)}\n`);
    for (const args of ["solo --codes", "solo --guesses", "solve --moves"]) {
      const { code, out, err } = await box.run(`${args} long.txt`);
      assertMatch(`${code} ${err}`, /^1 .*a row is over the limit of 1 MiB/);
      assertEquals(out.includes("You guessed"), false);
    }
  },
);
