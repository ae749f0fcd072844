import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { KEYS, windowTest } from "../support/window.ts";

const SOLO = "solo --secret 4281";

windowTest("a paste is text, and never keys", async (open, box) => {
  const window = await open(SOLO);
  await window.type("1234\r");
  assertMatch(await window.paste("Good luck!"), /"Good luck!"/);
  assertNotMatch(await window.paste("/giveup\r"), /You lose/);
  assertEquals(window.played, 1);
  await window.paste("42\x1b[A\x0481");
  assertMatch(await window.type("\r"), /You win/);
  assertEquals(window.played, 2);
  assertMatch(await window.paste("r\rq"), /You win/);
  assertEquals((await box.json("stats")).helped, 0);
});

windowTest("keys that arrive together are still keys", async (open, box) => {
  const window = await open(SOLO);
  await window.type("1234\r");
  await window.send("4!");
  assertEquals(window.typed[0], "4");

  // The ! asked for a hint, so the game counts as helped.
  await window.type("281\r");
  assertEquals((await box.json("stats")).helped, 1);
});

windowTest("Up and then Down leave the row as it was typed", async (open) => {
  const window = await open(SOLO);
  const typed = await window.type("1234\r567");
  assertEquals(await window.type(KEYS.up + KEYS.down + KEYS.down), typed);
});

windowTest("a paste chooses nothing in a menu", async (open) => {
  const window = await open("");
  const menu = await window.type("\r");
  assertEquals(await window.paste("Suppose a lock\r127: two cows\r"), menu);
}, true);

windowTest("a riddle's line breaks may arrive late", async (open) => {
  for (const [start, end] of [["\x1b[200~", "\x1b[201~"], ["", "\r"]]) {
    const window = await open("");
    await window.type("{Solver}{Paste}");
    const clues = ["147 0b1c", "189 1b0c", "964 0b2c", "523 0b0c", "286 0b1c"];
    for (
      const piece of [
        start,
        ...clues.flatMap((clue) => [clue, "\r"]),
        end.replace("\r", ""),
      ]
    ) {
      window.terminal.send(piece);
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    await window.send("\r", "\r");
    assertEquals(window.played, 5);
    assertEquals(window.typed, "679");
  }
}, true);

windowTest(
  "an empty line in a paste plays no guess in the solver",
  async (open) => {
    const text = await (await open("solve")).paste(
      "\r1b2c\rGuess: 7350\r\r1 bull, 2 cows\r",
    );
    assertMatch(text, /1 round played[^]*7 +3 +5 +0/);
  },
);

windowTest(
  "a key of another layout is told which keys there are",
  async (open) => {
    assertMatch(
      await (await open(SOLO)).type("4281\rк"),
      /"к".*keys below/,
    );
  },
);

windowTest(
  "Esc cancels a correction, and keeps the solver's moves",
  async (open) => {
    const window = await open("solve");
    await window.type("1234:1b2c\r1345:0b2c\r/fix 1\r1");
    await window.type(KEYS.escape);
    assertEquals(window.played, 2);
    assertMatch(window.status, /\b80\b/);
  },
);
