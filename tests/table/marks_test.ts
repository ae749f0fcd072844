import {
  assert,
  assertEquals,
  assertMatch,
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
import { range } from "../../src/support/lists.ts";
import { Random } from "../../src/support/random.ts";
import { markOf, steppedMark } from "../../src/table/marks.ts";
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
          { rules, moves, noun: "move" },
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
    assertMatch(supposed, /✗5\? [^]*Say that 5 is out/);
    assertMatch(await window.type("!"), /▸\d [^]*Clue \d/);
    assertEquals(await window.type(left), supposed);
    assertMatch(
      await window.type(right.repeat(5)),
      /▸1 .* ✗ [^]*there is a clash/,
    );
    assertMatch(await window.type("!"), /✓5\?/);
    assertMatch(await window.type("!"), /✓5 [^]*Marked: 5 is in/);
  },
);

windowTest(
  "a solution replays its suppositions on the same layer",
  async (open) => {
    const window = await open("puzzle --seed 2 --difficulty hard");
    assertMatch(
      await window.type(`/giveup\r!${right}`),
      /Step 2 [^]*✗5\? [^]*2. Suppose. Say that 5 is out/,
    );
    assertMatch(await window.type(right.repeat(6)), /Step 8 [^]*So 5 is in/);
  },
);

appTest("plain mode steps through a supposition, and back", async (box) => {
  const { out } = await box.run(
    "puzzle --seed 2 --difficulty hard",
    "/back /hint /hint /hint /hint /back /back /quit",
  );
  const [, refusal, , first, second, third, ...back] = out.split(
    "Your guess:\n",
  );
  assertMatch(refusal, /no hint to step back in/);
  assertEquals([new Set([first, second, third]).size, ...back.slice(0, 2)], [
    3,
    second,
    first,
  ]);
});

appTest("a hint tells a count once, and then goes on", async (box) => {
  const counts = [];
  for (const seed of range(4)) {
    const { out } = await box.run(
      `puzzle --difficulty hard --seed ${seed}`,
      `${"/hint ".repeat(120)}/quit`,
    );
    assertMatch(out, /marks have the whole code/);
    counts.push(...out.match(/^Hint: Add up.* so exactly .*/gm) ?? []);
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
      const [first, second] of [["✗1", "✗1"], ["✓1", "✓1"], ["✓1", "○1"], [
        "○1",
        "●1",
      ], ["1", "1"]]
    ) {
      await window.type(" ");
      assertEquals(window.rows.slice(0, 2), [
        `1 ${first} 2 3 4`,
        `2 5 ${second} 7 8`,
      ]);
    }
    await window.type(KEYS.backspace.repeat(2));
    assertEquals(window.rows[1], "2 5 ○1 7 8");
    assertMatch(
      window.text,
      /› +○1 +‹[^]*Space mark.*Backspace undo.*Esc done/,
    );
  },
);

windowTest(
  "the arrows move over the tiles and stop at the edges, and a symbol goes back to typing",
  async (open) => {
    const window = await open(GAME);
    await window.type(
      `${MOVES}\t${left}${down} ${KEYS.up.repeat(3)}${right.repeat(5)} 90`,
    );
    assertEquals(window.rows.slice(0, 3), [
      "1 1 2 3 ✗4",
      "2 ✗5 6 7 8",
      "›3 9 0 _ _",
    ]);
    assertMatch(await window.type(`\t${escape}${KEYS.backspace}`), /Tab mark/);
    assertEquals(window.rows.slice(1, 3), ["2 ✗5 6 7 8", "›3 9 _ _ _"]);
    await window.type("\t\x1b[3~\r");
    assertEquals(window.rows.slice(0, 2), ["1 1 2 3 4", "2 5 6 7 8"]);
  },
);

windowTest(
  "Tab leads on to the grid, which stays only while it has something to say",
  async (open) => {
    const window = await open(GAME);
    assertNotMatch(await window.type(`${MOVES}\t   `), /1st/);
    assertMatch(await window.type("\t"), /›in\?.*✓[^]*once out, twice in/);
    assertNotMatch(await window.type("9 \t"), /1st/);
    assertMatch(window.text, /✗9[^]*Enter guess/);
    assertMatch(await window.type(`\t\t${KEYS.up}`), /›4th/);
    assertMatch(await window.type(`x`), /"x" is not one of 0-9/);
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
    assertMatch(
      text,
      /1 +✓1 +✓2 .* ✗[^]*Your marks clash. Move 1 would have two digits/,
    );
    assertNotMatch(text, /8 .*96 ✗/);
    assertNotMatch(await window.type("/undo\r"), /✓1 +✓2|clash/);
    await window.type("1650\r");
    assertObjectMatch(await box.json("stats"), { wins: 1, helped: 0 });
  },
);

appTest(
  "plain mode tells of a clash, and takes marks back one by one",
  async (box) => {
    const input =
      "1234|5678|/undo|/out 9|/out 9|/in 12567|/undo|/in 12|/out 567|/undo|/undo|/undo|/quit";
    const { out } = await box.run(GAME, input.split("|"));
    assertEquals(
      out.match(
        /^(In: [^.]*. Out: [^.]*|There is no mark|No marks|Your marks clash.*)/gm,
      )!.map((line) => line.replace(/ \(.*\)/, "")),
      [
        "There is no mark",
        "In: none. Out: 9",
        "In: none. Out: 9",
        "In: 1 2 5 6 7. Out: 9",
        "Your marks clash. The code would have five digits instead of four.",
        "In: none. Out: 9",
        "In: 1 2. Out: 9",
        "Your marks clash. Move 1 would have two digits of the code instead of one.",
        "In: 1 2. Out: 5 6 7 9",
        "Your marks clash. Move 1 would have two digits of the code instead of one. They also clash with move 2.",
        "In: 1 2. Out: 9",
        "Your marks clash. Move 1 would have two digits of the code instead of one.",
        "In: none. Out: 9",
        "No marks",
      ],
    );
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
      const row = lines.findIndex((line) => line.includes("›in?"));
      assertEquals(lines[row - 1].replaceAll(" ", ""), symbols);
      assertEquals(lines[row - 1][lines[row].indexOf("✗")], keys.at(-1));
    }
  },
);
