// How guesses are paired with replies. A doubt is shown as its guess and a question mark.
import { assertEquals, assertThrows } from "@std/assert";
import {
  isDoubt,
  likeliestReading,
  type Reading,
  readSources,
} from "../../src/reading/reader.ts";
import { formatCode } from "../../src/rules/code.ts";
import { formatMove } from "../../src/rules/move.ts";
import { Rules } from "../../src/rules/rules.ts";
import { InputError, orRefusal } from "../../src/support/errors.ts";
import { bulls, custom } from "../support/rules.ts";
import { assertReads, assertSorts } from "../support/tables.ts";
import { assertSays, MESSAGES, type Part } from "../wording/messages.ts";

const three = custom(3, 10, { repeats: false });
const read = (text: string, rules = three) =>
  readSources(rules, [{ text, name: "f" }]);

/** A view of a text's reading, or its refusal. */
const viewed =
  (view: (reading: Reading) => string[], rules = three) => (text: string) => {
    const reading = orRefusal(() => read(text, rules));
    return reading instanceof Error ? reading.message : view(reading).join(" ");
  };
const cluesIn = ({ rules, clues }: Reading) =>
  clues.map((clue) =>
    !isDoubt(clue)
      ? formatMove(rules, clue.move)
      : `${clue.guess === undefined ? "" : formatCode(rules, clue.guess)}?`
  );
const moves = viewed(cluesIn);
const leftOut = viewed(({ leftOut }) => leftOut.map(({ text }) => `[${text}]`));
const faults = viewed(({ clues }) =>
  clues.filter(isDoubt).map(({ fault }) => fault)
);
const wordings = viewed(({ clues }) =>
  clues.filter(isDoubt).map(({ wording }) => `[${wording}]`)
);

Deno.test("a reply may stand above its guess, if all do", () => {
  assertReads(moves, [
    ["two cows\n127\none bull\n345", "127:0b2c 345:1b0c"],
    [
      "one bull\nand one cow\n127\none bull\n345\nGood luck",
      "127:1b1c 345:1b0c",
    ],
    ["two cows\n127\none bull\n345\none cow", "? 127:1b0c 345:0b1c"],
    ["two cows\n127 1b0c\n345", "? 127:1b0c 345?"],
    ["A lock\n127\none bull\n345", "127:1b0c 345?"],
  ]);
  assertReads(wordings, [
    ["zwei da\n127\neins gut\n345", "[zwei da] [eins gut]"],
    ["Ein Schloss\n127\nzwei da\n345\neins gut", "[zwei da] [eins gut]"],
    ["Also 127 zwei da\nTipp 345\neins\ngut", "[Also zwei da] [Tipp eins gut]"],
    ["127 0b2c\nClue 2: 344 1b0c", "[344 1b0c]"],
  ]);
});

Deno.test("a reply takes the lines that may add to it, and no others", () => {
  assertReads(moves, [
    ["127 one bull\none cow", "127:1b1c"],
    ["127 1 bull 0 cows\none cow", "127:1b0c ?"],
    ["127 1b0c\nGood luck", "127:1b0c"],
    ["127: one is right\nIt is in the wrong place", "127:0b1c"],
    ["127: one is right\nbut it is in the wrong place", "127:0b1c"],
    ["127: one is right. Alas it is in the wrong place", "127?"],
    ["127: one bull\nOr two", "127?"],
    ["127: one bull\nNext one!", "127:1b0c"],
    ["127: one bull\nNow we place the next row", "127:1b0c"],
    ["127\nHmm\none bull", "127:1b0c"],
    ["127\nCows\n2\nBulls\n0", "127:0b2c"],
    ["127\n1\n2", "127:1b2c"],
    ["127\nfermi\npico", "127:1b1c"],
    ["127\nHow many bulls?\n1\nHow many cows?\n0", "127:1b0c"],
    ["127 one bull\n3x45 two cows", "127:1b0c ?"],
    ["127 1b0c\nA digit that is not there is\nout.", "127:1b0c"],
    ["127 1b0c\nOut.", "127:1b0c ?"],
    ["127 1b0c\nnone.", "127:1b0c ?"],
  ]);
});

Deno.test("what only looks like a clue is left out, and what may be one is asked about", () => {
  assertReads(moves, [
    [
      "Room 204 has a lock\n127 0b2c\n345 1b0c\nSeen in room 205 today",
      "127:0b2c 345:1b0c",
    ],
    ["127 0b2c\nthen 204 maybe\n345 1b0c", "127:0b2c 204? 345:1b0c"],
    ["127 0b2c\nGuess 2: 345", "127:0b2c 345?"],
    ["Enter: 127\none bull\nEnter: 345", "127:1b0c 345?"],
    ["127\n127 0b2c\n127\n345 1b0c", "127:0b2c 345:1b0c"],
    ["127 0b2c\n345\n345\nfoo", "127:0b2c 345?"],
    ["127 0b2c\n345\nAgain\n345 1b0c", "127:0b2c 345:1b0c"],
    ["127 0b2c\nGuess: 344 is invalid\n345 1b0c", "127:0b2c 345:1b0c"],
    ["127 0b2c\nGuess: 344 xo\n345 1b0c", "127:0b2c ? 345:1b0c"],
    ["127 0b2c\n345 1b0c\nA) 715 B) 751", "127:0b2c 345:1b0c"],
    ["127 0b2c\n(a) 715\n(b) 751\nChoose well", "127:0b2c"],
    ["127 0b2c\nA) 715", "127:0b2c 715?"],
    ["127 0b2c\nA) 715\nB) 345 1b0c", "127:0b2c 715? 345:1b0c"],
    ["A) 715\nB) 751", "715? 751?"],
    [
      "For example, if the secret is 123, 321 has one bull\n127 0b2c",
      "127:0b2c",
    ],
  ]);
  assertReads(leftOut, [
    ["Tipp 1\n127 0b2c\nTipp 2\n345 1b0c\nTipp 3", "[Tipp 3]"],
    ["Tipp #1: 127 0b2c\nTipp #2: 345 1b0c\nTipp #4: 571 0b3c", "[Tipp #4:]"],
    ["Clue 7:\n127 0b2c\n---\nThe end", "[The end]"],
    ["127 gives us 1A2B, wow", "[gives us  , wow]"],
    ["127 Ergebnis: 0 bulls, 2 cows", "[Ergebnis:]"],
    ["Is the sum odd?\nThe sum is odd\n127 0b2c", "[Is the sum odd?]"],
  ]);
});

Deno.test("a last guess with no reply has won only if the words after it say so", () => {
  assertReads(moves, [
    ["127 0b2c\n715 You win!", "127:0b2c 715:3b0c"],
    ["127 0b2c\n715\nWow\nYou win!", "127:0b2c 715:3b0c"],
    ["127 0b2c\n715. Correct!", "127:0b2c 715:3b0c"],
    ["127 0b2c\n715\nWow\nHm\nYou win!", "127:0b2c 715?"],
    ["You win!\n127 0b2c\n715", "127:0b2c 715?"],
    ["715 0b2c\nYou win!", "715:0b2c"],
    ["127 0b2c\n715 x 1 y 2\nYou win!", "127:0b2c 715?"],
    ["715 3b0c\n715 is it, you win!", "715:3b0c"],
  ]);
});

Deno.test("a number before a guess is its label, unless it may be a part of it", () => {
  assertReads(viewed(cluesIn, bulls), [
    ["1.234 1b2c\n4.271 3b0c", "? ?"],
    ["1. 1234 1b2c\n7.4271 3b0c", "1234:1b2c 4271:3b0c"],
  ]);
  assertReads(moves, [
    ["1.234 1b2c\n2.567 0b0c", "234:1b2c 567:0b0c"],
    ["1.234 1b2c\n4.271 0b1c", "234:1b2c ?"],
    ["1 2 7 0b2c\n9, 3 4 5 1b0c", "127:0b2c ?"],
    ["1 2 7 0b2c\nClue 9 3 4 5 1b0c", /^127:0b2c \?/],
    ["1 2 7 0b2c\n9: 3 4 5 1b0c", "127:0b2c 345:1b0c"],
    ["127 0b2c\n9 345 1b0c", "127:0b2c 345:1b0c"],
    ["2\n127 0b2c\n345 1b0c", "127:0b2c 345:1b0c"],
    ["12\n127 0b2c", "127:0b2c ?"],
    ["1\n127 0b2c", "127:0b2c"],
    ["1\n127 0b2c\n2\n345 1b0c", "127:0b2c 345:1b0c"],
    ["2", MESSAGES.noMoves],
  ]);
});

Deno.test("a reply is taken out of prose only where its counts name themselves", () => {
  assertReads(moves, [
    ["127 das gab 1 a 2 b heute", "127:1b2c"],
    ["127 Ergebnis 1 bull and 1 cow.", "127:1b1c"],
    ["127 Ergebnis: 2 cows, 1 bull!!", "127:1b2c"],
    ["127 that was not 1A2B", "127?"],
    ["127 sure no 1A2B", "127?"],
    ["127 twice two 1A2B", "127?"],
    ["127 wrong 1A2B", "127?"],
    ["127 at most 1 bull, 1 cow", "127?"],
    ["127 Result 1 bull, 1 cow or so", "127?"],
    ["345: 2 is in the wrong place", "345:0b2c"],
    ["127: 2 is in the wrong place", "127?"],
  ]);
  const flagOf = (flag: "isPlain" | "hasBareCounts") => (text: string) =>
    read(text).clues.every((clue) => !isDoubt(clue) && clue[flag]);
  assertSorts(flagOf("isPlain"), {
    yes: [
      "127 0b2c",
      "127 BWW",
      "127 1 2",
    ],
    no: [
      "Clue: 127 0b2c",
      "127 2 cows",
      "127 bagel",
      "127 you win",
    ],
  });
  assertSorts(flagOf("hasBareCounts"), {
    yes: [
      "127 1 2",
      "127 (1, 2)",
      "127:12.",
    ],
    no: [
      "127 1b2c",
      "127 1 1 1",
    ],
  });
});

Deno.test("a doubt names its own fault", () => {
  const cases: [lastLines: string, ...Part[]][] = [
    ["345", "line 2", '"345"', MESSAGES.guessWithoutReply],
    ["344 1b0c", "line 2", '"344"', MESSAGES.repeats(4)],
    ["1b0c", "line 2", '"1b0c"', MESSAGES.replyWithoutGuess],
    ["345\nfoo", "line 3", '"foo"', MESSAGES.notAReply],
    ["3 4 5 6", "line 2", '"3 4 5 6"', MESSAGES.hasDigits(4)],
    ["and so then 3456 1b0c", "line 2", '"3456"', MESSAGES.hasDigits(4)],
    ["example 345 1b0c", "line 2", '"example 345 1b0c"', MESSAGES.mayBeExample],
  ];
  for (const [lastLines, ...parts] of cases) {
    assertSays(faults(`127 0b2c\n${lastLines}`), ...parts);
  }

  const alone = (text: string) =>
    `${orRefusal(() => readSources(three, [{ text }]))}`;
  assertSays(alone("foo"), MESSAGES.guessNumber(1), '"foo"', MESSAGES.notAMove);
  assertSays(alone(","), MESSAGES.noMoves);
  assertEquals(read("127 0b2c\n".repeat(99)).clues.length, 99);
  assertThrows(() => read("127 0b2c\n".repeat(100)), InputError, "99");
});

Deno.test("the text's own conventions are followed, or asked about", () => {
  assertReads(moves, [
    ["You: 127 0b2c\nCPU: 345 1b0c\n571 0b3c", "127:0b2c 571:0b3c"],
    ["Your guess against the bot 127 0b2c\nBot 345 1b0c", "127:0b2c"],
    ["Computer: 127 0b2c\n345 1b0c", "127:0b2c 345:1b0c"],
    [
      "127 0b2c\n127 0b2c\n345 1b0c\n127 0b2c\n345 1b0c\n571 0b3c",
      "127:0b2c 345:1b0c 571:0b3c",
    ],
    ["127 0b2c\n127 0b2c\n345 1b0c", "127:0b2c 127:0b2c 345:1b0c"],
    [
      "127 0b2c\n127 0b2c\n127 0b2c\n127 0b2c",
      "127:0b2c 127:0b2c 127:0b2c 127:0b2c",
    ],
    [
      "127 0b2c\n345 1b0c\n571 0b3c\n127 0b2c",
      "127:0b2c 345:1b0c 571:0b3c 127:0b2c",
    ],
    ["The answer is 715\n127 2 bulls 0 cows\n345 0 bulls 1 cow", "127? 345?"],
    [
      "The answer is 715\n127 2 bulls 0 cows\n345 1 bull 0 cows",
      "127:2b0c 345:1b0c",
    ],
    [
      "Cow: right place, bull: wrong place\n127 2 BULLS\n345 0b1c",
      "127:0b2c 345?",
    ],
  ]);
  assertSorts((key) => moves(`${key}\n127 0 2`) === "127?", {
    yes: [
      "White: right place",
      "black: wrong spot",
      "Red: elsewhere",
      "strike: other position",
      "Fermi: misplaced",
      "BULL: misplaced",
      "ball: same spot",
      "pico: in place",
      "COW: in place",
      "A=wrong place",
      "S : misplaced",
      "H means misplaced",
      "C = right place",
      "W: exact spot",
      "W means in place",
      "Bull: not quite in the right place",
      "B = right place, W = right place",
      "Legend: + misplaced / - exact",
      "Pico: right and well placed",
      "Fermi: somewhere else",
      "White peg - perfect",
      "Black peg - needs to move",
      "red: badly placed; and misplaced is bad",
      "The 2nd number counts those in the right spot",
      "(first = how many are in the code, second = how many of those are in place)",
      "Cows - in place",
      "* White pegs (in place)",
      "B: wrong place; W: right place",
      "In Bulls and Cows, a cow is in place",
      "A plus says that it has to move",
      "○ = right place",
      "● = wrong slot",
      "Cow: right location",
      "Each guess is followed by (misplaced, exact).",
      "Bull = bang on",
      "Black pegs stand for strays of any kind",
      "We play it the other way round: cows stay at home",
      "The numbers are cows, then bulls",
      "The order is cow then bull",
      "It is scored as whites/blacks",
      "It is scored as cows,bulls",
      "A counts those somewhere else; B counts the rest",
      "White pegs mark exact hits, black pegs mark near misses.",
      "(+) wrong place, (-) right place",
      "The first number is those misplaced, the second those spot on",
      "You see how many occur, and then how many are in position.",
      "Seven tries plus a misplaced one",
      "B = wrong place",
      "Bull: in place; a plus marks it as misplaced",
      "Pico - you nailed it",
      "He scores it backwards, so the cows are the good ones.",
      "○ = bang on",
      "White: good but lost",
      "Bulls are in the right place.\nCows are all that match, bulls included.",
      "Key: ● correct digit, wrong position   ○ correct digit, correct position",
      "● = right place, ○ = wrong place",
      "Count your bulls with care",
      "Black = bull",
    ],
    no: [
      "(exact, misplaced)",
      "Cows & Bulls is an old game",
      "Bulls and cows: my first try",
      "Bull and cow is an old game",
      "Pico, Fermi, Bagels is fun",
    ],
  });
});

Deno.test("a key about the second count is no bar to sentences, or under --total-first", () => {
  const key = "The second number counts those in place\n";
  assertEquals(moves(`${key}127 0b2c\n345 1 1`), "127? 345?");
  assertEquals(
    moves(`${key}127: two digits are right but misplaced\n345 1 1`),
    "127:0b2c 345?",
  );
  const totalFirst = new Rules(three.spec, undefined, true);
  assertEquals(viewed(cluesIn, totalFirst)(`${key}345 1 1`), "345:1b0c");
});

Deno.test("the guesses set the length only where one length is clearly the best", () => {
  assertReads((text) => {
    const reading = likeliestReading(bulls, (rules) => read(text, rules));
    return reading instanceof Error ? undefined : reading.rules.length;
  }, [
    ["127 0b2c\n345 1b0c", 3],
    ["127 0b2c", 4],
    ["127 foo\n345 bar", 3],
    ["127 0b2c\n345 1b0c\n12345 0b1c\n67890 0b1c", 4],
    ["127 0b2c\n345 1b0c\n12345 foo\n67890 bar\n23456 baz", 3],
    ["1234 0b2c\nRooms 204 and 205", 4],
    ["foo", undefined],
  ]);
});
