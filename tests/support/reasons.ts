import { assert } from "@std/assert";
import type { Rules } from "../../src/rules/rules.ts";
import { naiveCodes, naiveReply } from "./rules.ts";

const PLACES = "first second third fourth fifth sixth seventh eighth".split(
  " ",
);

/** Reads statements such as "1 and 2 are out, and 4 is first" as a player would. */
export function claimsIn(text: string) {
  const where = `(?:in|out|${PLACES.join("|")})\\b`;
  const clause = new RegExp(
    `((?:\\b\\w(?:, | and | ))+)(?:is|are) (not )?(${where}(?:(?:, | and | or )${where})*)`,
    "g",
  );
  const items = (list: string) => list.trim().split(/, | and | or /);
  return [...text.replace(/[a-z]+ \((\w)\)/g, "$1").matchAll(clause)].flatMap((
    [, symbols, not, places],
  ) =>
    items(symbols).flatMap((symbol) =>
      items(places).map((place) => ({
        text: `${symbol} ${not ?? ""}${place}`,
        holds: (code: string) =>
          PLACES.includes(place)
            ? (code[PLACES.indexOf(place)] === symbol) === !not
            : code.includes(symbol) === (place === "in"),
      }))
    )
  );
}

/** Checks a step's sentence against every code, and gives what it takes as given and what it finds. */
export function assertStepHolds(
  rules: Rules,
  clues: string[][],
  sentence: string,
) {
  const match =
    /^(?:Given that (.*), )?(?:clue|move)s? ([\d, and]+?)(?: together)? (?:rules? out (.*)|shows? that (.*))\.$/i
      .exec(sentence);
  if (!match) throw new Error(`No step: ${sentence}`);
  const [, premise = "", numbers, ruledOut, shown] = match;
  const used = numbers.match(/\d+/g)!.map((number) => clues[+number - 1]);
  const [given, found] = [
    claimsIn(premise),
    claimsIn(shown ?? `${ruledOut} are out`),
  ];
  assert(found.length > 0, sentence);
  for (const code of naiveCodes(rules)) {
    const isPossible = given.every(({ holds }) => holds(code)) &&
      used.every(([guess, reply]) => naiveReply(rules, guess, code) === reply);
    assert(
      !isPossible || found.every(({ holds }) => holds(code)),
      `${code}: ${sentence}`,
    );
  }
  return { given, found, clueCount: used.length };
}
