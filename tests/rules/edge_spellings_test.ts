// The edges of each way to write a reply, a code and a move: what is read, and what is refused.
import { assertThrows } from "@std/assert";
import { formatCode, parseCode } from "../../src/rules/code.ts";
import { parseColors } from "../../src/rules/colors.ts";
import { formatMove } from "../../src/rules/move.ts";
import { parseMove } from "../../src/rules/move_text.ts";
import { formatReply, parseReply } from "../../src/rules/reply.ts";
import { Rules } from "../../src/rules/rules.ts";
import { parseSymbols, symbolRanges } from "../../src/rules/symbols.ts";
import { InputError, unlessRefused } from "../../src/support/errors.ts";
import {
  bulls,
  custom,
  hex,
  letters,
  mastermind,
  superMastermind,
} from "../support/rules.ts";
import { assertReads } from "../support/tables.ts";
import { assertSays, MESSAGES, type Part } from "../wording/messages.ts";

const REFUSED = Symbol("refused");

function orRefused<T>(read: (text: string) => T) {
  return (text: string) => unlessRefused(() => read(text)) ?? REFUSED;
}

const reply = (rules: Rules) =>
  orRefused((text) => formatReply(rules, parseReply(rules, text)));
const code = (rules: Rules) =>
  orRefused((text) => formatCode(rules, parseCode(rules, text)));
const move = (rules: Rules) =>
  orRefused((text) => formatMove(rules, parseMove(rules, text)));

/** Checks what the refusal of each text says, apart from quoting that text. */
function assertRefusals(
  read: (text: string) => unknown,
  cases: [text: string, ...Part[]][],
) {
  for (const [text, ...parts] of cases) {
    const { message } = assertThrows(() => read(text), InputError);
    assertSays(message.replace(`"${text}"`, ""), ...parts);
  }
}

Deno.test("a short reply is read with or without spaces, and with nothing stray around it", () => {
  const forms = [
    "1 a 2 b",
    "2 b 1 s",
    "h 1 b 2",
    "1 r 2 w",
    "2 c 1 b",
    "b 1 c 2",
    "c 2 b 1",
  ];
  for (const form of forms) {
    assertReads(reply(bulls), [
      [form, "1b2c"],
      [form.replaceAll(" ", ""), "1b2c"],
      [`q${form}`, REFUSED],
      [`${form}q`, REFUSED],
    ]);
  }
  assertReads(reply(bulls), [
    ["0", "0b0c"],
    ["0b", "0b0c"],
    ["0 b", "0b0c"],
    ["Bagel", "0b0c"],
    ["bagels", "0b0c"],
    ["no bulls or cows", "0b0c"],
    ["no bulls nor cows", "0b0c"],
    ["without", REFUSED],
    ["outer", REFUSED],
    ["12", "1b2c"],
    ["1 2 1", "1b2c"],
    ["1 2 0", REFUSED],
    ["112", REFUSED],
    ["1", REFUSED],
    ["+1 -2", "1b2c"],
    ["+1,  -2", "1b2c"],
    ["+1-2", "1b2c"],
    ["+2", "2b0c"],
    ["-2", "0b2c"],
    ["q+1", REFUSED],
    ["+1q", REFUSED],
    ["1 bull(s) & 2 cow(s).", "1b2c"],
    ["b=1 / c = 2", "1b2c"],
    ["1 - 2", "1b2c"],
    ["1=2", REFUSED],
    ["1 black peg, 2 white pegs!!", "1b2c"],
    ["1b2c!", "1b2c"],
    ["1 2!", REFUSED],
    ["1.2", REFUSED],
    ["1b!2c", REFUSED],
    ["fermi pico pico", "1b2c"],
    ["q fermi", REFUSED],
    ["fermi q", REFUSED],
    ["●○○·", "1b2c"],
    ["kww", "1b2c"],
    ["····", "0b0c"],
    ["qbw", REFUSED],
    ["bwq", REFUSED],
  ]);
  const totalFirst = new Rules(bulls.spec, undefined, true);
  assertReads(reply(totalFirst), [
    ["3 1", "1b2c"],
    ["2 2", "2b0c"],
    ["1 2", REFUSED],
    ["3 1 1", "1b2c"],
    ["3 1 0", REFUSED],
    ["1b2c", "1b2c"],
  ]);
});

Deno.test("a reply that is refused is told why", () => {
  assertRefusals((text) => parseReply(bulls, text), [
    ["2b", MESSAGES.ambiguous, "2b0c", "0b2c"],
    ["BBB", MESSAGES.ambiguous, "3b0c", "0b3c"],
    ["🟩🟨⬜️⬛", MESSAGES.markForEachPlace],
    ["xgy_", MESSAGES.markForEachPlace],
    ["xxgx", MESSAGES.markForEachPlace],
    ["xxxx", MESSAGES.replyNotUnderstood],
    ["gy", MESSAGES.replyNotUnderstood],
    ["qgyx", MESSAGES.replyNotUnderstood],
    ["gyxq", MESSAGES.replyNotUnderstood],
    ["q🟩", MESSAGES.replyNotUnderstood],
    ["🟩q", MESSAGES.replyNotUnderstood],
    ["q2b", MESSAGES.replyNotUnderstood],
    ["digit 2 is right", MESSAGES.namesWhichDigit],
    ["one is right and maybe so too", '"maybe so"'],
    ["one is right and not", '"not"'],
    ["one is right and two", MESSAGES.countOfNothing],
    ["one is right and wrong", "right", "wrong"],
    ["one is too low", "low"],
    ["one bull, two bulls", MESSAGES.countedTwice],
    ["one is not in place", MESSAGES.totalMissing],
    ["three bulls and two cows", MESSAGES.countsDontAddUp],
    [
      "three in place and one misplaced",
      "3 bulls and 1 cow",
      MESSAGES.impossible,
    ],
    ["one is right", "0b1c", "1b0c"],
    ["all are in the wrong order", "0b4c", "1b3c", "2b2c"],
  ]);
});

Deno.test("the clauses of a sentence relate as they do in speech", () => {
  assertReads(reply(bulls), [
    ["two are right, one in place", "1b1c"],
    ["two are right and also one is in place", REFUSED],
    ["two are right, another is in place", "1b2c"],
    ["one is in place and two more are right", "1b2c"],
    ["three are right but one is misplaced", "2b1c"],
    ["three right, one in place and also two misplaced", "1b2c"],
    ["one is in place, two are right in total", "1b1c"],
    ["two are right and one is in the right place", "1b1c"],
    ["right: 2, in place: 1", REFUSED],
    ["2 right colours, 1 in place", REFUSED],
    ["one is in place, two are right", REFUSED],
    ["one is in place and no other is right", "1b0c"],
    ["one is in place, nothing else.", "1b0c"],
    ["two are right, both misplaced", "0b2c"],
    ["two are right, all in place", "2b0c"],
    ["all are misplaced", "0b4c"],
    ["one is in place and the rest are wrong", "1b0c"],
    ["one is in place and the rest are misplaced", "1b3c"],
    ["three are right, one in place, the rest misplaced", "1b2c"],
    ["one in place, the other three are all misplaced", "1b3c"],
    ["two are right, one is in place and one is not", "1b1c"],
    ["one is right but it isn't in place", "0b1c"],
    ["one’s in place", "1b0c"],
    ["not a single digit is right", "0b0c"],
    ["one bull and not a cow", "1b0c"],
    ["none is in place", REFUSED],
    ["a pair of cows", "0b2c"],
    ["of the two right digits one is in place", "1b1c"],
    ["two of the four are misplaced", "0b2c"],
    ["two of the three are misplaced", REFUSED],
    ["three are right, one of the three is in place", "1b2c"],
    ["one cow and another cow", "0b2c"],
    ["two wrong, two misplaced", "0b2c"],
    ["in place: 1; misplaced = 2!", "1b2c"],
    ["in place:1 misplaced:2", "1b2c"],
    ["one is  well-placed 🎉", "1b0c"],
    ["1-2 are misplaced", REFUSED],
    ["the 1 is misplaced", REFUSED],
    ["1 is misplaced", "0b1c"],
    ["2 digit(s) misplaced", "0b2c"],
  ]);
});

Deno.test("order and exact scoring read their own replies", () => {
  assertReads(reply(letters), [
    ["(<, =,  >, <)", "<<=>"],
    ["LEGG", "<=>>"],
    ["<<=", REFUSED],
    ["<<=x", REFUSED],
    ["two too low, two in place", "<<=="],
    ["four too high", ">>>>"],
    ["one right, three too high", "=>>>"],
    ["two right, two in place", REFUSED],
    ["two too low", REFUSED],
  ]);
  assertReads(reply(custom(4, 10, { scoring: "exact" })), [
    ["2", "2"],
    ["(2 correct).", "2"],
    ["2b", "2"],
    ["1 bull", "1"],
    ["2 bulls", "2"],
    ["1black", "1"],
    ["2blacks", "2"],
    ["2right", "2"],
    ["1right place", "1"],
    ["2right places", "2"],
    ["none", "0"],
    ["nothing", "0"],
    ["●●··", "2"],
    ["two are right", "2"],
    ["two are in place", "2"],
    ["two right, one in place", REFUSED],
    ["the rest are right", REFUSED],
    ["q2", REFUSED],
    ["2q", REFUSED],
    ["q●", REFUSED],
    ["●q", REFUSED],
    ["(none", REFUSED],
    ["none)", REFUSED],
    ["2 cows", REFUSED],
  ]);
});

Deno.test("a code may be wrapped and spaced, but has nothing else in it", () => {
  assertReads(code(bulls), [
    ['="0567"', "0567"],
    ["['1', '2','3' '4']", "1234"],
    ["(1)(2)(3)(4)", "1234"],
    ["{1,  2、3-4}", "1234"],
    ["'1234'", "1234"],
    ["-1234", REFUSED],
    ["1234-", REFUSED],
    ["12 -34", REFUSED],
    ["12- 34", REFUSED],
    ["12(34", REFUSED],
    ["12)34", REFUSED],
    ["=1234", REFUSED],
    ["#1234", REFUSED],
  ]);
  assertReads(code(hex), [
    ["0x12AB34", "12ab34"],
    ["#12ab34", "12ab34"],
    ["12#ab34", REFUSED],
    ["# 12ab34", REFUSED],
  ]);
  assertReads(code(superMastermind), [
    ["rg3kw", "12387"],
    ["pur bla blu ora red", "68351"],
    ["bl r r r r", REFUSED],
  ]);
  const shades = new Rules(custom(2, 4, { symbols: "1234" }).spec, [
    "dark blue",
    "pink",
    "purple",
    "black",
  ]);
  assertReads(code(shades), [
    ["dark blue, pink", "12"],
    ["b d", "41"],
    ["k pu", "43"],
  ]);
  assertRefusals((text) => parseCode(shades, text), [
    ["pd", "pink", "purple"],
    ["19", '"9"', "1-4"],
  ]);
  assertRefusals((text) => parseCode(mastermind, text), [
    ["red 2 zz 3", '"zz"'],
    ["rg9b", '"9"'],
  ]);
});

Deno.test("a move may have a label, and any usual gap before its reply", () => {
  assertReads(move(bulls), [
    ["(12) 1234 1b2c", "1234:1b2c"],
    ["(1)1234 1b2c", "1234:1b2c"],
    ["b) 1234 1b2c", "1234:1b2c"],
    ["b. 1234 1b2c", "1234:1b2c"],
    ["12th: 1234 1b2c", "1234:1b2c"],
    ["1st guess 1234 1b2c", "1234:1b2c"],
    [">>> 1234 1b2c", "1234:1b2c"],
    ["Guess#2 1234 1b2c", "1234:1b2c"],
    ["1234->1b2c", "1234:1b2c"],
    ["1234  =>  1b2c", "1234:1b2c"],
    ["1234=1b2c", "1234:1b2c"],
    ["1234 ;| 1b2c", "1234:1b2c"],
    ['**1234**<br/>"one bull"', REFUSED],
    ["**1234** <br />1b2c", "1234:1b2c"],
    ['1234 "one bull."', "1234:1b0c"],
    ['1234 "one bull"', "1234:1b0c"],
    ["1 - 1 2 3 4 1b2c", "1234:1b2c"],
    ["1 - 2 - 3 - 4 - 5 1b2c", REFUSED],
    ["5 1 2 3 4 1b2c", REFUSED],
    ["1 234 1b2c", REFUSED],
    ["123 4 1b2c", REFUSED],
    ["1 2 3 4 1 2", "1234:1b2c"],
    ["1 2 3 4 1 2 1", REFUSED],
    ["1 2 3 4, 1 2 1", REFUSED],
    ["1-2-3-4 1 2 1", "1234:1b2c"],
    ["1234 1 2 1", "1234:1b2c"],
    ["Clue (1) 1234 1b2c", REFUSED],
    ["ab) 1234 1b2c", REFUSED],
  ]);
  assertReads(move(custom(2, 10)), [
    ["12 01", "12:0b1c"],
    ["1. 12 01", "12:0b1c"],
    ["Clue 1 12 01", "12:0b1c"],
    ["12 34 01", REFUSED],
    ["12:01 34:01", REFUSED],
  ]);
  assertRefusals((text) => parseMove(bulls, text), [
    ["1234 - one is right", '"one is right"', "0b1c", "1b0c"],
    ["1234 -> foo", '"foo"', MESSAGES.notAReply],
    ["1233 1b2c", '"1233"', MESSAGES.repeats(3)],
    ["Clue 1: 123 1b2c", '"123"', MESSAGES.hasDigits(3)],
    ["123: one is right", '"one is right"', "0b1c", "1b0c"],
    ["12x foo", '"12x"', '"x"'],
    ["foo bar", MESSAGES.notAMove, "0123:0b3c"],
    ["1234", MESSAGES.notAMove],
    ["1234 3 2", MESSAGES.impossible, "2b1c", "--total-first"],
    ["123: foo", '"123"', MESSAGES.hasDigits(3)],
  ]);
});

Deno.test("symbols and colours are read as people list them, and written briefly", () => {
  assertReads(orRefused(parseSymbols), [
    ["0-3, a–c X-Z", "0123abcXYZ"],
    ["1-1", "1"],
    ["3-1", REFUSED],
    ["9-a", REFUSED],
    ["A-c", REFUSED],
    ["１-３", "123"],
  ]);
  assertReads(symbolRanges, [
    ["123", "123"],
    ["1234", "1-4"],
    ["1234567890", "1-9 0"],
    ["90123", "9 0-3"],
    ["0123abcd", "0-3a-d"],
    ["abcdx", "a-d x"],
    ["135", "135"],
  ]);
  assertReads(orRefused((text) => parseColors(text)), [
    ["Red  Pink", ["red", "pink"]],
    ["dark blue; red green", ["dark blue", "red", "green"]],
    ["red,,pink,", ["red", "pink"]],
    ["red", REFUSED],
    ["red,red", REFUSED],
    ["red,a b c", REFUSED],
    ["red,p1nk", REFUSED],
    ["red,1pink", REFUSED],
    ["red,abcdefghijklm", REFUSED],
    ["a b c d e f g h i j", ["a", "b", "c", "d", "e", "f", "g", "h", "i", "j"]],
    ["a b c d e f g h i j k", REFUSED],
  ]);
});
