import type { Code } from "../rules/code.ts";
import type { Rules } from "../rules/rules.ts";
import { range } from "../support/lists.ts";

/** What a player can note about a symbol: whether it is in the code, in a place, or there so many times. */
export interface Fact {
  readonly symbol: number;
  /** Counted from 0. */
  readonly place?: number;
  /** "At least so many times", from 2 up. */
  readonly times?: number;
  readonly present: boolean;
}

/** The fact that a symbol is in the code at least so many times, or that it is not. */
export function atLeast(symbol: number, times: number, present = true): Fact {
  return times > 1 ? { symbol, times, present } : { symbol, present };
}

/** The fact that holds whenever this one does not. */
export function opposite(fact: Fact): Fact {
  return { ...fact, present: !fact.present };
}

/** Whether a fact is true of a code. */
export function isTrueOf(
  rules: Rules,
  { symbol, place, times = 1, present }: Fact,
  code: Code,
): boolean {
  if (place !== undefined) {
    return present === (rules.symbolAt(code, place) === symbol);
  }
  let count = 0;
  for (let i = 0; i < rules.length; i++) {
    if (rules.symbolAt(code, i) === symbol) count++;
  }
  return present === count >= times;
}

/** How far a fact brings a player, roughly. */
export function worthOf({ place, times, present }: Fact): number {
  if (place !== undefined) return present ? 20 : 1;
  return times ? (present ? 6 : 2) : present ? 6 : 8;
}

/** A fact as JSON has it: with its symbol as text, and its place counted from 1. */
export interface FactJson extends Omit<Fact, "symbol"> {
  readonly symbol: string;
}

/** Writes a fact for JSON. */
export function factJson(
  rules: Rules,
  { symbol, place, times, present }: Fact,
): FactJson {
  const number = place === undefined ? undefined : place + 1;
  return { symbol: rules.symbols[symbol], place: number, times, present };
}

/** Every fact that notes can hold about some rules, each as "it is so". */
export function everyFact({ symbols, length, secrets }: Rules): Fact[] {
  return range(symbols.length).flatMap((symbol) => [
    ...range(secrets.repeats ? length : 1).map((i) => atLeast(symbol, i + 1)),
    ...range(length).map((place) => ({ symbol, place, present: true })),
  ]);
}

/** Whether two facts say the same in the same way. */
export function isSameFact(a: Fact, b: Fact): boolean {
  return a.symbol === b.symbol && a.place === b.place && a.times === b.times &&
    a.present === b.present;
}
