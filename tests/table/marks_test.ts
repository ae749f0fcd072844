import {
  assert,
  assertArrayIncludes,
  assertEquals,
  assertMatch,
  assertNotEquals,
  assertNotMatch,
  assertObjectMatch,
} from "@std/assert";
import { Notes } from "../../src/game/notes.ts";
import { clashesOf } from "../../src/reasoning/cases.ts";
import {
  everyFact,
  factJson,
  isTrueOf,
  opposite,
} from "../../src/reasoning/fact.ts";
import { Knowledge } from "../../src/reasoning/knowledge.ts";
import { formatMove } from "../../src/rules/move.ts";
import type { Rules } from "../../src/rules/rules.ts";
import { range } from "../../src/support/lists.ts";
import { Random } from "../../src/support/random.ts";
import { Desk } from "../../src/table/desk.ts";
import { markOf, steppedMark } from "../../src/table/marks.ts";
import { noteRows } from "../../src/table/note_rows.ts";
import { appTest } from "../support/app.ts";
import { assertReadable, holds } from "../support/proofs.ts";
import {
  anyPosition,
  bulls,
  forAll,
  mastermind,
  naiveCodes,
  naiveReply,
} from "../support/rules.ts";
import { SIZES } from "../support/scenes.ts";
import { KEYS, windowTest } from "../support/window.ts";
import { answersIn, figuresIn, linesWith, SAYS } from "../wording/screens.ts";

const { down, left, right, escape } = KEYS;
const GAME = "solo --secret 1650";
const MOVES = "1234\r5678\r";

Deno.test("a row clashes with a trial only if no code has both, and always once every place is held", () => {
  let [clashes, missed] = [0, 0];
  forAll(
    anyPosition(1300, 4),
    250,
    ({ rules, guess, candidates: { moves } }) => {
      const random = new Random(guess);
      const code = rules.secrets.draw(random);
      const held = rules.unpack(code).map((symbol, place) => ({
        symbol,
        place,
        present: true,
      }));
      const truths = everyFact(rules).map((fact) =>
        isTrueOf(rules, fact, code) ? fact : opposite(fact)
      );
      for (
        const facts of [
          held,
          random.shuffled(truths).slice(0, truths.length >> 1),
        ]
      ) {
        const found = clashesOf(
          { rules, moves, noun: "guess" },
          Knowledge.of(rules, facts),
        );
        const codes = naiveCodes(rules).filter((code) =>
          facts.every((fact) => holds(factJson(rules, fact), code))
        );
        moves.forEach((move, i) => {
          const [guess, reply] = formatMove(rules, move).split(":");
          const isAllowed = codes.some((code) =>
            naiveReply(rules, guess, code) === reply
          );
          const clash = found.find(({ clues }) => clues.includes(i));
          if (clash || facts === held) assertEquals(!clash, isAllowed);
          if (clash) assertReadable(clash.text);
          clashes += Number(!isAllowed);
          missed += Number(!isAllowed && !clash);
        });
      }
    },
  );
  assert(clashes > 200 && missed < clashes / 50, `${missed} of ${clashes}`);
});

windowTest(
  "a hint plays a supposition link by link, forwards and back",
  async (open) => {
    const window = await open("puzzle --seed 2 --difficulty hard");
    const supposed = await window.type("!!");
    assertEquals(window.rows[3], "4 ✗5? 3 9 6");
    assertMatch(window.status, /\b5\b/);

    assertMatch(await window.type("!"), /▸2 .*✗3\?/);
    assertEquals(await window.type(left), supposed);

    // The last link ends in a clash with the first clue.
    assertMatch(await window.type(right.repeat(5)), /▸1 .*[●○e] +✗/);
    assertMatch(await window.type("!"), /\+5(?!\?)/);
    await window.type("!");
    assertEquals(window.rows[3], "4 +5 3 9 6");
  },
);

windowTest(
  "a solution replays its suppositions on the same layer",
  async (open) => {
    const window = await open("puzzle --seed 2 --difficulty hard");
    const step = () => figuresIn(window.heading)[0];

    assertMatch(await window.type(`/giveup\r!${right}`), /✗5\?/);
    assertEquals(step(), 2);
    assertMatch(window.status, /\b5\b/);

    assertMatch(await window.type(right.repeat(6)), /\+5(?!\?)/);
    assertEquals(step(), 8);
    assertMatch(window.status, /\b5\b/);
  },
);

appTest("plain mode steps through a supposition, and back", async (box) => {
  const { out } = await box.run(
    "puzzle --seed 2 --difficulty hard",
    "/back /hint /hint /hint /hint /back /back /quit",
  );
  const [refusal, , first, second, third, ...back] = answersIn(out);
  assertMatch(refusal, /\/back|hint/);
  assertEquals(new Set([refusal, first, second, third]).size, 4);
  assertEquals(back.slice(0, 2), [second, first]);
});

appTest("a hint tells a count once, and then goes on", async (box) => {
  const counts = [];
  for (const seed of range(4)) {
    const { out } = await box.run(
      `puzzle --difficulty hard --seed ${seed}`,
      `${"/hint ".repeat(120)}/quit`,
    );
    assertMatch(out, SAYS.wholeCodeIsMarked);
    counts.push(...linesWith(SAYS.countHint, out));
  }
  assert(counts.length > 0);
  assertEquals(new Set(counts).size, counts.length);
});

windowTest(
  "Space steps a tile through the marks, and every tile of its symbol follows",
  async (open) => {
    const window = await open(GAME);
    await window.type(`1234\r5178\r\t${right}`);
    for (
      const [first, second] of [["✗1", "✗1"], ["+1", "+1"], ["+1", "↔1"], [
        "↔1",
        "✓1",
      ], ["1", "1"]]
    ) {
      await window.type(" ");
      assertEquals(window.rows.slice(0, 2), [
        `1 ${first} 2 3 4`,
        `2 5 ${second} 7 8`,
      ]);
    }
    await window.type(KEYS.backspace.repeat(2));
    assertEquals(window.rows[1], "2 5 ↔1 7 8");
    assertMatch(window.text, /› +↔1 +‹/);
    assertArrayIncludes(window.keys, ["Space", "Backspace", "Esc"]);
  },
);

windowTest(
  "the arrows move over the tiles and stop at the edges, and a symbol goes back to typing",
  async (open) => {
    const window = await open(GAME);
    const typingKeys = ["Enter", "Tab", "!", "?", "Esc"];
    await window.type(
      `${MOVES}\t${left}${down} ${KEYS.up.repeat(3)}${right.repeat(5)} 90`,
    );
    assertEquals(window.rows.slice(0, 3), [
      "1 1 2 3 ✗4",
      "2 ✗5 6 7 8",
      "›3 9 0 _ _",
    ]);
    await window.type(`\t${escape}${KEYS.backspace}`);
    assertEquals(window.keys, typingKeys);
    assertEquals(window.rows.slice(1, 3), ["2 ✗5 6 7 8", "›3 9 _ _ _"]);
    await window.type("\t\x1b[3~\r");
    assertEquals(window.rows.slice(0, 2), ["1 1 2 3 4", "2 5 6 7 8"]);
  },
);

windowTest(
  "Tab leads on to the grid, which stays only while it has something to say",
  async (open) => {
    const window = await open(GAME);
    const typingKeys = ["Enter", "Tab", "!", "?", "Esc"];
    assertNotMatch(await window.type(`${MOVES}\t   `), /1st/);

    await window.type("\t");
    assertMatch(linesWith(SAYS.editingInRow, window.text).join(), /\+/);
    assertArrayIncludes(window.keys, ["0-9"]);

    assertNotMatch(await window.type("9 \t"), /1st/);
    assertMatch(window.text, /✗9/);
    assertEquals(window.keys, typingKeys);
    assertMatch(await window.type(`\t\t${KEYS.up}`), /›4th/);
    assertMatch(await window.type(`x`), /"x".*0-9/);
    assertMatch(await window.type(`${down}${down}${down}0\t`), /2nd · 1/);
  },
);

windowTest("without room for the grid, its one row is shown", async (open) => {
  const window = await open("duel --rules hex --secret 012345", SIZES[0]);
  assertMatch(await window.type(`\r\t${down}3`), /›1st 0 +1 +2 +· +4/);
});

windowTest(
  "a row shows at once when the marks clash with it, and that is no help",
  async (open, box) => {
    const window = await open(GAME);
    const text = await window.type(`${MOVES}/in 12\r`);
    assertMatch(text, /1 +\+1 +\+2 .* 480 ✗/);
    assertMatch(window.status, SAYS.clash);
    assertNotMatch(text, /8 .*96 ✗/);
    assertNotMatch(await window.type("/undo\r"), /\+1 +\+2/);
    assertNotMatch(window.status, SAYS.clash);
    await window.type("1650\r");
    assertObjectMatch(await box.json("stats"), { wins: 1, helped: 0 });
  },
);

appTest(
  "plain mode tells of a clash, and takes marks back one by one",
  async (box) => {
    const game = box.start(GAME);
    await game.expect(SAYS.guessPrompt);
    const answerTo = async (line: string) => {
      game.send(`${line}\n`);
      const { input, index } = await game.expect(SAYS.guessPrompt);
      return input.slice(0, index);
    };
    const clashIn = (answer: string) => linesWith(SAYS.clash, answer).join();

    await answerTo("1234");
    await answerTo("5678");
    const noMarks = await answerTo("/notes");
    const nothingToUndo = await answerTo("/undo");
    assertNotEquals(nothingToUndo, noMarks);

    // The same mark twice is only one step to take back.
    const nineOut = await answerTo("/out 9");
    assertMatch(nineOut, SAYS.markedOut("9"));
    assertEquals(clashIn(nineOut), "");
    assertEquals(await answerTo("/out 9"), nineOut);

    assertMatch(clashIn(await answerTo("/in 12567")), /five/);
    assertEquals(await answerTo("/undo"), nineOut);

    const againstOneGuess = await answerTo("/in 12");
    assertMatch(clashIn(againstOneGuess), /\b1\b.*two/);
    const againstBoth = await answerTo("/out 567");
    assertMatch(againstBoth, SAYS.clash);
    assertNotEquals(clashIn(againstBoth), clashIn(againstOneGuess));

    assertEquals(await answerTo("/undo"), againstOneGuess);
    assertEquals(await answerTo("/undo"), nineOut);
    assertEquals(await answerTo("/undo"), noMarks);
    await game.finish();
  },
);

Deno.test("stepping a tile always changes it, and with repeats leaves another copy in its place", () => {
  const look = (notes: Notes, place: number) => markOf(notes.known, 0, place);
  let notes = new Notes(mastermind, [{ symbol: 0, place: 0, present: true }]);
  const seen = range(6).map(() => {
    notes = notes.with(steppedMark(notes, 0, 2));
    return `${look(notes, 0)} ${look(notes, 2)}`;
  });
  assertEquals(seen.slice(0, 4), [
    "here elsewhere",
    "here here",
    "here in",
    "here elsewhere",
  ]);
  notes = new Notes(bulls);
  const backwards = range(5).map(() =>
    look(notes = notes.with(steppedMark(notes, 0, 2, -1)), 2)
  );
  assertEquals(backwards, ["here", "elsewhere", "in", "out", undefined]);
});

windowTest(
  "where the grid has no room, the row that is edited stands under its symbols",
  async (open) => {
    for (
      const [args, keys, symbols] of [
        ["solo --rules super", "11223\r\t\t2", "12345678"],
        ["duel --ai easy", "\r1234\r\t\t2", "0123456789"],
        [
          "solo --symbols 0-9a-z",
          "1234\r\t\tz",
          "0123456789abcdefghijklmnopqrstuvwxyz",
        ],
      ]
    ) {
      const window = await open(`${args} --seed 1`, { columns: 60, rows: 20 });
      const lines = (await window.type(keys)).split("\n");
      const row = lines.findIndex((line) => SAYS.editingInRow.test(line));
      assertEquals(lines[row - 1].replaceAll(" ", ""), symbols);
      assertEquals(lines[row - 1][lines[row].indexOf("✗")], keys.at(-1));
    }
  },
);

Deno.test("each press on a cell of the grid takes its mark one step round", () => {
  const cellAfterEachPress = (
    rules: Rules,
    rowIndex: number,
    presses: number,
  ) => {
    const row = noteRows(rules).at(rowIndex)!;
    let notes = new Notes(rules);
    return range(presses).map(() => {
      notes = notes.with(row.press(notes.known, 1));
      return notes.facts.length > 0 ? row.cell(notes.known, 1) : "none";
    });
  };
  const rows = { isIn: 0, secondPlace: 2, atLeast: -2, atMost: -1 };
  const cases = [
    { rules: bulls, row: rows.isIn, cells: ["✗", "+", "none", "✗"] },
    { rules: bulls, row: rows.secondPlace, cells: ["·", "1", "none", "·"] },
    {
      rules: mastermind,
      row: rows.atLeast,
      cells: ["2", "3", "4", "none", "2"],
    },
    {
      rules: mastermind,
      row: rows.atMost,
      cells: ["1", "2", "3", "none", "1"],
    },
  ];
  for (const { rules, row, cells } of cases) {
    assertEquals(cellAfterEachPress(rules, row, cells.length), cells);
  }
});

Deno.test("a hint stays while its facts are being marked, and goes at the last or at an erasure", () => {
  const [first, second, earlier] = range(3).map((symbol) => ({
    symbol,
    present: false,
  }));
  const staysAfter = (...changes: object[]) => {
    const desk = new Desk(new Notes(bulls, [earlier]));
    desk.show({ slides: [{ text: "hint" }], goal: [first, second] });
    for (const change of changes) desk.mark(change);
    return desk.slide !== undefined;
  };

  assert(staysAfter({ write: [first] }));
  assert(!staysAfter({ write: [first] }, { write: [second] }));
  assert(!staysAfter({ erase: [earlier] }));
});
