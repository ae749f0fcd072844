// Checks for long lists of cases, which report all the wrong ones at once.

import { assertEquals } from "@std/assert";

/** Checks that a function gives each input its expected value. A pattern stands for any text that it matches. */
export function assertReads<Input>(
  read: (input: Input) => unknown,
  cases: readonly (readonly [input: Input, expected: unknown])[],
) {
  const results = cases.map(([input, expected]) => {
    const result = read(input);
    const isMatch = expected instanceof RegExp && expected.test(`${result}`);
    return [input, isMatch ? expected : result] as const;
  });
  assertEquals(results, cases);
}

/** Checks that a test holds for each text under `yes`, and for none under `no`. */
export function assertSorts(
  test: (text: string) => boolean,
  { yes, no }: { yes: readonly string[]; no: readonly string[] },
) {
  const missed = yes.filter((text) => !test(text));
  const taken = no.filter(test);
  assertEquals({ missed, taken }, { missed: [], taken: [] });
}
