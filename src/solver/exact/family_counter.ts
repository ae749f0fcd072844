import type { Code } from "../../rules/code.ts";
import type { Rules } from "../../rules/rules.ts";
import type { Family } from "../candidates/families.ts";
import { familiesOf, sortedSymbols } from "../candidates/families.ts";

/** A count has one byte, so this is the most candidates that can be counted. */
export const MOST_COUNTED = 255;

/** The rows take memory by the square of the number of families. */
const MOST_FAMILIES = 2000;

const tables = new WeakMap<Rules, Map<Code, Int32Array>>();

/**
 * Counts for all families at once how many candidates share 1, 2... of their
 * symbols. Each candidate has a row of ones and zeros, which are added four at a time.
 */
export class FamilyCounter {
  readonly #rules: Rules;
  readonly #families: readonly Family[];
  /** The row of each candidate so far. Those with the same symbols have one row between them. */
  readonly #rows: Map<Code, Int32Array>;
  readonly #sums: Int32Array;
  readonly #counts: Uint8Array;

  private constructor(rules: Rules) {
    this.#rules = rules;
    this.#families = familiesOf(rules);
    if (!tables.has(rules)) tables.set(rules, new Map());
    this.#rows = tables.get(rules)!;
    this.#sums = new Int32Array(
      (this.#families.length * rules.length + 3) >> 2,
    );
    this.#counts = new Uint8Array(this.#sums.buffer);
  }

  /** Makes a counter, if the rules suit one. */
  static for(rules: Rules): FamilyCounter | undefined {
    const { countsShared } = rules.scoring;
    const isWorthIt = countsShared && familiesOf(rules).length <= MOST_FAMILIES;
    return isWorthIt ? new FamilyCounter(rules) : undefined;
  }

  /** The counts, `rules.length` for each family in turn. The next call overwrites them. */
  count(codes: readonly Code[]): Uint8Array {
    const rows: Int32Array[] = [];
    const times: number[] = [];
    for (const code of codes) {
      const row = this.#rows.get(code) ?? this.#newRow(code);
      const index = rows.indexOf(row);
      if (index >= 0) times[index]++;
      else times[rows.push(row) - 1] = 1;
    }
    const sums = this.#sums.fill(0);
    for (let i = 0; i < rows.length; i += 2) {
      const a = rows[i],
        b = rows[i + 1] ?? a,
        timesA = times[i],
        timesB = times[i + 1] ?? 0;
      for (let w = 0; w < sums.length; w++) {
        sums[w] += Math.imul(a[w], timesA) + Math.imul(b[w], timesB);
      }
    }
    return this.#counts;
  }

  #newRow(code: Code): Int32Array {
    const rules = this.#rules;
    const sorted = rules.pack(sortedSymbols(rules, code));
    let row = this.#rows.get(sorted);
    if (!row) {
      row = new Int32Array(this.#sums.length);
      const bytes = new Uint8Array(row.buffer);
      const own = rules.unpack(sorted);
      this.#families.forEach(({ symbols }, family) => {
        const shared = inCommon(own, symbols);
        if (shared > 0) bytes[family * rules.length + shared - 1] = 1;
      });
    }
    this.#rows.set(sorted, row).set(code, row);
    return row;
  }
}

/** How many symbols two sorted lists have in common. */
function inCommon(a: readonly number[], b: readonly number[]): number {
  let shared = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    const difference = a[i] - b[j];
    shared += +(difference === 0);
    i += +(difference <= 0);
    j += +(difference >= 0);
  }
  return shared;
}
