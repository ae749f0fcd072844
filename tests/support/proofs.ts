import { assert, assertEquals, assertNotMatch } from "@std/assert";
import type { FactJson } from "../../src/reasoning/fact.ts";
import { moveAgainst } from "../../src/rules/move.ts";
import type { Rules } from "../../src/rules/rules.ts";
import { Candidates } from "../../src/solver/candidates/candidates.ts";
import { range } from "../../src/support/lists.ts";
import { Random } from "../../src/support/random.ts";
import { naiveCodes, naiveReply } from "./rules.ts";

export interface LinkJson {
  clues: number[];
  facts: FactJson[];
  text: string;
}

export interface StepJson extends LinkJson {
  technique: string;
  links?: LinkJson[];
  count?: { symbols: string[]; exactly: number };
}

/** Whether a fact of the JSON is true of a code, judged on text alone. */
export function holds(
  { symbol, place, times = 1, present }: FactJson,
  code: string,
) {
  return present ===
    (place ? code[place - 1] === symbol : code.split(symbol).length > times);
}

/** Checks that a link follows from its clues among some codes, and gives those of them that agree with it. */
export function assertFollows(
  rules: Rules,
  clues: string[][],
  link: LinkJson,
  codes: string[],
  isKept = (code: string) => link.facts.every((fact) => holds(fact, code)),
) {
  const fits = (code: string) =>
    link.clues.every((number) =>
      naiveReply(rules, clues[number - 1][0], code) === clues[number - 1][1]
    );
  assertEquals(
    codes.find((code) => !isKept(code) && fits(code)),
    undefined,
    link.text,
  );
  assertReadable(link.text);
  return codes.filter(isKept);
}

export function assertReadable(text: string) {
  assertNotMatch(text, /undefined|NaN|false| {2}| [,.]/);
  assert(text.split(" ").length <= 55, text);
}

/** Checks each step, link and count against every code, and gives the codes that all the facts leave. */
export function assertProofHolds(
  rules: Rules,
  clues: string[][],
  proof: StepJson[],
) {
  let left = naiveCodes(rules);
  for (const step of proof) {
    const { technique, facts, links, count, text } = step;
    assertEquals(
      [facts.length > 0, !!links],
      [!count, technique === "suppose"],
      text,
    );
    if (count) {
      const has = (code: string) =>
        count.symbols.filter((symbol) => code.includes(symbol));
      assertFollows(
        rules,
        clues,
        step,
        left,
        (code) => has(code).length === count.exactly,
      );
    }
    if (links) {
      const [supposed, ...forced] = links;
      assertEquals(
        supposed.facts,
        [{ ...facts[0], present: !facts[0].present }],
      );
      const clash = forced.pop()!;
      assertEquals(clash.facts, []);
      const trial = forced.reduce(
        (codes, link) => assertFollows(rules, clues, link, codes),
        left.filter((code) => holds(supposed.facts[0], code)),
      );
      assertFollows(rules, clues, clash, trial, () => false);
    }
    left = assertFollows(rules, clues, step, left);
  }
  return left;
}

/** Positions after guesses that each fit the replies before them. */
export function fittingPositions(
  rules: Rules,
  count: number,
  movesOf: (index: number) => number,
) {
  return range(count).map((index) => {
    const random = new Random("position", index);
    const secret = rules.secrets.draw(random);
    return range(movesOf(index)).reduce(
      (before) =>
        before.after(moveAgainst(rules, random.pick(before.codes), secret)),
      Candidates.of(rules),
    );
  }).filter(({ size }) => size > 1);
}
