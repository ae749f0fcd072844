import { assert, assertEquals } from "@std/assert";
import { stripAnsiCode } from "@std/fmt/colors";
import { Notes } from "../../src/game/notes.ts";
import { Rules } from "../../src/rules/rules.ts";
import { orRefusal } from "../../src/support/errors.ts";
import { range } from "../../src/support/lists.ts";
import { cardLines } from "../../src/table/board/card.ts";
import { drawCount } from "../../src/table/board/counts.ts";
import { Motions, STEPS } from "../../src/table/board/motion.ts";
import { Desk } from "../../src/table/desk.ts";
import { CodeRow } from "../../src/table/editors/code_row.ts";
import { noteRows } from "../../src/table/note_rows.ts";
import { bulls, custom, mastermind } from "../support/rules.ts";
import { assertReads } from "../support/tables.ts";

Deno.test("a tight count has four characters at most", () => {
  assertReads(
    (count) => drawCount(Number(count), true),
    `9999 ⇒ 9999 ¦ 10000 ⇒ 10k ¦ 999499 ⇒ 999k ¦ 999500 ⇒ 1.0M ¦ 9949999 ⇒ 9.9M ¦ 9950000 ⇒ 10M ¦ 57657600 ⇒ 58M`,
  );
});

Deno.test("motions play one after the other, a step at a time", () => {
  const motions = new Motions();
  assert(!motions.isMoving);
  for (
    const [kind, side] of [["land", 0], ["land", 1], ["shake", 0]] as const
  ) motions.add(kind, side);
  const states = range(3 * STEPS + 1).map(() => {
    const state = [
      motions.done("land"),
      motions.done("land", 1),
      motions.done("cheer"),
      motions.isLanding,
      motions.shift,
    ];
    motions.tick();
    return state;
  });
  assertEquals([0, 6, 7, 14, 15, 21].map((step) => states[step]), [
    [1 / 8, 0, 1, true, 0],
    [7 / 8, 0, 1, true, 0],
    [1, 1 / 8, 1, true, 0],
    [1, 1, 1, false, 1],
    [1, 1, 1, false, -1],
    [1, 1, 1, false, 0],
  ]);
});

Deno.test("a card gives up its gap, its label and then its bars for lack of room", () => {
  const card = {
    heading: ["Won"],
    histogram: [0, 4, 2],
    own: 2,
    footing: ["6 games"],
  };
  const inside = (rows: number) =>
    cardLines(card, { columns: 12, rows })?.slice(1, -1).map((line) =>
      stripAnsiCode(line).slice(2, -1).trim().slice(0, 8)
    ).join("/");
  assertEquals([9, 8, 7, 6, 3].map(inside), [
    "Won/Games, b/1/2 ▆▆▆▆ 4/3 ▆▆ 2//6 games",
    "Won/Games, b/1/2 ▆▆▆▆ 4/3 ▆▆ 2/6 games",
    "Won/1/2 ▆▆▆▆ 4/3 ▆▆ 2/6 games",
    "Won/6 games",
    undefined,
  ]);
});

/** A row after some keys, with | for its cursor, or the refusal. ␣ is a space. */
const rowAfter = (rules: Rules) => (keys: string) =>
  `${
    orRefusal(() => {
      let row = new CodeRow(rules, "guesses");
      for (const key of keys.split(" ")) {
        row = row.after(key) ??
          [...key.replaceAll("␣", " ")].reduce(
            (row, one) => row.typing(one),
            row,
          );
      }
      return row.cells.map((symbol) => rules.symbols[symbol!] ?? "_").toSpliced(
        row.cursor,
        0,
        "|",
      ).join("");
    })
  }`.replace("Error: ", "");

Deno.test("a row is edited in its places", () => {
  assertReads(
    rowAfter(bulls),
    `1234 Home → ⇒ 1|234 ¦ 1234 → → ⇒ 123|4 ¦ 1234 Del ⇒ 123|_ ¦ 1234 Backspace ⇒ 123|_ ¦ 1234 End Backspace ⇒ 123|_
     1234 Home 9 Backspace ⇒ |_234 ¦ 12 → Backspace ⇒ 12|__ ¦ 12 Home → → Backspace ⇒ 1|___ ¦ 1234 Home → 94 ⇒ 194|_
     12 → ← 1 ⇒ 1 is in the row already… ¦ → → 3 Home 3 ⇒ 3|___ ¦ 12 ← 1 ⇒ _1|__ ¦ End 12 ⇒ The row is full…
     ${",".repeat(300)} ⇒ That is too long for a code.`,
  );
  assertReads(
    rowAfter(mastermind),
    `1234 Home 2 ⇒ 2|234 ¦ pur␣yel ⇒ 64|__ ¦ red␣g ⇒ 12|__ ¦ rr␣rr ⇒ 1111| ¦ red␣red␣red␣or ⇒ 1115| ¦ pu␣ ⇒ 6|___`,
  );
  assertReads(rowAfter(custom(3, 36)), "0x1 ⇒ 0x1| ¦ 0- ⇒ 0|__");
  const shades = new Rules(custom(2, 2, { symbols: "12" }).spec, [
    "dark blue",
    "pink",
  ]);
  assertReads(rowAfter(shades), "dark␣ ⇒ 1|_ ¦ pink␣dark␣bl ⇒ 21|");
});

Deno.test("each press on a cell of the grid takes its mark one step round", () => {
  const cellsOf = (rules: Rules, label: string, presses: number) => {
    const row = noteRows(rules).find((row) => row.label === label)!;
    let notes = new Notes(rules);
    return range(presses).map(() => {
      notes = notes.with(row.press(notes.known, 1));
      return notes.facts.length > 0 ? row.cell(notes.known, 1) : "none";
    }).join();
  };
  assertEquals(cellsOf(bulls, "in?", 4), "✗,✓,none,✗");
  assertEquals(cellsOf(bulls, "2nd", 4), "·,1,none,·");
  assertEquals(cellsOf(mastermind, "min", 5), "2,3,4,none,2");
  assertEquals(cellsOf(mastermind, "max", 5), "1,2,3,none,1");
});

Deno.test("a hint stays while its facts are being marked, and goes at the last or at an erasure", () => {
  const [a, b, c] = range(3).map((symbol) => ({ symbol, present: false }));
  const staysAfter = (...changes: object[]) => {
    const desk = new Desk(new Notes(bulls, [c]));
    desk.show({ slides: [{ text: "hint" }], goal: [a, b] });
    for (const change of changes) desk.mark(change);
    return !!desk.slide;
  };
  assertEquals(
    [
      staysAfter({ write: [a] }),
      staysAfter({ write: [a] }, { write: [b] }),
      staysAfter({ erase: [c] }),
    ],
    [true, false, false],
  );
});
