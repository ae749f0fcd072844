import {
  assertEquals,
  assertNotMatch,
  assertObjectMatch,
  assertThrows,
} from "@std/assert";
import { formatCode, parseCode } from "../../src/rules/code.ts";
import { formatMove } from "../../src/rules/move.ts";
import { parseMove } from "../../src/rules/move_text.ts";
import { formatReply, parseReply } from "../../src/rules/reply.ts";
import { RULE_SETS } from "../../src/rules/rule_sets.ts";
import { Rules } from "../../src/rules/rules.ts";
import { parseSymbols } from "../../src/rules/symbols.ts";
import { listEntries, readCodeList } from "../../src/storage/code_list.ts";
import { readText } from "../../src/storage/user_files.ts";
import { InputError } from "../../src/support/errors.ts";
import { complete } from "../../src/support/steps.ts";
import { appTest } from "../support/app.ts";
import {
  bulls,
  custom,
  hex,
  letters,
  mastermind,
  superMastermind,
} from "../support/rules.ts";
import {
  assertFails,
  assertSays,
  MESSAGES,
  type Part,
} from "../wording/messages.ts";

const three = new Rules({ ...RULE_SETS.bulls, length: 3 });

Deno.test("replies are read as people write them", () => {
  for (
    const [rules, reply, texts] of [
      [
        bulls,
        "1b2c",
        [
          "1-2",
          "1/2",
          "(1, 2)",
          "[1,2]",
          "1 bull and 2 cows.",
          "1 black peg, 2 white pegs",
          "1 red 2 white",
          "bulls: 1, cows: 2",
        ],
      ],
      [
        bulls,
        "1b2c",
        [
          "1S2B",
          "1 strike 2 balls",
          "1H2B",
          "1 hit 2 blows",
          "2B1S",
          "BWW",
          "wbw",
          "RWW",
          "●○○·",
          "１Ａ２Ｂ",
        ],
      ],
      [bulls, "0b0c", [
        "none",
        "nothing",
        "····",
      ]],
      [bulls, "0b2c", [
        "no bulls and 2 cows",
        "WW",
      ]],
      [letters, "<<=>", ["＜＜＝＞"]],
      [custom(4, 6, { scoring: "exact" }), "2", [
        "2",
        "2 right places",
        "●●··",
        "２",
      ]],
    ] as const
  ) {
    for (const text of texts) {
      assertEquals(formatReply(rules, parseReply(rules, text)), reply, text);
    }
  }
  for (const text of ["2B", "BB"]) {
    const { message } = assertThrows(() => parseReply(bulls, text), InputError);
    assertSays(message, MESSAGES.ambiguous);
  }
  assertThrows(() => parseReply(bulls, "-1 2"), InputError);
});

Deno.test("codes and moves are read as people write them", () => {
  for (const text of ["１２３４", "[1, 2, 3, 4]", "1-2-3-4"]) {
    assertEquals(formatCode(bulls, parseCode(bulls, text)), "1234");
  }
  for (const text of ["RRGB", "red red green blue", "Red,Red,Green,Blue"]) {
    assertEquals(formatCode(mastermind, parseCode(mastermind, text)), "1123");
  }
  assertEquals(
    formatCode(superMastermind, parseCode(superMastermind, "K B black W o")),
    "83875",
  );
  for (
    const text of [
      "123 1 2",
      "123 1A2B",
      "123=1b2c",
      "123 -> 1b2c",
      "１２３：１２",
      "1 2 3 1 2",
    ]
  ) {
    assertEquals(formatMove(three, parseMove(three, text)), "123:1b2c", text);
  }
  for (const text of ["AAAB =>>>", "AAAB==>>>", "AAAB => =>>>"]) {
    assertEquals(formatMove(letters, parseMove(letters, text)), "AAAB:=>>>");
  }
});

Deno.test("symbols may be given as ranges", () => {
  assertEquals(["1-9", "0-9a-f", "A-C, x"].map(parseSymbols), [
    "123456789",
    "0123456789abcdef",
    "ABCx",
  ]);
  for (const text of ["9-1", "0-f", "A-z"]) {
    assertThrows(() => parseSymbols(text), InputError, text);
  }
});

appTest("a refusal names the move at fault and the way out", async (box) => {
  const cases: [args: string, ...Part[]][] = [
    ["682:1b0c", MESSAGES.guessNumber(1), "--length 3"],
    ["682 1 0", MESSAGES.guessNumber(1), "--length 3"],
    ["1123:1b1c", "--repeats", "--free-guesses"],
    [
      "--length 3 123:1,2 132:2,1",
      MESSAGES.guessNumber(2),
      MESSAGES.impossible,
    ],
    [
      "--no-leading-zero 1234:0b1c 0345:1b0c",
      MESSAGES.guessNumber(2),
      "--free-guesses",
    ],
    ["--rules mastermind RRGT:0", '"RRGT"', "1-6"],
    ["--colors pink,purple,red PPRR:0", "pink", "purple"],
  ];
  for (const [args, ...parts] of cases) {
    assertFails(await box.run(`solve ${args}`), 2, ...parts);
  }
});

appTest("a move that is not quoted is still one move", async (box) => {
  assertEquals(
    await box.json("solve 1234 1 2 1345 0 2"),
    await box.json("solve 1234:1b2c 1345:0b2c"),
  );
});

appTest(
  "advice names the colours of a set, and JSON its symbols",
  async (box) => {
    const args = "solve --colors red,white,teal --length 2 RW:WW";
    assertSays((await box.run(args)).out, "21 = white red");
    assertObjectMatch(await box.json(args), { candidates: ["21"] });
    await box.run("solo --colors red,white,teal --secret TTTT", "TTTT");
    assertNotMatch(box.read("home/history.jsonl"), /teal/);
  },
);

Deno.test("a list reads the same however it was saved", () => {
  for (
    const [text, codes, skipped = 0, rules = bulls] of [
      ["0123\n4567\n", "0123 4567"],
      ["\ufeffMy guesses\r\n\r\n 0123 \r\n4567", "0123 4567", 1],
      ["Codes 2019\r0123\r4567\r", "0123 4567", 1],
      ['"0123";;\n;;\n"4567";;\n', "0123 4567"],
      ["0 1 2 3\n4,5,6,7\n", "0123 4567"],
      ["0123, 4567\n0123\t4567\n0123 4567", "0123 4567 0123 4567 0123 4567"],
      ["1234,5678,1123", "1234 5678", 1],
      ['code,note\n1234,easy\n5678,"hard, very"', "1234 5678"],
      ["id,code\n1,234\n2,567\n3,4281", "4281", 2],
      ["Saved,2019\ncode,year\n1234,2019", "1234"],
      ["1. 1234\n2) 5678\n9012 # last", "1234 5678 9012"],
      ["1,2,3,4", "1234"],
      ["0x12ab34\n#12ab35", "12ab34 12ab35", 0, hex],
      ['="0567"', "0567"],
      ['id,code\n1,="0567"', "0567"],
      ["red,red,green,blue\nRRGB", "1123 1123", 0, mastermind],
    ] as const
  ) {
    const entries = [...listEntries(rules, text, "secrets")];
    const valid = entries.flatMap(({ code }) =>
      code === undefined ? [] : formatCode(rules, code)
    );
    assertEquals([valid.join(" "), entries.length - valid.length], [
      codes,
      skipped,
    ], text);
  }
  assertSays(
    complete(readCodeList(bulls, "id,code\n1,234\n3,4281", "x")).summary!,
    MESSAGES.zeroWasLost,
  );
});

Deno.test("UTF-16 with a byte order mark reads as UTF-8 does", async () => {
  const units = Array.from(
    "\ufeff1234\r\n",
    (character) => character.charCodeAt(0),
  );
  for (
    const bytes of [
      units.flatMap((u) => [u & 255, u >> 8]),
      units.flatMap((u) => [u >> 8, u & 255]),
    ]
  ) {
    assertEquals(
      await readText(new Blob([new Uint8Array(bytes)]).stream()),
      "1234\r\n",
    );
  }
});

appTest(
  "a file of moves gives the same advice however it was saved",
  async (box) => {
    const expected = await box.json("solve 1234:1b2c 0345:0b2c");
    for (
      const text of [
        "1234:1b2c\n0345:0b2c",
        "My game, 2026\r\n\r\n1. 1234 1A2B\r\n2. 0345 -> 0 2 # unlucky",
        "1234,1,2\n0345,0,2\n,,",
        "```csv\nguess,bulls,cows\n1234,1.0,2.0\n0345,0.0,2.0\n```",
        "round;guess;cows;bulls\n1;1234;2;1\n2;0345;2;0",
        'guess,reply,note\n1234,"1,2",first\n="0345",2 cows,',
      ]
    ) {
      box.write("m.txt", text);
      assertEquals(await box.json("solve --moves m.txt"), expected, text);
      assertEquals(
        JSON.parse((await box.run("solve --moves - --json", [text])).out),
        expected,
      );
    }
    for (
      const [text, ...parts] of [
        ["1234 1 2\n345 0 2", "line 2", MESSAGES.hasDigits(3)],
        ["123 1 2\n1234 1 2", "line 1"],
        ["RRGT 1 2\n1234 1 2", "line 1"],
        ["1234 1 2\nso far", "line 2"],
        ["guess,bulls,cows\n1234,,0", "line 2", MESSAGES.emptyCell],
        ["", MESSAGES.noMoves],
      ] as const
    ) {
      box.write("m.txt", text);
      assertSays((await box.run("solve --moves m.txt")).err, ...parts);
    }
  },
);

appTest(
  "solve and review read what --save wrote, with its rules",
  async (box) => {
    for (
      const [flags, secret, guess] of [["", "4281", "1234"], [
        "--rules letters",
        "ACBD",
        "AACA",
      ], [
        "--scoring exact --no-leading-zero --free-guesses --rounds 9",
        "4281",
        "0000",
      ]]
    ) {
      await box.run(
        `duel ${flags} --ai easy --seed 1 --secret ${secret} --save g.txt`,
        `${secret} ${guess} /giveup`,
      );
      assertEquals(
        await box.json("review --moves g.txt"),
        await box.json(`review ${flags} --secret ${secret} ${guess}`),
      );
      assertEquals(
        (await box.json("solve --moves g.txt")).remaining,
        (await box.json("review")).moves[0].after,
      );
    }
    box.write("m.txt", "1234:1b2c");
    assertFails(await box.run("review --moves m.txt"), 2, 216, "--secret");
    assertFails(
      await box.run("review --moves m.txt --secret 5678"),
      2,
      MESSAGES.guessNumber(1),
      "0b0c",
    );
  },
);
