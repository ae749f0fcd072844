import { assertEquals, assertNotEquals, assertThrows } from "@std/assert";
import {
  allReplies,
  formatReply,
  parseReply,
  replyCounts,
  replyInWords,
  replySentence,
} from "../../src/rules/reply.ts";
import { RULE_SETS } from "../../src/rules/rule_sets.ts";
import { Rules } from "../../src/rules/rules.ts";
import { InputError, unlessRefused } from "../../src/support/errors.ts";
import { range } from "../../src/support/lists.ts";
import { appTest } from "../support/app.ts";
import { anyRules, bulls, forAll } from "../support/rules.ts";
import { assertReads } from "../support/tables.ts";
import {
  assertSays,
  MESSAGES,
  type Part,
  repliesIn,
  says,
} from "../wording/messages.ts";

const three = new Rules({ ...RULE_SETS.bulls, length: 3 });
const read = (rules: Rules, text: string) =>
  unlessRefused(() => formatReply(rules, parseReply(rules, text)));

Deno.test("replies in words are read", () => {
  for (
    const [reply, ...texts] of [
      [
        "0b0c",
        "no digit is right",
        "All are wrong.",
        "out",
        "bagels",
        "아웃",
        "Nothing is correct",
      ],
      [
        "1b0c",
        "one digit is right and in the right place",
        "1 number correct, correctly placed",
        "+1",
      ],
      [
        "0b3c",
        "three digits are right but misplaced",
        "Three are correct, none in the right spot",
        "all three are right but not in their places",
      ],
      [
        "1b1c",
        "2 numbers are correct, one of them in the right position",
        "two right digits: one in place, one in the wrong place",
        "one is well-placed and another is misplaced",
      ],
      [
        "1b2c",
        "one bull two cows",
        "1 Bull, 2 Cows!",
        "pico pico fermi",
        "+1 -2",
        "1스트라이크 2볼",
      ],
    ]
  ) for (const text of texts) assertEquals(read(three, text), reply, text);
});

Deno.test("a sentence is read where exactly one reply meets it", () => {
  for (
    const [reply, ...texts] of [
      [
        "1b3c",
        "one digit is in its place, and the other digits are misplaced",
        "all are right, but only one is in the right place",
        "one in place and the rest are correct",
      ],
      [
        "1b2c",
        "two are correct, and another is correct and in the right place",
        "Cows: 2, Bulls: 1",
        "You got 1 bull and 2 cows",
        "one red and two white keys",
        "1 correct, 2 misplaced",
        "three are right: one in place, the others are not",
        "three of the four are right, one of the three in place",
        "one in place, one misplaced and another misplaced",
        "Right digits: 3. In the right place: 1. In the wrong place: 2",
        "one in the right place, three correct in total",
        "Grade: 1 bull(s) and 2 cow(s).",
        "B:1 C:2",
        "1 2 1",
      ],
      [
        "1b0c",
        "has one correct digit, and it's in its place",
        "one is in place and the rest are wrong",
        "one is right and in place; no other digit is right",
      ],
      [
        "0b1c",
        "one digit is part of the code, but isn't in the right place",
        "three are wrong, and none is in place",
      ],
      [
        "1b1c",
        "two are right, but one is misplaced",
        "two are right, one of them is not in the right place",
        "two digits are correct, one is in the right place",
        "one correct, one misplaced, two wrong",
        "one is correct and the other is misplaced",
      ],
      ["0b2c", "two are right but in the wrong order"],
      ["2b2c", "two are correct and the rest are misplaced"],
      ["3b0c", "one is wrong and the rest are in place"],
      ["0b0c", "not one digit is in the code", "no matches"],
    ]
  ) for (const text of texts) assertEquals(read(bulls, text), reply, text);
});

Deno.test("any other sentence is refused, with the replies that it could mean or the part at fault", () => {
  const refusal = (text: string) =>
    assertThrows(() => parseReply(bulls, text), InputError).message.replace(
      `"${text}"`,
      "",
    );

  assertReads((text) => repliesIn(refusal(text)), [
    ["two digits are correct", ["0b2c", "1b1c", "2b0c"]],
    ["2 right colour, 1 right colour and right place", ["1b1c", "1b2c"]],
    ["2 right colour, 1 right place", ["1b1c", "1b2c"]],
    ["Correct: 2, in place: 1", ["1b1c", "1b2c"]],
    ["one in place, two correct", ["1b1c", "1b2c"]],
    ["all four are correct, but in the wrong order", ["0b4c", "1b3c", "2b2c"]],
    ["2 correct, 1 misplaced", ["1b1c", "2b1c"]],
    ["none is in the right place", ["0b0c", "0b1c", "0b2c", "0b3c", "0b4c"]],
  ]);

  const cases: [text: string, ...Part[]][] = [
    ["digit 2 is correct and in the right place", MESSAGES.namesWhichDigit],
    ["2 is correct and in the right place", MESSAGES.namesWhichDigit],
    ["two are not in the right place", MESSAGES.totalMissing],
    ["at least one is right", '"at least"'],
    ["the first digit is right", '"first digit"'],
    ["one is right or misplaced", '"or misplaced"'],
    ["one of the three is right and in place", '"of the three"'],
    ["one is right, two of them in place", MESSAGES.countsDontAddUp],
    ["one is well placed and misplaced", "placed", "misplaced"],
    ["one is in place, one is in place", MESSAGES.countedTwice],
    ["1-2 digits are right and in place", '"1-2 digits"'],
    ["one is in place, one is wrong", MESSAGES.countsDontAddUp],
    ["one is in place, or not", '"or not"'],
    ["one is misplaced and one is not", '"not"'],
    ["three in place and one misplaced", MESSAGES.impossible],
    ["1 2 2", MESSAGES.threeCounts],
    ["🟩🟨⬜⬜", MESSAGES.markForEachPlace],
    ["GYXX", MESSAGES.markForEachPlace],
  ];
  for (const [text, ...parts] of cases) assertSays(refusal(text), ...parts);
});

/** A reply in each way that people put it, written without the program's help. */
function wordings(rules: Rules, reply: number) {
  const own = [replySentence(rules, reply), replyInWords(rules, reply)];
  if (rules.spec.scoring !== "bulls") return own;
  const [b, c] = replyCounts(rules, reply);
  const [bulls, cows, all] = [b, c, b + c].map((count) =>
    "zero one two three four five six seven eight".split(" ")[count]
  );
  return [
    ...own,
    `${bulls} bulls, ${cows} cows`,
    `+${b} -${c}`,
    `${b}스트라이크 ${c}볼`,
    "fermi ".repeat(b) + "Pico ".repeat(c) || "Bagels",
    `${all} numbers are correct, ${bulls} of them in the right position`,
    `${b + c} right digits: ${b} in place, ${c} in the wrong place`,
    `${bulls} correct and well placed; ${cows} correct but wrongly placed.`,
    `${all} are right, ${cows} of which misplaced`,
  ];
}

Deno.test("every reply is read back from each wording, and never from its negation", () => {
  forAll(anyRules(1e6), 40, (rules) => {
    for (const reply of allReplies(rules)) {
      for (const text of wordings(rules, reply)) {
        assertEquals(read(rules, text), formatReply(rules, reply), text);
        const words = text.trim().split(" ");
        for (
          const negation of ["not", "never", "isn't", "at least", "at most"]
        ) {
          for (const at of range(words.length + 1)) {
            const changed = words.toSpliced(at, 0, negation).join(" ");
            // What is true of one half may be denied of the other.
            const [b, c] = replyCounts(rules, reply);
            const isHalf = b === c || 2 * (b + c) === rules.length;
            if (isHalf && /^(not|isn't)$/.test(negation)) continue;
            assertNotEquals(
              read(rules, changed),
              formatReply(rules, reply),
              changed,
            );
          }
        }
      }
    }
  });
});

Deno.test('"all" means all that the sentence has called right', () => {
  const reply = parseReply(
    bulls,
    "two digits are right, all in the wrong place",
  );
  assertEquals(formatReply(bulls, reply), "0b2c");
});

appTest(
  "with --total-first, the second of two bare counts is part of the first",
  async (box) => {
    const left = async (...args: string[]) =>
      JSON.parse((await box.run(["solve", "--json", ...args])).out);
    const usual = await left("1209:1b1c");
    assertEquals(await left("--total-first", "1209 2:1"), usual);
    assertEquals(await left("--total-first", "1209:1b1c"), usual);
    assertEquals(
      (await left("--total-first", "127 2 0", "345 1 1", "571 3 0")).candidates,
      ["715"],
    );

    box.write("m.txt", "1234 3 1\n4281 4 4");
    const { moves } = await box.json("review --total-first --moves m.txt");
    assertEquals(moves[0].reply, "1b2c");

    const { out } = await box.run("reverse --total-first --seed 1", [
      "2 1",
      "/quit",
    ]);
    assertEquals(
      out,
      (await box.run("reverse --total-first --seed 1", ["1b1c", "/quit"])).out,
    );
    // The prompt says which way round the counts go.
    const promptOf = (text: string) =>
      text.split("\n").find((line) => says(line, MESSAGES.replyPrompt));
    const usualGame = await box.run("reverse --seed 1", "/quit");
    assertNotEquals(promptOf(out), promptOf(usualGame.out));
  },
);

Deno.test("chatter and other names for the code change no count", () => {
  for (
    const [text, reply] of [
      ["Okay, so two of my digits are already in position ✅", "2b0c"],
      ["Nice try! One is part of the password, but not in that slot", "0b1c"],
      ["A pair of digits appear in the code and both belong elsewhere", "0b2c"],
      ["Two are correct, and neither one is in place", "0b2c"],
      ["One is absent and the other three are all misplaced", "0b3c"],
      ["Of the three right pieces, one is in place", "1b2c"],
      ["One is in place, and nothing else", "1b0c"],
      ["Not bad, two cows but not a bull", "0b2c"],
      ["Your score for that guess: bulls = 1, cows = 2", "1b2c"],
      ["4 right items in the right place - you win", "4b0c"],
      ["Every one is wrong", "0b0c"],
      ["How many bulls and cows? 2 1", "2b1c"],
      ["one right digit, right place ❌", undefined],
      ["one is in place and two are close", undefined],
    ]
  ) assertEquals(read(bulls, text!), reply, text);
});
