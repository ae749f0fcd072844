// Keys and clicks that come twice, or go on because a finger stays down.

import { assertEquals, assertMatch } from "@std/assert";
import { KEYS, type Window, windowTest } from "../support/window.ts";

const SOLO = "solo --secret 4281";

windowTest(
  "a second Enter on the winning guess leaves the ending in view",
  async (open) => {
    const window = await open(SOLO);
    await window.type("4281\r");
    window.terminal.pauseMs = 500;
    assertMatch(await window.type("\r"), /You win/);
    window.terminal.pauseMs = 501;
    assertMatch(await window.type("\r"), /0 of 7 rounds/);
  },
);

windowTest(
  "a double click chooses one entry, and not one on the next page too",
  async (open) => {
    const window = await open("");
    const y = window.text.split("\n").findIndex((line) =>
      /❯ Single/.test(line)
    );
    const codes = await window.clickAt(20, y);
    window.terminal.pauseMs = 200;
    assertEquals(await window.clickAt(20, y), codes);
    assertEquals(window.highlighted, "Bulls & Cows");
  },
  true,
);

windowTest("two quick clicks on a tile step it twice", async (open) => {
  const window = await open(SOLO);
  await window.type("1234\r");
  window.terminal.pauseMs = 200;
  await window.click(/^ +1 +1 +\S?(2)/);
  await window.click(/^ +1 +1 +\S?(2)/);
  assertEquals(window.rows[0], "1 1 +2 3 4");
});

/** Marks the four tiles of a guess as out, and presses Backspace after each of some pauses. */
async function marksLeftAfter(window: Window, pauses: number[]) {
  await window.type(`1234\r\t ${`${KEYS.right} `.repeat(3)}`);
  for (const pause of pauses) {
    window.terminal.pauseMs = pause;
    await window.type(KEYS.backspace);
  }
  return window.rows[0].split("✗").length - 1;
}

windowTest(
  "Backspace takes back one mark for each press, however long it is held",
  async (open) => {
    const repeats = Array(10).fill(30);
    for (
      const [pauses, left] of [
        [[2000, 500, ...repeats], 3],
        [[2000, ...repeats], 3],
        [[2000, 200, 200], 1],
        [[2000, 200, 500, ...repeats], 2],
      ] as const
    ) {
      assertEquals(await marksLeftAfter(await open(SOLO), [...pauses]), left);
    }
  },
);

windowTest(
  "a mark that was taken back can be brought back, until another is made",
  async (open) => {
    const window = await open(SOLO);
    await window.type("1234\r/out 1\r/out 2\r/undo\r/undo\r/redo\r");
    assertEquals(window.rows[0], "1 ✗1 2 3 4");
    await window.type("/in 4\r/redo\r");
    assertEquals(window.rows[0], "1 ✗1 2 3 +4");
  },
);

windowTest("a click counts once the button is let go", async (open) => {
  const window = await open(SOLO);
  const x = window.text.split("\n")[23].indexOf("Esc") + 1;
  window.terminal.send(`\x1b[<0;${x};24M`);
  assertMatch(await window.type("1"), /0 of 7 rounds/);
  await window.send(`\x1b[<0;${x};24m`);
  assertEquals(await window.code, 0);
});

windowTest("the wheel stops at both ends of a menu", async (open) => {
  const window = await open("");
  await window.clickAt(0, 0, 64);
  assertEquals(window.highlighted, "Single Player");
  await window.type(KEYS.up);
  await window.clickAt(0, 0, 65);
  assertEquals(window.highlighted, "Quit");
}, true);
