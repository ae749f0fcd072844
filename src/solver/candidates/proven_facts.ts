import {
  everyFact,
  type Fact,
  isTrueOf,
  opposite,
  worthOf,
} from "../../reasoning/fact.ts";
import { Knowledge } from "../../reasoning/knowledge.ts";
import type { Steps } from "../../support/steps.ts";
import type { Candidates } from "./candidates.ts";
import { type Census, censusOf, censusOfAll } from "./census.ts";

const FEW_CODES = 1000;

/** Whether a fact is true of all the codes of a census. A census does not count copies. */
export function isTrueOfAll(
  { symbol, place, present }: Fact,
  { seenAt, inAll }: Census,
): boolean {
  if (place === undefined) {
    return present ? inAll[symbol] : seenAt.every((seen) => !seen[symbol]);
  }
  return present
    ? seenAt[place].every((seen, s) => !seen || s === symbol)
    : !seenAt[place][symbol];
}

/** Everything that is true of all the candidates, the most telling first. */
export function* provenFacts(candidates: Candidates): Steps<Fact[]> {
  const { rules, previous } = candidates;
  yield* candidates.prepare();
  // Before any move there may be too many codes to list, and then little holds for them all.
  const isListed = !!previous || candidates.size < FEW_CODES;
  const census = isListed
    ? censusOf(rules, candidates.codes)
    : censusOfAll(rules);
  const proven: Fact[] = [];
  let known = Knowledge.of(rules);
  const facts = everyFact(rules).flatMap((fact) => [fact, opposite(fact)]);
  for (const fact of facts.sort((a, b) => worthOf(b) - worthOf(a))) {
    if (known.has(fact) || known.has(opposite(fact))) continue;
    if (fact.times) yield;
    const isProven = fact.times
      ? isListed &&
        candidates.codes.every((code) => isTrueOf(rules, fact, code))
      : isTrueOfAll(fact, census);
    if (!isProven) continue;
    proven.push(fact);
    known = known.with([fact]);
  }
  return proven;
}
