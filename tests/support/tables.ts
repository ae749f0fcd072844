import { assertEquals } from "@std/assert";

/** The entries of a table, which stand between ¦ signs or on lines of their own. */
export function entries(table: string) {
  return table.split(/[¦\n]/).map((entry) => entry.trim()).filter(Boolean);
}

/** Checks that a test holds for each entry of one table, and for none of another. */
export function assertSorts(
  test: (text: string) => boolean,
  passing: string,
  failing: string,
) {
  assertEquals({
    missed: entries(passing).filter((text) => !test(text)),
    taken: entries(failing).filter(test),
  }, { missed: [], taken: [] });
}

/** Checks a table of "text ⇒ result". A result that ends in … need only begin so. */
export function assertReads(read: (text: string) => string, table: string) {
  const wrong = entries(table).flatMap((entry) => {
    const [text, expected] = entry.split(/ *⇒ */);
    const result = read(text.replaceAll("⏎", "\n").replaceAll("⇥", "\t"));
    const isRight = expected.endsWith("…")
      ? result.startsWith(expected.slice(0, -1))
      : result === expected;
    return isRight ? [] : `${text} ⇒ ${result}`;
  });
  assertEquals(wrong, []);
}
