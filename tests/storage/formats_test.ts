import { assertEquals, assertThrows } from "@std/assert";
import { createGame } from "../../src/game/modes.ts";
import { Notes } from "../../src/game/notes.ts";
import { RULE_SETS } from "../../src/rules/rule_sets.ts";
import { Rules } from "../../src/rules/rules.ts";
import { loadBook } from "../../src/storage/books.ts";
import {
  listEntries,
  readCodeList,
  whySkipped,
} from "../../src/storage/code_list.ts";
import { warningsOf } from "../../src/storage/history.ts";
import type { StoredGame } from "../../src/storage/schemas.ts";
import { parseStored, toLog, toStored } from "../../src/storage/stored_game.ts";
import { parseTreeFile } from "../../src/storage/tree_file.ts";
import { range } from "../../src/support/lists.ts";
import { complete } from "../../src/support/steps.ts";
import { appTest } from "../support/app.ts";
import { bulls, mastermind } from "../support/rules.ts";
import { assertReads, assertSorts } from "../support/tables.ts";
import {
  assertDoesNotSay,
  assertSays,
  findAll,
  MESSAGES,
  says,
} from "../wording/messages.ts";

Deno.test("a list's entries are its cells, its words or its named column", () => {
  assertReads(
    (list) => [...listEntries(bulls, list, "secrets")].map(({ text }) => text),
    [
      ["1,2,3,4", ["1 2 3 4"]],
      ["12,,34", ["12 34"]],
      ["12,345", ["12", "345"]],
      ["1234,5678", ["1234", "5678"]],
      ["1234  567", ["1234", "567"]],
      ["123 456", ["123 456"]],
      ["1 2 3 4", ["1 2 3 4"]],
      ["Codes 2019", ["Codes 2019"]],
      ["Code,\n12,34", ["Code", "12 34"]],
      ["Title\nGuess,Secret\n1234,5678\n9012", ["5678"]],
      // A heading is not looked for so far down.
      ["1\n".repeat(10) + "n,code", [...Array(10).fill("1"), "n", "code"]],
    ],
  );
  assertSorts(
    (text) => says(whySkipped(bulls, text, "secrets"), MESSAGES.zeroWasLost),
    {
      yes: [
        "123",
      ],
      no: [
        "12",
        "112",
        "1 2 3",
        "123-",
      ],
    },
  );
});

Deno.test("a list with no code is refused, and a long one is read in steps", () => {
  const refusal = (list: string) =>
    assertThrows(() => complete(readCodeList(bulls, list, "f")), Error).message;
  assertSays(refusal(""), MESSAGES.emptyFile);
  assertSays(refusal("12"), "line 1", '"12"');
  assertEquals(
    [...readCodeList(bulls, "1234\nx\n".repeat(20_001), "f")].length,
    2,
  );
});

Deno.test("a tree file that can't be used says why", () => {
  const whyNot = (changes: object) => {
    const file = {
      version: 3,
      rules: bulls.spec,
      consistent: false,
      limit: null,
      tree: { guess: "0123", next: {} },
    };
    try {
      return `${
        parseTreeFile(JSON.stringify({ ...file, ...changes }), "f").limit
      }`;
    } catch (error) {
      return `${error}`;
    }
  };
  const deep = (depth: number): object => ({
    guess: "0123",
    next: depth > 1 ? { "0b0c": deep(depth - 1) } : {},
  });
  for (
    const [changes, expected] of [
      [{ tree: deep(99), limit: 99 }, /^99$/],
      [{ tree: deep(100) }, MESSAGES.treeTooDeep],
      [
        { tree: { guess: "0123", next: { "0b0c": 5 } } },
        MESSAGES.guessNumber(2),
      ],
      [{ consistent: "yes" }, MESSAGES.notATree],
      [{ version: 99 }, MESSAGES.newerVersion],
      [{ rules: RULE_SETS.hex }, "100,000"],
      [{ padding: " ".repeat(2 ** 24) }, "16 MiB"],
    ] as const
  ) assertSays(whyNot(changes), expected);
  const { message } = assertThrows(() => parseTreeFile("", "f"), Error);
  assertSays(message, MESSAGES.notATree);
});

const GAME = {
  id: "a",
  mode: "solo",
  rules: mastermind,
  seed: 1,
  consistent: false,
  secret: 0,
} as const;

Deno.test("every kind of mark is stored, and read back", () => {
  const notes = new Notes(mastermind, [
    { symbol: 0, present: false },
    { symbol: 1, present: true },
    { symbol: 2, place: 3, present: true },
    { symbol: 3, place: 1, present: false },
    { symbol: 4, times: 2, present: false },
  ]);
  const stored = toStored({ log: { ...GAME, notes } } as never, new Date(0));
  assertEquals(JSON.parse(JSON.stringify(stored.notes)), {
    in: "2",
    out: "1",
    held: "...3",
    marks: [{ symbol: "4", place: 2, present: false }, {
      symbol: "5",
      times: 2,
      present: false,
    }],
  });
  const { known } = toLog(stored).notes!;
  assertEquals([known.covers(notes.known), notes.known.covers(known)], [
    true,
    true,
  ]);
});

Deno.test("a record is newer, or damaged, by its version, its rules and its length", () => {
  const game = toStored(createGame(GAME), new Date(0));
  const kindOf = (changes: Partial<Record<keyof StoredGame, unknown>>) => {
    const read = parseStored(JSON.stringify({ ...game, ...changes }));
    return typeof read === "string" ? read : "sound";
  };
  const moves = (count: number) => Array(count).fill("1122:0b0c");
  assertEquals(
    [
      { playerMoves: moves(99) },
      { rules: { ...game.rules, length: 7 } },
      { computerMoves: moves(100) },
      { rules: { ...game.rules, length: 9 } },
      { version: 99 },
    ].map(kindOf),
    ["sound", "sound", "damaged", "damaged", "newer"],
  );
  assertEquals(parseStored("{"), "damaged");
});

Deno.test("a warning names the first few lines that were skipped", () => {
  const [few, many] = warningsOf(
    { damaged: [2, 5], newer: range(50) },
    "games",
    () => "f",
  );
  assertSays(few, MESSAGES.damaged, "games", "f");
  assertEquals(few.match(/\d+/g), ["2", "2", "5"]);
  assertSays(many, MESSAGES.newerVersion, 50, 0, 1, 2);
  assertDoesNotSay(many, 10, 49);
});

Deno.test("a shipped tree serves rules of its own form, under any symbols and rounds", async () => {
  const hasBook = async (changes: object, consistent = false) =>
    !!await loadBook(new Rules({ ...bulls.spec, ...changes }), consistent);
  assertEquals(
    await Promise.all([
      hasBook({ symbols: "abcdefghij", rounds: 3 }),
      hasBook({ freeGuesses: true }, true),
    ]),
    [true, true],
  );
  for (
    const changes of [
      { length: 3 },
      { symbols: "012345678" },
      { repeats: true },
      { scoring: "exact" },
      { freeGuesses: true },
    ]
  ) {
    assertEquals(await hasBook(changes), false, JSON.stringify(changes));
  }
});

appTest(
  "a game that can't be kept says so once, and offers no resuming",
  async (box) => {
    box.disk.replace = () => {
      throw new Error("full");
    };
    const { out, err } = await box.run("solo --secret 4281", "1234 5678 /quit");
    assertEquals(findAll(err, MESSAGES.cantBeKept).length, 1);
    assertDoesNotSay(out, MESSAGES.canResume);
  },
);
