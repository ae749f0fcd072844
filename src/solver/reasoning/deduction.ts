import type { Move } from "../../rules/move.ts";
import type { Rules } from "../../rules/rules.ts";
import { sum } from "../../support/lists.ts";
import { complete } from "../../support/steps.ts";
import { Candidates } from "../candidates/candidates.ts";
import { censusOf, hasSymbol } from "../candidates/census.ts";
import { groupOf } from "../candidates/partition.ts";
import { type Fact, factsOf, worthOf } from "./fact.ts";

/** One step of reasoning: some clues, with what was known, prove some facts. */
export interface Deduction {
  /** The indexes of the clues that it uses. */
  readonly clues: readonly number[];
  /** The earlier findings that it uses. */
  readonly given: readonly Fact[];
  readonly facts: readonly Fact[];
}

/** The codes that fit some clues, out of the given ones or else out of all secrets. */
export function codesFitting(
  rules: Rules,
  clues: readonly Move[],
  among?: Uint32Array,
): Uint32Array {
  if (!among) return Candidates.of(rules, clues).codes;
  return clues.reduce(
    (codes, clue) => complete(groupOf(rules, codes, clue)),
    among,
  );
}

/**
 * Yields what each choice of so many clues proves, which may be nothing. Only
 * the codes `among` count as possible, and what holds for them all is not new.
 */
export function* deductionsFrom(
  rules: Rules,
  clues: readonly Move[],
  count: number,
  among: Uint32Array,
): Generator<Deduction, void> {
  const known = censusOf(rules, among);
  function* choose(
    chosen: number[],
    codes: Uint32Array,
  ): Generator<Deduction, void> {
    if (chosen.length === count) {
      const facts = factsOf(censusOf(rules, codes), known);
      return yield { clues: chosen, given: [], facts };
    }
    const last = clues.length - count + chosen.length;
    for (let next = (chosen.at(-1) ?? -1) + 1; next <= last; next++) {
      yield* choose(
        [...chosen, next],
        codesFitting(rules, [clues[next]], codes),
      );
    }
  }
  yield* choose([], among);
}

/** Whether a step only reads a reply out, as that 0b0c rules out the guess's symbols. */
export function isPlainReading(
  rules: Rules,
  clues: readonly Move[],
  { clues: used, given, facts }: Deduction,
): boolean {
  return rules.scoring.renamesSymbols && used.length === 1 &&
    given.length === 0 &&
    facts.every(({ symbol }) => hasSymbol(rules, clues[used[0]].guess, symbol));
}

/** Of some steps, the one that proves the most. */
export function mostTelling(steps: Iterable<Deduction>): Deduction | undefined {
  const worth = ({ facts }: Deduction): number => sum(facts.map(worthOf));
  return [...steps].filter(({ facts }) => facts.length > 0).sort((a, b) =>
    worth(b) - worth(a)
  )[0];
}
