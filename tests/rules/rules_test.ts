import { assert, assertEquals, assertThrows } from "@std/assert";
import { formatCode, parseCode } from "../../src/rules/code.ts";
import { describeCodes, rulesTitle } from "../../src/rules/describe.ts";
import { formatMove, moveAgainst, score } from "../../src/rules/move.ts";
import { parseMove } from "../../src/rules/move_text.ts";
import {
  allReplies,
  describeReply,
  formatReply,
  parseReply,
} from "../../src/rules/reply.ts";
import type { Rules } from "../../src/rules/rules.ts";
import { InputError } from "../../src/support/errors.ts";
import { numberedLines } from "../../src/support/lines.ts";
import { Random } from "../../src/support/random.ts";
import { quoted } from "../../src/support/words.ts";
import {
  anyPosition,
  bulls,
  custom,
  forAll,
  hex,
  letters,
  mastermind,
  naiveReply,
} from "../support/rules.ts";
import { assertSays, MESSAGES, type Part } from "../wording/messages.ts";

Deno.test("the rule sets have their known numbers of codes", () => {
  assertEquals(
    [bulls, hex, letters, mastermind].map((rules) => rules.secrets.count),
    [5040, 5765760, 256, 1296],
  );
});

Deno.test("guesses earn their known replies", () => {
  for (
    const [rules, secret, guess, reply] of [
      [bulls, "4281", "1234", "1b2c"],
      [bulls, "4281", "1345", "0b2c"],
      [bulls, "4281", "4271", "3b0c"],
      [bulls, "0395", "0359", "2b2c"],
      [mastermind, "1234", "1122", "1b1c"],
      [letters, "ACBD", "AACA", "<<=>"],
      [letters, "AAAA", "CCAC", "=>>>"],
    ] as const
  ) {
    const earned = score(
      rules,
      parseCode(rules, guess),
      parseCode(rules, secret),
    );
    assertEquals(formatReply(rules, earned), reply);
  }
});

Deno.test("scoring agrees with a naive reference on random rules", () => {
  forAll(anyPosition(60e6, 0), 2000, ({ rules, guess, secret }) => {
    const reply = score(rules, guess, secret);
    assertEquals(
      formatReply(rules, reply),
      naiveReply(rules, formatCode(rules, guess), formatCode(rules, secret)),
    );
    assert(allReplies(rules).includes(reply));
  });
});

Deno.test("codes, replies and moves read back as they were written", () => {
  forAll(anyPosition(60e6, 0), 500, ({ rules, guess, secret }) => {
    const move = moveAgainst(rules, guess, secret);
    assertEquals(parseMove(rules, formatMove(rules, move)), move);
    assertEquals(
      parseReply(rules, describeReply(rules, move.reply)),
      move.reply,
    );
  });
});

Deno.test("a code may be typed in any case, with spaces or commas", () => {
  for (const text of ["0A1B2C", " 0 a 1 b 2 c ", "0,a,1, b,2,c"]) {
    assertEquals(formatCode(hex, parseCode(hex, text)), "0a1b2c");
  }
  assertEquals(formatCode(letters, parseCode(letters, "abca")), "ABCA");
});

function refusalBy(attempt: () => unknown) {
  return assertThrows(attempt, InputError).message;
}

Deno.test("an invalid code is refused with its reason", () => {
  const cases: [text: string, ...Part[]][] = [
    ["123", MESSAGES.hasDigits(3), 4],
    ["12345", MESSAGES.hasDigits(5)],
    ["12a4", '"a"', "0-9"],
    ["1231", MESSAGES.repeats(1)],
    ["-123", '"-"'],
  ];
  for (const [text, ...parts] of cases) {
    assertSays(refusalBy(() => parseCode(bulls, text)), ...parts);
  }
});

Deno.test("a reply may be typed in any of its usual spellings", () => {
  for (
    const [rules, reply, texts] of [
      [bulls, "1b2c", ["1B2C", "1 2", "1,2", "12", "1A2B", "1b2w", "2c 1b"]],
      [bulls, "1b2c", ["1 bull and 2 cows", "1 bull, 2 cows"]],
      [bulls, "0b2c", ["2 cows", "2c"]],
      [bulls, "4b0c", ["4 bulls", "4A"]],
      [bulls, "0b0c", ["0", "00"]],
      [letters, "=>>>", [">>>=", ">=>>", "> > = >", "GGEG"]],
    ] as const
  ) {
    for (const text of texts) {
      assertEquals(formatReply(rules, parseReply(rules, text)), reply, text);
    }
  }
});

Deno.test("an ambiguous or impossible reply is refused with its reason", () => {
  const cases: [Rules, string, ...Part[]][] = [
    [bulls, "2B", MESSAGES.ambiguous],
    [bulls, "3b1c", MESSAGES.impossible],
    [bulls, "3 2", MESSAGES.impossible, 4],
    [bulls, "2", MESSAGES.notAReply],
    [custom(4, 5, { repeats: false }), "1b1c", MESSAGES.impossible, 3],
    [letters, "<<=", 4],
    [letters, "1b2c", 4],
  ];
  for (const [rules, text, ...parts] of cases) {
    assertSays(refusalBy(() => parseReply(rules, text)), ...parts);
  }
});

Deno.test("rules past a limit, or impossible, are refused", () => {
  const cases: [() => Rules, ...Part[]][] = [
    [() => custom(0, 6), 1, 8],
    [() => custom(9, 2), 1, 8],
    [() => custom(1, 1), 2, 36],
    [() => custom(5, 36), "60,466,176"],
    [() => custom(5, 4, { repeats: false }), 5, 4],
    [() => custom(4, 6, { rounds: 100 }), 1, 99],
    [() => custom(2, 2, { symbols: "abA" }), "twice"],
    [() => custom(2, 2, { symbols: "aé" }), "ASCII"],
  ];
  for (const [make, ...parts] of cases) assertSays(refusalBy(make), ...parts);
});

Deno.test("the last code of the widest rules fills all 32 bits", () => {
  const rules = custom(8, 13, { repeats: false });
  assertEquals(rules.secrets.at(rules.secrets.count - 1), 0xcba98765);
});

Deno.test("rules describe themselves", () => {
  assertSays(describeCodes(hex.spec), 6, "0-9a-f");
  assertSays(describeCodes(letters.spec), 4, "A-D");
  assertEquals(rulesTitle(mastermind.spec), "Mastermind");
  assertSays(rulesTitle(custom(5, 8).spec), 5, "0-7", 10);
});

Deno.test("a seed always gives the same numbers", () => {
  const random = new Random(1, "secret");
  assertEquals([1, 2, 3].map(() => random.below(5040)), [150, 4685, 471]);
});

Deno.test("quoted text has no control characters and a bounded length", () => {
  assertEquals(quoted("a\x1b[2J\x9b\u202e"), '"a\\u{1b}[2J\\u{9b}\\u{202e}"');
  assertEquals(quoted("x".repeat(1000)).length, 45);
});

Deno.test("lines keep their numbers under any line ending", () => {
  assertEquals([...numberedLines("a\r\n\r\n b \rc\n")], [
    [1, "a"],
    [3, "b"],
    [4, "c"],
  ]);
});
