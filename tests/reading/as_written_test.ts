// Texts as people write them, each with its right result.

import { assertEquals } from "@std/assert";
import { App, appTest } from "../support/app.ts";
import { FakeTerminal } from "../support/fake_host.ts";
import { KEYS, windowTest } from "../support/window.ts";
import {
  assertDoesNotSay,
  assertFails,
  assertSays,
  flagsIn,
  MESSAGES,
} from "../wording/messages.ts";

async function solve(text: string, flags = "") {
  const { code, out, err } = await new App().run(
    `solve --moves - --json ${flags}`,
    text.split("\n"),
  );
  return { code, err, ...out && JSON.parse(out) };
}

const COWS_FIRST = "1234 2 1\n1345 2 0";

Deno.test("any line that may explain bare counts is a reason to ask", async () => {
  for (
    const line of [
      "The first number is the cows, the second the bulls.",
      "Cows first.",
      "I write the cows first.",
      "White pegs come before the others",
      "Bulls come after cows",
      "misses then hits",
      "my scores are written backwards btw",
      "Guess,Bulls,Cows swapped",
      "# misplaced, then exact",
      "The count of right places goes last, after the wrong places.",
    ]
  ) {
    for (
      const text of [
        `${line}\n${COWS_FIRST}`,
        `${COWS_FIRST}\n\n${line}`,
        `Cows first: ${COWS_FIRST}`,
      ]
    ) {
      assertFails(await solve(text), 2, /line \d/i);
    }
  }
});

Deno.test("a heading in another language is asked about, and other prose gets the assumption stated", async () => {
  for (
    const heading of [
      "Versuch Kühe Bullen",
      "Ход Коровы Быки",
      "Intento | Vacas | Toros",
    ]
  ) {
    assertEquals((await solve(`${heading}\n${COWS_FIRST}`)).code, 2, heading);
  }
  const { err } = await solve(
    `Primero las vacas, luego los toros\n${COWS_FIRST}`,
  );
  assertSays(err, MESSAGES.orderAssumed);
  assertEquals((await solve(COWS_FIRST)).err, "");
});

Deno.test("a key is followed or asked about, also where it reads like a reply", async () => {
  const key =
    "A cow is a correct digit in the correct place. A bull is a correct digit in the wrong place.";
  const moves = "1234 1 cow, 2 bulls\n1345 0 cows, 2 bulls";
  for (const text of [`${key}\n${moves}`, `${moves}\n${key}`]) {
    assertEquals((await solve(text)).remaining, 80, text);
  }
  const letters = "A = there but moved, B = dead on\n1234 2A1B";
  assertEquals((await solve(letters)).code, 2);
});

Deno.test("the game's name, named replies and --total-first need no question", async () => {
  for (
    const [text, flags] of [
      ["Bulls and Cows\n1234 1 2\n1345 0 2"],
      ["My game of cows & bulls\n1234 1 2\n1345 0 2"],
      ["Cows first.\n1234 2c1b\n1345 2c0b"],
      ["All of them, then the bulls.\n1234 3 1\n1345 2 0", "--total-first"],
    ]
  ) assertEquals((await solve(text, flags)).remaining, 80, text);
});

appTest("one answer settles what all the bare counts mean", async (box) => {
  for (
    const [moves, answers] of [
      ["1234 1 2\n1345 0 2", "1"],
      [COWS_FIRST, "2"],
      ["1234 3 1\n1345 2 0", "3"],
      // As a total and a part of it, the second reply is impossible, so it is asked for.
      ["1234 3 1\n1345 0 2", "3\n0b2c"],
    ]
  ) {
    box.write("r.txt", `Mind the cows.\n${moves}`);
    const terminal = new FakeTerminal({ columns: 80, rows: 24 });
    const program = box.start("solve --moves r.txt --plain", terminal);
    program.send(`${answers}\n`);
    assertSays((await program.finish()).out, MESSAGES.codesPossible(80));
  }
});

Deno.test("a rule about winning is not taken for a win", async () => {
  for (
    const rule of [
      "You win if you find it within 7 tries",
      "If you find it, you win",
      "You win with the right code",
      "You win once all four are found",
    ]
  ) {
    const { code } = await solve(`1234 1b2c\n5678 0b1c\n6213\n${rule}`);
    assertEquals(code, 2, rule);
  }
});

Deno.test("a row's label may be in any language", async () => {
  for (const label of ["試", "Try", "Tipp "]) {
    const rows = `|${label}1|6|5|4|8|1A1B|\n|${label}2|6|2|4|8|2A0B|`;
    assertEquals((await solve(rows)).remaining, 30, label);
  }
});

Deno.test("no flag is advised that would take a row's number for a digit", async () => {
  const { code, err } = await solve("Tipp 1 6 5 4 8 1A1B\nTipp 2 6 2 4 8 2A0B");
  assertEquals(code, 2);
  assertDoesNotSay(err, "--length");
});

Deno.test("ordinary headings, signs and speakers are read", async () => {
  const cases = [
    {
      text: "In place  Out of place\n012 0 1\n345 1 0\n321 2 0\n678 0 1",
      left: ["326", "327", "361", "381"],
    },
    {
      text: "Guess | Well placed | Misplaced\n1234 | 1 | 2\n1345 | 0 | 2",
      left: 80,
    },
    {
      text:
        "Guess | Badly placed | Correctly placed\n1234 | 2 | 1\n1345 | 2 | 0",
      left: 80,
    },
    {
      text: "1122 +--\n1213 +++",
      flags: "--rules mastermind",
      left: ["1211", "1214", "1215", "1216"],
    },
    {
      text: "1122 --+, 1213 +++",
      flags: "--rules mastermind",
      left: ["1211", "1214", "1215", "1216"],
    },
    { text: "Player: 1234 Host: 1 bull\nPlayer: 5678 Host: 1 cow", left: 72 },
    {
      text: [
        "127: two digits are right, but in the wrong places",
        "345: one digit is right and in its place",
        "",
        "So the 3 cannot be the right digit.",
        "",
        "571: all three are right but misplaced",
      ].join("\n"),
      left: ["715"],
    },
  ];
  for (const { text, flags, left } of cases) {
    const { remaining, candidates, err } = await solve(text, flags);
    assertEquals(
      Array.isArray(left) ? candidates : remaining,
      left,
      text + err,
    );
  }
});

Deno.test("dashes that may stand for nothing are not read as cows", async () => {
  for (const reply of ["+---", "-+--", "--", "-", "+ -"]) {
    assertEquals((await solve(`1234 ${reply}`)).code, 2, reply);
  }
});

const PASTE = "{Solver}{Paste}";
const UNCLEAR = `${PASTE}127: nope, none of them\r345: 1b0c\r\r`;

windowTest(
  "a reply that is not understood can be clicked, said in words or skipped",
  async (open) => {
    const clicked = await open("");
    assertSays(await clicked.type(UNCLEAR), /1 +2 +7/, "nope, none of them");
    await clicked.click(/bull +(○) +cow/);
    const read = await clicked.click(/Enter reply/);
    assertSays(read, "127: 0 bulls and 1 cow");

    const answered = async (keys: string) =>
      (await open("")).type(UNCLEAR + keys);
    assertSays(
      await answered("no digit is right\r"),
      "127: 0 bulls and 0 cows",
    );
    const skipped = await answered("\t");
    assertSays(skipped, "345: 1 bull and 0 cows");
    assertDoesNotSay(skipped, MESSAGES.guessNumber(2));
    assertSays(await answered(KEYS.escape), MESSAGES.offerToCorrect);
  },
  true,
);

windowTest(
  "in the menu, a refusal is shown from its start and names no flag",
  async (open) => {
    const window = await open("");
    const riddle = "Cows first.\r1234 2 1\r1345 2 0\r\r";
    const refused = await window.type(PASTE + riddle + KEYS.escape);
    assertSays(refused, "line 1", '"Cows first."');
    assertEquals(flagsIn(refused), []);
    const plain = await new App().run("", [
      "v",
      "p",
      ...riddle.split("\r"),
      "",
    ]);
    assertDoesNotSay(plain.out, "--total-first");
  },
  true,
);
