import { assert, assertEquals, assertNotMatch } from "@std/assert";
import type { FactJson } from "../../src/reasoning/fact.ts";
import type { Rules } from "../../src/rules/rules.ts";
import { naiveCodes, naiveReply } from "./rules.ts";

export interface ProofStep {
  clues: number[];
  facts: FactJson[];
  text: string;
}

/** Whether a fact of the JSON is true of a code, judged on text alone. */
export function holds(
  { symbol, place, times = 1, present }: FactJson,
  code: string,
) {
  return present ===
    (place ? code[place - 1] === symbol : code.split(symbol).length > times);
}

/** Checks each step against every code, and gives the codes that all the findings leave. */
export function assertProofHolds(
  rules: Rules,
  clues: string[][],
  proof: ProofStep[],
) {
  let left = naiveCodes(rules);
  for (const { clues: used, facts, text } of proof) {
    const isKept = (code: string) => facts.every((fact) => holds(fact, code));
    const fits = (code: string) =>
      used.every((number) =>
        naiveReply(rules, clues[number - 1][0], code) === clues[number - 1][1]
      );
    assert(facts.length > 0, text);
    assertEquals(
      left.find((code) => !isKept(code) && fits(code)),
      undefined,
      text,
    );
    assertNotMatch(text, /undefined|NaN| {2}| [,.]/);
    left = left.filter(isKept);
  }
  return left;
}
