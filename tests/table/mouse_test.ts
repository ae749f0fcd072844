import { assert, assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import xterm from "@xterm/headless";
import { range } from "../../src/support/lists.ts";
import { App } from "../support/app.ts";
import { SIZES } from "../support/scenes.ts";
import { KEYS, Window, windowTest } from "../support/window.ts";
import { figuresIn } from "../wording/screens.ts";

const SOLO = "solo --secret 4281";
const [RIGHT, WHEEL_UP, WHEEL_DOWN] = [2, 64, 65];

/** Clicks a key of the keypad, which is the last place on its line to show that symbol. */
async function clickKeys(window: Window, symbols: string) {
  for (const symbol of symbols) {
    const lines = window.text.split("\n");
    const left = lines.find((line) => line.includes("?"))!.search(/0 +1 +2/);
    const y = lines.findIndex((line, y) =>
      y > 0 && line.includes(symbol, left)
    );
    await window.clickAt(lines[y].indexOf(symbol, left), y);
  }
}

for (const size of SIZES) {
  windowTest(
    `a game is won by clicks alone, from the menu, at ${size.columns}x${size.rows}`,
    async (open) => {
      const window = await open("--secret 4281", size);
      await window.click(/Single Player/);
      // An entry's description takes clicks too, and so does a key's label.
      await window.click(/Bulls & Cows +(\S)/);
      await clickKeys(window, "1239⌫4");
      await window.clickKey("Enter");
      await clickKeys(window, "4281");
      await window.clickKey("Enter", { offset: "Enter ".length });
      assertMatch(window.text, /You win/);
      assertEquals(window.played, 2);

      await window.clickKey("Esc");
      assertEquals(window.highlighted, "Single Player");
      assert(window.hasMouse);
      await window.click(/Quit/);
      assertEquals([await window.code, window.hasMouse], [0, false]);
    },
    true,
  );
}

windowTest(
  "a click steps a tile on, a right click steps it back, and Backspace undoes either",
  async (open) => {
    const window = await open(SOLO);
    await window.type("1234\r1345\r56");
    await window.click(/2 +1 +(3) +4 +5/);
    await window.click(/^ +1 +1 +2 +\S+ +(4) /, RIGHT);
    assertEquals(window.rows.slice(0, 3), [
      "1 1 2 ✗3 ✓4",
      "2 1 ✗3 ↔4 5",
      "›3 5 6 _ _",
    ]);
    await window.clickKey("Backspace");
    assertEquals(window.rows[0], "1 1 2 ✗3 4");
    await window.type(KEYS.backspace.repeat(2));
    assertEquals(window.rows.slice(1, 3), ["2 1 3 4 5", "›3 5 _ _ _"]);
  },
);

windowTest(
  "a tile takes clicks over all of its width, and its surroundings take none",
  async (open) => {
    const window = await open(SOLO);
    const y = (await window.type("1234\r")).split("\n").findIndex((line) =>
      /1 +2 +3 +4 +●/.test(line)
    );
    const x = window.text.split("\n")[y].indexOf("2");
    for (
      const [dx, dy] of [[-3, 0], [3, 0], [0, -1], [0, 1], [0, -2], [0, 4]]
    ) await window.clickAt(x + dx, y + dy);
    await window.clickKey("Esc", { button: RIGHT });
    window.terminal.send(`\x1b[<1;${x + 1};${y + 1}M`);
    assertEquals(window.rows[0], "1 1 2 3 4");
    await window.clickAt(x - 2, y);
    await window.clickAt(x + 2, y);
    assertEquals(window.rows[0], "1 1 +2 3 4");
  },
);

windowTest(
  "a click moves the cursor in the typed row, and marks a cell of the grid",
  async (open) => {
    const window = await open("puzzle --seed 11");
    await window.type("123");
    await window.click(/› +1 +(2)/);
    await window.type("7");
    assertEquals(window.typed, "173_");
    assertMatch(
      await window.click(/2nd.* (7)/),
      /2nd 0 +1 +2 +3 +4 +5 +6 +· +8/,
    );
    assertMatch(await window.click(/4th (0)/), /4th · +1/);
  },
);

windowTest(
  "the slides of a lesson take no marks, and a click on the foot turns them",
  async (open) => {
    const window = await open("learn --lesson suppose");
    const first = window.text;
    assertEquals(await window.click(/^ +\S?1 +\S?(\d)/), first);
    await window.clickKey("Enter");
    assertEquals(figuresIn(window.heading)[0], 2);
    assertEquals(await window.clickKey("←"), first);
  },
);

windowTest("the wheel scrolls a long game, a page and a menu", async (open) => {
  const window = await open(`${SOLO} --rounds 40`, SIZES[0]);
  await window.paste("1234\r".repeat(20));
  const last = window.rows.at(-1);
  for (const _ of range(30)) await window.clickAt(0, 0, WHEEL_UP);
  assertMatch(window.rows[0], /^1 /);
  await window.clickAt(0, 0, WHEEL_DOWN);
  assertMatch(window.rows[0], /^2 /);
  await window.type(KEYS.pageDown.repeat(2));
  assertEquals(window.rows.at(-1), last);

  const page = await open(SOLO, { columns: 60, rows: 8 });
  const top = await page.type("?");
  await page.clickAt(0, 0, WHEEL_DOWN);
  assertEquals(page.lines[1], top.split("\n")[2]);
  assertEquals(await page.clickAt(0, 0, WHEEL_UP), top);

  const menu = await open("", undefined, new App());
  await menu.clickAt(0, 0, WHEEL_DOWN);
  assertEquals(menu.highlighted, "Player vs Computer");
}, true);

windowTest(
  "a click chooses a day of the calendar, and an entry of a menu that has scrolled",
  async (open) => {
    const window = await open("");
    await window.click(/Today/);
    assertMatch(await window.click(/ (17) /), /Thu, 17 Dec 2026[^]*\[17 /);
    assertMatch(await window.click(/ 6 ·(·)/), /Sun, 06 Dec/);
    assertMatch(await window.click(/ 30 /), /Mon, 30 Nov/);
    assertMatch(
      await window.click(/Code of the Day/),
      /Code of the Day · 2026-11-30/,
    );

    const low = await open("", { columns: 70, rows: 9 }, new App());
    assertNotMatch(await low.type("\x1b[F"), /Single Player/);
    assertMatch(await low.click(/Settings/), /Colour blindness/);
  },
  true,
);

windowTest(
  "the keypad's Backspace erases a symbol, even just after a mark",
  async (open) => {
    const window = await open(SOLO);
    await window.type("1234\r56");
    await window.click(/1 +1 +2 +(3) +4/);
    await window.click(/⌫/);
    assertEquals(window.rows.slice(0, 2), ["1 1 2 ✗3 4", "›2 5 _ _ _"]);
  },
);

windowTest(
  "the mouse is off at first where it would hold Esc back",
  async (_, box) => {
    const window = await Window.open("solo", undefined, box, false, {
      mouseDelaysEsc: true,
    });
    assert(!window.hasMouse);
    await window.type("/settings\r{Mouse}");
    assert(window.hasMouse);
  },
  true,
);

windowTest(
  "a terminal with no second screen is left with none of the board's lines",
  async (open) => {
    const window = await open("solo --secret 4281");
    await window.type(`1234\r${KEYS.escape}`);
    const emulator = new xterm.Terminal({
      convertEol: true,
      allowProposedApi: true,
    });
    const withoutSwitching = window.terminal.out.replaceAll("[?1049", "[?9999");
    await new Promise<void>((done) => emulator.write(withoutSwitching, done));
    const lines = range(24).map((y) =>
      emulator.buffer.active.getLine(y)!.translateToString()
    );
    assertEquals(lines.join("").trim(), window.text);
  },
);
