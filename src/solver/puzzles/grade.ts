import type { Fact } from "../../reasoning/fact.ts";
import { everyFact, isTrueOf, opposite } from "../../reasoning/fact.ts";
import type { Move } from "../../rules/move.ts";
import type { Rules } from "../../rules/rules.ts";
import { complete } from "../../support/steps.ts";
import { censusOf } from "../candidates/census.ts";
import { groupOf } from "../candidates/partition.ts";
import { isTrueOfAll } from "../candidates/proven_facts.ts";

/** The codes, out of some, that fit all of some clues. */
export function codesFitting(
  rules: Rules,
  clues: readonly Move[],
  among: Uint32Array,
): Uint32Array {
  return clues.reduce(
    (codes, clue) => complete(groupOf(rules, codes, clue)),
    among,
  );
}

/**
 * How many clues must be taken at once to solve a puzzle, if at most `most`.
 * Each step adds the facts that as few clues as possible prove, by brute force.
 */
export function cluesAtOnce(
  rules: Rules,
  all: Uint32Array,
  clues: readonly Move[],
  most: number,
): number | undefined {
  const facts = everyFact(rules).filter(({ times }) => !times).flatMap((
    fact,
  ) => [fact, opposite(fact)]);
  let hardest = 0;
  for (let possible = all, count = 1; possible.length > 1;) {
    if (count > most) return undefined;
    const known = censusOf(rules, possible);
    const open = facts.filter((fact) => !isTrueOfAll(fact, known));
    let found: Fact[] = [];
    for (const codes of fittingEachChoice(rules, clues, count, possible)) {
      const census = censusOf(rules, codes);
      found = open.filter((fact) => isTrueOfAll(fact, census));
      if (found.length > 0) break;
    }
    if (found.length > 0) hardest = Math.max(hardest, count);
    count = found.length > 0 ? 1 : count + 1;
    possible = found.reduce(
      (codes, fact) => codes.filter((code) => isTrueOf(rules, fact, code)),
      possible,
    );
  }
  return hardest;
}

/** For each way to choose so many clues, the codes that fit them. */
function* fittingEachChoice(
  rules: Rules,
  clues: readonly Move[],
  count: number,
  codes: Uint32Array,
): Generator<Uint32Array, void> {
  if (count === 0) return yield codes;
  for (let first = 0; first + count <= clues.length; first++) {
    const left = codesFitting(rules, [clues[first]], codes);
    yield* fittingEachChoice(rules, clues.slice(first + 1), count - 1, left);
  }
}
