// Lines that must be read rightly, asked about or named, and never dropped or misread in silence.
import { assertEquals } from "@std/assert";
import { type App, appTest } from "../support/app.ts";
import {
  assertFails,
  assertSays,
  guessesIn,
  MESSAGES,
} from "../wording/messages.ts";

const TWO_MOVES = "1234 1b2c\n1345 0b2c";

async function solve(box: App, text: string, flags = "") {
  const { code, out, err } = await box.run(
    `solve --moves - --json ${flags}`,
    text.split("\n"),
  );
  return { code, err, ...out && JSON.parse(out) };
}

appTest("a rule that is only partly in force is named", async (box) => {
  for (
    const rule of [
      "The code has four different digits from 1 to 6.",
      "The code has no repeated digits and contains a 7.",
      "There is a unique solution, and it has no zero.",
      "The code has five different digits.",
      "No digit is repeated, except the first.",
    ]
  ) assertEquals((await solve(box, `${rule}\n${TWO_MOVES}`)).unused, [rule]);
});

appTest("a rule that is wholly in force needs no word", async (box) => {
  for (
    const rule of [
      "The code has four different digits from 0 to 9.",
      "It is a 4-digit number with no repeated digits.",
      "Digits don't repeat.",
    ]
  ) {
    const { unused, err } = await solve(box, `${rule}\n${TWO_MOVES}`);
    assertEquals([unused, err], [undefined, ""], rule);
  }
});

appTest("a key that swaps cows and bulls is followed", async (box) => {
  for (
    const key of [
      "Cows = right place, bulls = wrong place",
      "right place: cow; wrong place: bull",
      "# cows are in the correct position, bulls are not in the correct position",
    ]
  ) {
    const moves = "1234 1 cow 2 bulls\n1345 0 cows 2 bulls";
    assertEquals((await solve(box, `${key}\n${moves}`)).remaining, 80, key);
  }
});

appTest(
  "any other key that goes against custom is asked about",
  async (box) => {
    for (
      const [text, flags] of [
        ["A = wrong place, B = right place\n1234 2A1B\n1345 2A0B"],
        ["1234 2A1B\n1345 2A0B\nAn A means the wrong place"],
        [
          "White = right place, black = wrong place\n1123 WBB",
          "--rules mastermind",
        ],
        ["Cows = right place, bulls = wrong place\n1234 2b1c"],
        ["Cows = right place\n1234 1 cow 2 bulls"],
      ]
    ) {
      assertFails(await solve(box, text, flags), 2, MESSAGES.unusualKey);
    }
  },
);

appTest(
  "a secret that fits only with the names swapped raises a doubt",
  async (box) => {
    const moves = "1234\n2 cows, 0 bulls\n1256\n1 cow, 0 bulls";
    const swapped = await solve(box, `The secret is 1038.\n${moves}`);
    assertFails(swapped, 2, MESSAGES.unusualKey);
    assertEquals((await solve(box, `The secret is 3108.\n${moves}`)).code, 0);
  },
);

appTest(
  "a key in doubt is refused with a way out, which works",
  async (box) => {
    const key = "A bull means that it has strayed.";
    const refused = await solve(box, `${key}\n1234 2 bulls 1 cow`);
    assertFails(refused, 2, "line 1", MESSAGES.writeTwoNumbers);
    assertEquals((await solve(box, "1234 1 2\n1345 0 2")).remaining, 80);
  },
);

appTest("talk of places is no bar to a reply with one count", async (box) => {
  const text = "You learn how many are in the right place.\n1234 3";
  assertEquals((await solve(box, text, "--scoring exact")).remaining, 24);
});

appTest("a key that follows custom changes nothing", async (box) => {
  for (
    const key of [
      "Bulls = right place, cows = wrong place",
      "Guess,Exact hits,Misplaced digits",
      "Find the digits in the right order!",
      "A = right place, B = wrong place",
      "Bulls and cows: the right place earns a bull, and a wrong place a cow.",
    ]
  ) assertEquals((await solve(box, `${key}\n${TWO_MOVES}`)).remaining, 80, key);
});

appTest(
  "a heading with words that are not understood is listed",
  async (box) => {
    const rows = "1234,1,2\n1345,0,2";
    for (
      const counts of [
        "Bulls,Cows",
        "Right place,Wrong place",
        "Correct spots,Misplaced",
      ]
    ) {
      assertEquals((await solve(box, `Guess,${counts}\n${rows}`)).err, "");
    }
    const { remaining, err } = await solve(
      box,
      `Guess,Bulls,Cows,Mood\n${rows}`,
    );
    assertEquals(remaining, 80);
    assertSays(err, "line 1", '"Guess,Bulls,Cows,Mood"');
  },
);

appTest('"also" may add a count, so it is asked about', async (box) => {
  const text = "1234: two are right, and there is also one in the right place";
  assertFails(await solve(box, text), 2, "1b1c", "1b2c");
});

appTest("ordinary titles, prompts and remarks are no obstacle", async (box) => {
  const game = "7350 1 bull 2 cows\n5309 2 bulls 0 cows";
  for (
    const [text, count, leftOut] of [
      [`Bulls and Cows #1052\n${TWO_MOVES}`, 80, "#1052"],
      ["1234 1b2c\nGame 2\n1345 0b2c", 80, "Game 2"],
      ["> 7350\n> 1 bull, 2 cows\n> 5309\n> 2 bulls, 0 cows", 15],
      [`${game}\nThat took 41.75 seconds`, 15, "41.75"],
      [`2026-12-25\n${game}`, 15, "2026-12-25"],
      [`${game}\n25/12/2026`, 15, "25/12/2026"],
      [`${game}\n25 December 2026`, 15, "December"],
      [`Dec 25, 2026\n${game}`, 15, "Dec 25"],
      ["TURN 1\nYou guessed [7, 3, 5, 0]  Scoring 1 Bulls and 2 Cows", 216],
      ["7350 - 2 is correct, 1 wrong place, 1 right place", 720],
      ["我先试7350,得到1A2B;再试5309,得到2A0B。", 15],
    ] as const
  ) {
    const { remaining, err } = await solve(box, text);
    assertEquals(remaining, count, `${text}\n${err}`);
    if (leftOut) assertSays(err, leftOut);
  }
});

appTest(
  "a count that may name a digit of the guess is asked about",
  async (box) => {
    const text = "7352 - 2 is correct, 1 wrong place, 1 right place";
    assertEquals((await solve(box, text)).code, 2);
  },
);

appTest(
  "the solver's dialogue scores no guess that nobody made",
  async (box) => {
    for (
      const [text, moves, exitCode = 0] of [
        ["Guess: 7350\n\n1 bull, 2 cows", ["7350"]],
        ["1234\n1b2c\n\n1345\n\n0b2c", ["1234", "1345"]],
        ["1234 1b2c\n\n1345 0b2c", ["1234", "1345"]],
        ["73x0\n\n\n1b2c", []],
        ["\n73x0\n1b2c", []],
        ["1234\n9b9c\n1b2c", ["1234"]],
        ["\n1b2c", ["0123"]],
        ["I tried 7350\n\n1 bull, 2 cows", [], 2],
      ] as const
    ) {
      const { code, out } = await box.run("solve", text.split("\n"));
      assertEquals([guessesIn(out), code], [[...moves], exitCode], text);
    }
  },
);
