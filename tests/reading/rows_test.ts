import { assertEquals, assertThrows } from "@std/assert";
import {
  cellsOf,
  checkRowLengths,
  CODE_NAMES,
  columnNamed,
  holdsAnything,
  joinCells,
  rowsOf,
} from "../../src/reading/file_rows.ts";
import { linesOf } from "../../src/reading/lines.ts";
import { operandSources } from "../../src/reading/operands.ts";
import { passagesOf } from "../../src/reading/passages.ts";
import {
  headingIn,
  isUnderstood,
  namingCounts,
} from "../../src/reading/score_sheet.ts";
import type { Rules } from "../../src/rules/rules.ts";
import { InputError } from "../../src/support/errors.ts";
import { bulls, custom, letters, mastermind } from "../support/rules.ts";
import { assertReads, assertSorts } from "../support/tables.ts";
import { assertSays, flagsIn, MESSAGES } from "../wording/messages.ts";

const three = custom(3, 10, { repeats: false });

Deno.test("a row loses its list mark and its comment, and nothing else", () => {
  assertReads((text) => [...rowsOf(text)].map((row) => row.text), [
    ["1. 1234", ["1234"]],
    ["100)   1234", ["1234"]],
    ["7: 1234", ["1234"]],
    ["12: 1234", ["1234"]],
    ["• 1234", ["1234"]],
    ["- 1234", ["1234"]],
    ["1234. 5", ["1234. 5"]],
    ["123: 4", ["123: 4"]],
    ["1.234", ["1.234"]],
    ["a 1. b", ["a 1. b"]],
    ["１２３４", ["1234"]],
    ["1234 # my first", ["1234"]],
    ["1234 #", ["1234"]],
    ["1234 #first try", ["1234"]],
    ["# all\n#\n1234", ["1234"]],
    ["Guess #2 1234", ["Guess #2 1234"]],
    ["#12ab34", ["#12ab34"]],
    ["a#b c", ["a#b c"]],
    ["12# 34", ["12# 34"]],
  ]);
  assertSorts(holdsAnything, {
    yes: [
      "1",
      ",a,",
      "``` 1",
      "a```",
    ],
    no: [
      ",; ,",
      '|""|',
      "```",
      "```text",
    ],
  });
});

Deno.test("a row splits into cells at any usual separator", () => {
  assertReads(cellsOf, [
    ["a b", ["a b"]],
    ["a, b ;c\td|e", ["a", "b", "c", "d", "e"]],
    ['a, "b,c"', ["a", "b,c"]],
    ['a"b,c', ['a"b', "c"]],
    ["1234.0,1.0", ["1234", "1"]],
    ["a1.0,1.05,1.1", ["a1.0", "1.05", "1.1"]],
  ]);
  assertReads(joinCells, [
    ["1,1 2 3,0b", "#1 1 2 3 0b"],
    ["12,1 2 3 4", "#12 1 2 3 4"],
    ["123,1 2 3", "123 1 2 3"],
    ["a1,1 2 3", "a1 1 2 3"],
    ["1,1 2", "1 1 2"],
    ["1,11 2 3", "1 11 2 3"],
    ["1,1 2 33", "1 1 2 33"],
    [",1234,", "1234"],
  ]);
  assertSorts((name) => columnNamed([name], Object.values(CODE_NAMES)) === 0, {
    yes: [
      "guess",
      "my guesses:",
      "code",
      "codes:",
      "secret",
      "secrets:",
      "secret code",
      "secret codes",
    ],
    no: [
      "a guess",
      "guessed",
      "barcode",
      "coder",
      "top secret",
      "secretary",
    ],
  });
});

Deno.test("a row may have a mebibyte, whatever ends it", () => {
  const row = "1".repeat(2 ** 20);
  for (const end of ["\n", "\r"]) {
    checkRowLengths([row, "", row, row].join(end), "f");
    assertThrows(() => checkRowLengths(`1${end}${row}1`, "f"));
  }
});

/** The lines of a text, with each comment in brackets. */
function linesIn(rules: Rules, text: string) {
  return linesOf(rules, text, "f").lines.map(({ text, kind }) =>
    kind === "comment" ? `(${text.trim()})` : text.trim()
  );
}

function notesOn(rules: Rules, text: string) {
  return linesOf(rules, text, "f").notes;
}

/** A text's lines, which must have been read without any remark. */
function quietLinesIn(rules: Rules, text: string) {
  assertEquals(notesOn(rules, text), [], text);
  return linesIn(rules, text);
}

function refusalIn(text: string) {
  return assertThrows(() => linesOf(bulls, text, "f"), InputError).message;
}

Deno.test("a line loses its list mark, and what can't be a move becomes a comment", () => {
  assertReads((text) => quietLinesIn(bulls, text), [
    ["1. a\n12)  b\n* c\n>>  d", ["a", "b", "c", "d"]],
    ["123. a\n> <<=\nx - y", ["123. a", "> <<=", "x - y"]],
    [
      "$ ./game 1234\n$ python3 my_game.py 1234",
      ["($ ./game 1234)", "($ python3 my_game.py 1234)"],
    ],
    ["$ 1234 1b2c\nfor $ ./a", ["$ 1234 1b2c", "for $ ./a"]],
    ["Puzzle 1 Cross out: 0 1", ["Puzzle 1", "(Cross out: 0 1)"]],
    ["1234 1b2c # luck", ["1234 1b2c", "(# luck)"]],
  ]);
  assertEquals(linesOf(bulls, "a\n".repeat(990), "f").lines.length, 990);
  assertSays(refusalIn("a\n".repeat(991)), 990);
});

Deno.test("a first column that counts up numbers the rows, unless the guesses need it", () => {
  for (
    const numbered of [
      "1|4|5|6|0b1c\n2|7|8|9|1b0c",
      "| 1  | 4  | 5 | 6 | 0b1c\n|  2\t7\t8\t9\t1b0c",
    ]
  ) {
    assertEquals(linesIn(three, numbered).map(cellsOf), [
      ["4", "5", "6", "0b1c"],
      ["7", "8", "9", "1b0c"],
    ]);
    // There is one remark, and it has no flag to advise.
    assertEquals(notesOn(three, numbered).map(flagsIn), [[]]);
  }

  const needed = "1|5|6|0b1c\n2|8|9|1b0c";
  assertEquals(linesIn(three, needed), ["1|5|6|0b1c", "2|8|9|1b0c"]);
  assertSays(notesOn(three, needed)[0], "--length 2");

  assertReads((text) => quietLinesIn(three, text), [
    ["1|4|5|6|0b1c\n3|7|8|9|1b0c", ["1|4|5|6|0b1c", "3|7|8|9|1b0c"]],
    ["1|4|5|6|0b1c", ["1|4|5|6|0b1c"]],
  ]);
});

Deno.test("a heading names the columns of a sheet, and is no sentence or move", () => {
  const isHeading = (line: string) => !!headingIn(bulls, line);
  assertSorts(isHeading, {
    yes: [
      "Guess,Reply",
      "Guess Bulls Cows",
      "Bulls Cows Guess",
      "My guess  Right place  Wrong place",
      "Bulls,Cows",
      "Guess A/B",
      "Guess Bulls",
      "Code,Foo,Bar",
      "Row,Number of black pegs,White pegs",
      "Guess,The result",
    ],
    no: [
      "Guess",
      "Guess again",
      "Bulls and Cows",
      "Bulls & Cows",
      "Bulls",
      "Guess,1",
      "Bulls guess",
      "Bulls: 1, Cows: 2",
      "Guess the bulls or cows",
      "Bulls are good, cows are bad",
      "Bull = good,cow = bad",
      "Bull means yes,Cow no",
      "Bulls mean yes,Cow no",
      "bull,cow,one",
      "B W",
    ],
  });
  assertEquals(
    headingIn(mastermind, "red,red,gren,blue,black,white"),
    undefined,
  );
  assertEquals(headingIn(letters, "Guess,A,B,C"), undefined);
  assertSorts((line) => isUnderstood(headingIn(bulls, line)!), {
    yes: [
      "Guess,Bulls,Cows",
      "Guess,Bull,Cow",
      "Guess,Blacks,White",
      "Code,Reds,Whites",
      "Guess,Black,W",
      "Guess,Red,○",
      "Guess,Strike,Ball",
      "Guess,Strikes,Balls",
      "Guess,Hit,Blow",
      "Guess,Hits,Blows",
      "Guess,A,B",
      "Guess,In place,Wrong places",
      "No.,Guess,Results",
      "No,Guess,Score",
      "Nr,Guess,Hint",
      "Nr.,Guess,Hint",
      "Rounds,Guess,Bulls/Cows",
      "Turn,Guess,Bulls + Cows",
      "#,Guess,Bulls and cows",
      "Guess,Pegs,Reply",
    ],
    no: [
      "Guess,Foo",
      "Guess,My bulls,Cows",
      "Guess,Reply,Note",
      "Guess,Reply,Guessing",
      "Guess,My reply",
    ],
  });
});

Deno.test("a sheet's rows are read by its heading", () => {
  assertReads((text) => quietLinesIn(bulls, text), [
    ["Guess,Cows,Bulls\n1234,2,1", ["1234:2c1b"]],
    ["Guess,B,C\n1234,1,2", ["1234:1b2c"]],
    ["Guess,B,A\n1234,2,1", ["1234:2c1b"]],
    ["Guess,Cows/Bulls\n1234,2/1", ["1234:2c1b"]],
    ["Guess,Cows - Bulls\n1234,2,1", ["1234:2c1b"]],
    [
      "Guess,Cows  and  bulls,Note\n1234,2 1,ok",
      ["(Guess,Cows  and  bulls,Note)", "1234:2c1b"],
    ],
    ["Try,Cows,Bulls\n1234,2,1", ["1234:2c1b"]],
    [
      "Round,Secret,Tipp,Bulls,Cows\n1,4281,1234,1,2",
      ["(Round,Secret,Tipp,Bulls,Cows)", "1234:1b2c"],
    ],
    [
      "1234,2,1\nGuess,Cows,Bulls\n1345,2,0\nGuess,Bulls,Cows\n5678,0,1",
      ["1234:2c1b", "1345:2c0b", "5678:0b1c"],
    ],
    ["Guess   Cows  Bulls\n1234   2    1", ["1234:2c1b"]],
    ["Cows,Bulls\n1234 2 1", ["1234:2c1b"]],

    ["Guess,Bulls,Cows\nwell,played", ["well,played"]],
    ["Guess,Reply\n12x4,1b2c", ["12x4,1b2c"]],
    ["Guess,Note,Reply\n12x4,a,1b2c", ["(Guess,Note,Reply)", "12x4:1b2c"]],

    ["Guess,X\n1234,1b2c", ["(Guess,X)", "1234:1b2c"]],
  ]);

  const [gap] = quietLinesIn(bulls, "Guess,Bulls,Cows\n1234,1,");
  assertSays(gap, "1234:1", MESSAGES.emptyCell);

  const unnamed = "Guess,X,Y\n1234,1,2";
  assertEquals(linesIn(bulls, unnamed), ["(Guess,X,Y)", "1234:1 2"]);
  assertSays(notesOn(bulls, unnamed)[0], "line 1", '"x"', '"y"');

  assertSays(refusalIn("Bulls,Cows,Note\n1,2,a"), "line 1", '"Guess"');
  assertSays(
    refusalIn("Guess,Right,Placed\n1234,3,1"),
    "line 1",
    '"right"',
    '"placed"',
  );

  assertReads((text) => namingCounts(text, "near"), [
    ["21", "2c1b"],
    ["a 2, 1.", "a 2c1b."],
    ["a:2/1", "a:2c1b"],
    ["(2-1)", "(2c1b)"],
    ["[2 1].", "[2c1b]."],
    ["321", "321"],
    ["2 1 a", "2 1 a"],
    ["a2 1", "a2 1"],
  ]);
});

/** Each passage as label‹guess›reply, or as its text if it has no guess. */
const passagesIn = (rules: Rules) => (text: string) =>
  passagesOf(rules, [{ number: 1, text }]).map(({ text, parts }) =>
    parts ? `${parts.label}‹${parts.guess}›${parts.reply}` : text
  );

Deno.test("a line divides into sentences, each with one guess at most", () => {
  assertReads(passagesIn(three), [
    ["Look.  Then go! Now", ["Look.", "Then go!", "Now"]],
    ["See e.g. this", ["See e.g. this"]],
    ["A. Look", ["A. Look"]],
    ["Plan A. Look", ["Plan A.", "Look"]],
    ["看。走", ["看。", "走"]],
    ["Why?  Look", ["Why?", "Look"]],
    ["Cows?  2", ["Cows?  2"]],
    ["Next? 1 2 7", ["Next?", "‹1 2 7›"]],
    ["Next? 127", ["Next?", "‹127›"]],
    ["it is wrong - What is it", ["it is wrong", "What is it"]],
    ["it is wrong Clue #2", ["it is wrong", "Clue #2"]],
    ["so bad Hint2", ["so bad", "Hint2"]],
    ["it is So", ["it is So"]],
    ["very Sour", ["very Sour"]],
    ["127Foo bar", ["‹127›Foo bar"]],
    ["Clue 1: 127:", ["Clue 1: ‹127›"]],
    ["1,2,7", ["‹1,2,7›"]],
    ['x "127" -> foo', ['x "‹127›foo']],
    ["x 127 ==> foo", ["x ‹127›foo"]],
    ["x (127))  = foo", ["x (‹127›foo"]],
    ["x 127-foo", ["x ‹127›foo"]],
    ["x 127:  foo", ["x ‹127›foo"]],
    ["x 127 -1 foo", ["x ‹127›-1 foo"]],
    ["x 127 foo: bar", ["x ‹127›foo: bar"]],
    ["x 1-2-7 foo", ["x ‹1 2 7›foo"]],
    ["x 1, 2 7 foo", ["x 1, 2 7 foo"]],
    ["x 12 7 foo", ["x 12 7 foo"]],
    ["x 1 and 2 and 7", ["x 1 and 2 and 7"]],
    ["x 1234 foo", ["x 1234 foo"]],
    ["试试127吧", ["试试‹127›吧"]],
    ["for example 127 foo", ["for example 127 foo"]],
    ["x 127 foo, clue 2: 345 bar", ["x ‹127›foo, ", "‹345›bar"]],
    ["x 127 foo; (b) 345 bar", ["x ‹127›foo", "‹345›bar"]],
    ["A) 127 B) 345", ["A) ‹127›", "‹345›"]],
    ["x 127 foo hint#12 345 bar:", ["x ‹127›foo ", "‹345›bar:"]],
    ["two digits of 127 are misplaced", [
      "‹127›two digits of this guess are misplaced",
    ]],
    ["Clue 12: one is right - 127", ["‹127›one is right this guess"]],
    ["two in 127", ["‹127›two in this guess"]],
    ['one is right in 127, and none is right for "345"', [
      "one is right",
      "‹127›",
      "none is right",
      "‹345›",
    ]],
    ["Clues: one is right: 127; none is right: 345.", [
      "Clues:",
      "one is right",
      "‹127›",
      "none is right",
      "‹345›",
    ]],
  ]);
});

Deno.test("a secret that is given away is no guess, but a prompt's answer is one", () => {
  assertSorts((text) => !passagesIn(three)(text).join().includes("‹"), {
    yes: [
      "Secret: 127",
      "My secret number is 127",
      "Answer was -> 127",
      "So, target is 127",
      "My code is 127",
      "Our combination was: 127",
    ],
    no: [
      "Guess the secret: 127",
      "Enter the answer: 127",
      "Your number is 127",
      "Secret? 127",
      "My code 127",
      "A secret few people try 127",
    ],
  });
  assertReads(passagesIn(letters), [
    ["it is a dada thing", ["it is a dada thing"]],
    ["my guess abcd foo", ["my guess ‹abcd›foo"]],
    ["it is ABCD foo", ["it is ‹ABCD›foo"]],
  ]);
  assertReads(passagesIn(mastermind), [
    ["x red red blue blue 1 2 foo", ["x ‹red red blue blue›1 2 foo"]],
  ]);
  assertReads(passagesIn(custom(2, 10)), [
    ["x 12 foo", ["x 12 foo"]],
  ]);
});

Deno.test("operands are joined for as long as they make one move", () => {
  // An operand of several lines is a source of its own, shown here by its number.
  const sourcesOf = (operands: string[]) =>
    operandSources(bulls, operands).map(({ text, name }) =>
      name ? Number(name.match(/\d+/)) : text
    );
  assertReads(sourcesOf, [
    [["1234", "1", "2", "1345", "0b2c"], ["1234 1 2", "1345 0b2c"]],
    [["Clue", "1", "1234", "1b2c", "1345:0b2c"], [
      "Clue 1 1234 1b2c",
      "1345:0b2c",
    ]],
    [["1234", "1", "bull", "2", "cows"], ["1234 1 bull 2 cows"]],
    [["1234:foo", "bar"], ["1234:foo", "bar"]],
    [["1234 foo", "bar"], ["1234 foo", "bar"]],
    [["1234", "foo", "bar", "567", "x"], ["1234 foo bar", "567 x"]],
    [["1234", "foo", "x123", "12"], ["1234 foo x123 12"]],
    [["1234:1b2c", "a\nb", "1345:0b2c", "c\nd"], [
      "1234:1b2c",
      2,
      "1345:0b2c",
      4,
    ]],
    [["foo", "a\nb"], ["foo", 2]],
  ]);
  const many = Array(200).fill("1234:1b2c");
  assertEquals(operandSources(bulls, many).length, 100);
  const sources = operandSources(letters, [
    "ABCD",
    "x",
    "AABB:y",
    "ABCD:====\n",
  ]);
  assertEquals(sources.map(({ text }) => text.trim()), [
    "ABCD x",
    "AABB:y",
    "ABCD:====",
  ]);
});
