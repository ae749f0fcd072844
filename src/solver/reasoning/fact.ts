import type { Code } from "../../rules/code_set.ts";
import type { Rules } from "../../rules/rules.ts";
import { type Census, hasSymbol } from "../candidates/census.ts";

/** What a player can note: a symbol is, or is not, in the code or in one place. */
export interface Fact {
  readonly symbol: number;
  readonly place?: number;
  readonly present: boolean;
}

/** Whether a fact is true of a code. */
export function isTrueOf(
  rules: Rules,
  { symbol, place, present }: Fact,
  code: Code,
): boolean {
  return present ===
    (place === undefined
      ? hasSymbol(rules, code, symbol)
      : rules.symbolAt(code, place) === symbol);
}

/** The codes of which all these facts are true. */
export function codesWith(
  rules: Rules,
  codes: Uint32Array,
  facts: readonly Fact[],
): Uint32Array {
  return facts.reduce(
    (kept, fact) => kept.filter((code) => isTrueOf(rules, fact, code)),
    codes,
  );
}

/** Whether a fact is true of all the codes of a census. */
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

/** Whether one fact says all that another does. */
export function implies(a: Fact, b: Fact): boolean {
  if (a.symbol !== b.symbol) {
    return a.present && !b.present && a.place !== undefined &&
      a.place === b.place;
  }
  if (a.present !== b.present) return false;
  return a.place === b.place || (a.present ? b.place : a.place) === undefined;
}

/** What is true of all the codes of a census, but not of all that were `known`; the most telling first. */
export function factsOf(census: Census, known?: Census): Fact[] {
  const facts: Fact[] = [];
  const consider = (present: boolean, place?: number): void => {
    for (let symbol = 0; symbol < census.inAll.length; symbol++) {
      const fact = { symbol, place, present };
      if (!isTrueOfAll(fact, census) || (known && isTrueOfAll(fact, known))) {
        continue;
      }
      if (!facts.some((earlier) => implies(earlier, fact))) facts.push(fact);
    }
  };
  census.seenAt.forEach((_, place) => consider(true, place));
  consider(false);
  consider(true);
  census.seenAt.forEach((_, place) => consider(false, place));
  return facts;
}

/** How far a fact brings a player, roughly. */
export function worthOf({ place, present }: Fact): number {
  if (place === undefined) return present ? 6 : 8;
  return present ? 20 : 1;
}
