import { assertEquals, assertThrows } from "@std/assert";
import { longDate, minutesAndSeconds } from "../src/support/dates.ts";
import { orRefusal } from "../src/support/errors.ts";
import { LineSplitter } from "../src/support/lines.ts";
import { bitCount, takeWhile } from "../src/support/lists.ts";
import {
  counted,
  countInWords,
  folded,
  percentage,
  printable,
  shortened,
  withCommas,
} from "../src/support/words.ts";

Deno.test("numbers and counts are written as people write them", () => {
  assertEquals([999, 1000, 57657600].map(withCommas), [
    "999",
    "1,000",
    "57,657,600",
  ]);
  assertEquals(["guess", "try", "rye"].map((noun) => counted(2, noun)), [
    "2 guesses",
    "2 tries",
    "2 ryes",
  ]);
  assertEquals([0, 1, 25].map((count) => countInWords(count, "bull")), [
    "no bulls",
    "one bull",
    "25 bulls",
  ]);
  assertEquals([0, 1, 500, 999, 1000].map((part) => percentage(part, 1000)), [
    "0%",
    "<1%",
    "50%",
    "99%",
    "100%",
  ]);
  assertEquals([5, 125].map(minutesAndSeconds), ["0:05", "2:05"]);
  assertEquals(longDate("2026-12-25"), "Fri, 25 Dec 2026");
});

Deno.test("a user's text is folded, cut and made printable", () => {
  assertEquals(folded(" １Ｂ "), "1b");
  assertEquals(["abc", "abcd"].map((text) => shortened(text, 3)), [
    "abc",
    "abc...",
  ]);
  assertEquals(printable("a\x1b\u2028"), "a\\u{1b}\\u{2028}");
});

Deno.test("a letter that is split between two pieces stays whole", () => {
  const [splitter, bytes] = [
    new LineSplitter(),
    new TextEncoder().encode("é\n"),
  ];
  assertEquals(
    [splitter.add(bytes.slice(0, 1)), splitter.add(bytes.slice(1))],
    [[], ["é"]],
  );
});

Deno.test("lists stop at the first miss, bits are counted, and a bug is no refusal", () => {
  assertEquals(
    [0, 2, 9].map((most) => takeWhile([1, 2, 3, 1], (n) => n <= most)),
    [[], [1, 2], [1, 2, 3, 1]],
  );
  assertEquals([0, 0b1011, -1].map(bitCount), [0, 3, 32]);
  assertThrows(() => orRefusal(() => JSON.parse("")), SyntaxError);
});
