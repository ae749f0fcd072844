import {
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertStringIncludes,
} from "@std/assert";
import { stripAnsiCode } from "@std/fmt/colors";
import { cardLines } from "../../../src/table/board/card.ts";
import { timeChart } from "../../../src/ui/charts.ts";
import { App, appTest } from "../../support/app.ts";
import { KEYS, windowTest } from "../../support/window.ts";
import { figuresIn } from "../../wording/screens.ts";

const SOLO = "solo --secret 4281";

windowTest(
  "the card has the result, every win by its length, and the streak",
  async (open, box) => {
    for (const input of ["1234 4281", "1234 /giveup", "1234 4281", "4281"]) {
      await box.run(SOLO, input);
    }
    const window = await open(SOLO);
    await window.type("0123\r0124\r0125\r0126\r0127\r4281\r");
    const card = window.card.join("\n");
    const [heading, histogram, footing] = card.split(/^(1 ▆[^]*\n6 .*)$/m);

    assertEquals(figuresIn(heading), [6]);
    assertEquals(histogram.split("\n"), [
      `1 ${"▆".repeat(11)} 1`,
      `2 ${"▆".repeat(22)} 2`,
      "3",
      "4",
      "5",
      `6 ${"▆".repeat(11)} 1`,
    ]);
    // Of 5 games 80% were won, and the streak of 3 is the best so far.
    assertEquals(figuresIn(footing), [5, 80, 3, 3]);
  },
);

Deno.test("a card gives up its gap, its label and then its bars for lack of room", () => {
  const card = {
    heading: ["Won"],
    histogram: [0, 4, 0, 2, 0],
    own: 2,
    footing: ["6 games"],
  };
  const inside = (rows: number) =>
    cardLines(card, { columns: 12, rows })?.slice(1, -1).map((line) =>
      stripAnsiCode(line).slice(2, -1).trim()
    );
  const bars = ["2 ▆▆▆▆ 4", "3", "4 ▆▆ 2"];
  const [, label] = inside(9)!;

  assertEquals(inside(9), ["Won", label, ...bars, "", "6 games"]);
  assertEquals(inside(8), ["Won", label, ...bars, "6 games"]);
  assertEquals(inside(7), ["Won", ...bars, "6 games"]);
  assertEquals(inside(6), ["Won", "6 games"]);
  assertEquals(inside(3), undefined);
});

windowTest(
  "where a card has no room, the status has its figures",
  async (open) => {
    const window = await open(SOLO, { columns: 40, rows: 24 });
    await window.type("4281\r");
    assertEquals(window.card, []);
    await window.idle();
    assertMatch(window.status, /Accuracy 100%\D+1\D+100%/);
  },
);

windowTest(
  "an ending names five keys, and the others work and are in a menu",
  async (open) => {
    const window = await open(SOLO);
    await window.type("4281\r");
    assertEquals(window.keys, ["Enter", "r", "s", "?", "Esc"]);
    assertMatch(await window.type(`?${KEYS.escape}`), /You win/);
    assertMatch(await window.type("?{Challenge}"), /--challenge/);
    assertMatch(await window.type("\rc"), /--challenge/);
  },
  true,
);

windowTest(
  "at the end of letters, each tile says whether it was too low or too high",
  async (open) => {
    const window = await open("solo --rules letters --secret ACBD");
    assertMatch(await window.type("AACA\rACBD\r"), /1 +✓A +<A +>C +<A /);
  },
);

windowTest(
  "shared squares are the same wherever the right symbols stood",
  async (open) => {
    for (
      const [args, keys, squares] of [
        [SOLO, "1234\r4281\r", "🟩🟨🟨⬜"],
        [SOLO, "8451\r4281\r", "🟩🟨🟨⬜"],
        ["solo --rules letters --secret ACBD", "AACA\rACBD\r", "🟦🟦🟩🟪"],
      ]
    ) {
      const window = await open(args, undefined, new App());
      assertStringIncludes(
        (await window.type(`${keys}s`)).replaceAll(" ", ""),
        `\n${squares}\n🟩🟩🟩🟩\n`,
      );
    }
  },
);

windowTest(
  "only a game that Expert often loses says so, at its start",
  async (open, box) => {
    const window = await open("solo --rules hex");
    assertMatch(window.text, /41%/);
    assertNotMatch(await window.type("012345\r"), /41%/);
    assertMatch(
      (await box.run("solo --rules hex --consistent", "/quit")).out,
      /34%/,
    );
    assertNotMatch(
      (await box.run("solo --rules hex --adversary", "/quit")).out +
        (await open(SOLO)).text,
      /Expert/,
    );
  },
);

Deno.test("a chart over time has a column for each value, or for the mean of several", () => {
  assertEquals(
    timeChart([8, 6, 4]).drawn.map(stripAnsiCode).map((line) => line.trimEnd()),
    ["8.0 █", "    █ ▅", "4.0 █ █ ▂"],
  );
  assertEquals(timeChart([9, 7, 8, 6, 7, 5, 6, 4, 5, 3]).told, [
    "8.0, 7.0, 6.0, 5.0, 4.0",
  ]);
});

appTest(
  "Progress lists the guesses of each game in order, a loss as one past the limit",
  async (box) => {
    for (const input of ["1234 ".repeat(7), "1234 1235 4281", "4281"]) {
      await box.run(SOLO, input);
    }
    assertMatch(
      (await box.run("", "g")).out,
      /^8.0, 3.0, 1.0$/m,
    );
  },
);
