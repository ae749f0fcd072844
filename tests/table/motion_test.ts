import { assert, assertEquals, assertMatch } from "@std/assert";
import { App } from "../support/app.ts";
import { SIZES } from "../support/scenes.ts";
import { type Window, windowTest } from "../support/window.ts";

const SOLO = "solo --secret 4281";

/** The screens of a motion, up to the first still one, and how long it takes. */
async function film(window: Window, keys: string) {
  window.isSlow = true;
  const screens = [await window.type(keys)];
  let ms = 0;
  while (window.terminal.putOff?.ms) {
    ms += window.terminal.putOff.ms;
    screens.push(await window.step());
  }
  return { screens, ms };
}

windowTest(
  "a reply lands peg by peg while the count falls, in under 400 ms",
  async (open) => {
    const { screens, ms } = await film(await open(SOLO), "1234\r");
    const rows = screens.map((text) =>
      / 1 +1 +2 +3 +4 +((?:[●○] )*[●○])? +([\d,]+)/.exec(text)!
    );
    assertEquals([...new Set(rows.map((row) => row[1]))], [
      undefined,
      "●",
      "● ○",
      "● ○ ○",
    ]);
    const counts = rows.map((row) => Number(row[2].replace(",", "")));
    assert(
      counts.every((count, i) => count < (counts[i - 1] ?? 5040)),
      `${counts}`,
    );
    assertEquals(counts.at(-1), 216);
    assert(ms > 200 && ms < 400, `${ms}`);
    // The status repeats the count, but only once the reply has landed.
    assertEquals(
      screens.findIndex((text) => text.match(/\b216\b/g)?.length === 2),
      screens.length - 1,
    );
  },
);

windowTest("a key skips a motion, and is not lost", async (open) => {
  const window = await open(SOLO);
  window.isSlow = true;
  assertMatch(await window.type("1234\r5"), /● ○ ○ +216/);
  assertEquals([window.typed, window.terminal.putOff], ["5___", undefined]);
});

for (
  const [fault, args, keys] of [
    ["a short row", SOLO, "123\r"],
    ["a repeated digit", SOLO, "1233"],
    [
      "a guess against hard mode",
      `${SOLO} --consistent --guesses first`,
      "1239\r",
    ],
  ]
) {
  windowTest(
    `${fault} shakes the row, which stays to be mended`,
    async (open, box) => {
      box.write("first", "5678\n");
      const window = await open(args);
      const { screens, ms } = await film(window, keys.replace("9", "0"));
      const columns = screens.map((text) =>
        /^ +›.*?1(?= +2 +3)/m.exec(text)![0].length
      );
      const rest = columns.at(-1)!;
      assertEquals(columns.slice(0, 3), [rest + 1, rest - 1, rest + 1]);
      assert(ms < 400);
      assertMatch(window.typed, /^123/);
    },
  );
}

windowTest(
  "a refused row is completed if it is short, and typed over if it is full",
  async (open) => {
    const window = await open(`${SOLO} --consistent`);
    assertMatch(
      await window.type("12\r34\r5678\r4281\r"),
      /You win/,
    );
    assertEquals(window.played, 2);
  },
);

windowTest(
  "a win stays covered until its reply has landed, and is then cheered",
  async (open) => {
    const { screens, ms } = await film(await open(SOLO), "4281\r");
    const cardBorder = "│";
    const won = screens.findIndex((text) => text.includes("You win"));
    assert(
      screens.slice(0, won).every((text) =>
        /\? +\? +\? +\?/.test(text) && !text.includes(cardBorder)
      ),
    );
    const flashed = screens.slice(won).map((text) =>
      /^ +1 +(\S+ +\S+ +\S+ +\S+)/m.exec(text)![1].replace(/✓\d| /g, "")
    );
    assertEquals([...new Set(flashed)].join(""), "4281");
    assert(won > 3 && ms < 800);
  },
);

windowTest(
  "in a duel the computer's guess comes after the player's has landed",
  async (open) => {
    const window = await open("duel --seed 1 --secret 4281 --ai hard");
    await window.type("5940\r");
    const { screens } = await film(window, "1234\r");
    const sizes = screens.map((text) =>
      /^ +1 .*/m.exec(text)![0].match(/\d/g)!.length
    );
    assertEquals(
      sizes.map((size) => size - sizes[0]).join(""),
      "000000044444444",
    );
  },
);

windowTest("no hint, mark, check or message moves a tile", async (open) => {
  for (const size of SIZES) {
    for (
      const [args, guesses] of [[SOLO, "1234\r5678\r"], [
        "solo --rules mastermind --secret 1356",
        "1122\r3345\r",
      ]]
    ) {
      const window = await open(args, size, new App());
      await window.type(guesses);
      const placeOfTiles = () => {
        const [top] = window.cells.filter(({ x, text }) =>
          text === "?" && x < size.columns / 3
        );
        const columns = window.cells.filter(({ y, text }) =>
          y === top.y && text === "?"
        ).slice(0, 4).map(({ x }) => x);
        return window.cells.filter(({ x, y, text }) =>
          y >= top.y && columns.includes(x) && /[\d?]/.test(text)
        )
          .slice(0, 12).map(({ x, y, text }) => `${text} at ${x},${y}`);
      };
      const before = placeOfTiles();
      assertEquals(before.length, 12);
      for (
        const keys of [
          ..."!".repeat(12),
          "\t",
          " ",
          " ",
          "\t",
          "\t",
          "/",
          "left\r",
          "/fill\r",
          "1235",
          "x",
        ]
      ) {
        await window.type(keys);
        assertEquals(placeOfTiles(), before, window.text);
        assert(
          window.keys.length <= 5,
          window.text,
        );
      }
    }
  }
});
