import type { Code } from "../../rules/code.ts";
import type { Rules } from "../../rules/rules.ts";

/** The guesses that are made of the same symbols, in rising order. */
export interface Family {
  readonly symbols: readonly number[];
  readonly codes: readonly Code[];
}

const known = new WeakMap<Rules, readonly Family[]>();

/** Sorts all guesses into families, ordered by their lowest code. */
export function familiesOf(rules: Rules): readonly Family[] {
  if (!known.has(rules)) {
    const byLowest = new Map<Code, { symbols: number[]; codes: Code[] }>();
    for (const code of rules.guesses.all()) {
      const symbols = sortedSymbols(rules, code);
      const family = byLowest.get(rules.pack(symbols)) ??
        { symbols, codes: [] };
      byLowest.set(rules.pack(symbols), family);
      family.codes.push(code);
    }
    known.set(rules, [...byLowest.values()]);
  }
  return known.get(rules)!;
}

/** The symbols of a code, in rising order. */
export function sortedSymbols(rules: Rules, code: Code): number[] {
  // An insertion sort: the built-in one costs more than scoring the guess.
  const symbols: number[] = [];
  for (let position = 0; position < rules.length; position++) {
    const symbol = rules.symbolAt(code, position);
    let i = position;
    for (; i > 0 && symbols[i - 1] > symbol; i--) symbols[i] = symbols[i - 1];
    symbols[i] = symbol;
  }
  return symbols;
}
