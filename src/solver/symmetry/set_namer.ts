import type { Code } from "../../rules/code_set.ts";
import type { Rules } from "../../rules/rules.ts";

/**
 * Names sets of candidates so that two sets with the same name differ only by
 * a relabelling, and so cost the same. The name is the whole set, with places
 * and symbols put in an order that depends on how the set uses them. Where
 * that leaves a tie, alike sets may get two names, which only costs time.
 */
export class SetNamer {
  readonly #rules: Rules;
  readonly #uses: Int32Array;
  readonly #placeMarks: Int32Array;
  readonly #symbolMarks: Int32Array;
  readonly #placeRanks: Uint8Array;
  readonly #symbolRanks: Uint8Array;

  constructor(rules: Rules) {
    this.#rules = rules;
    this.#uses = new Int32Array(rules.length * rules.symbols.length);
    this.#placeMarks = new Int32Array(rules.length);
    this.#symbolMarks = new Int32Array(rules.symbols.length);
    this.#placeRanks = new Uint8Array(rules.length);
    this.#symbolRanks = new Uint8Array(rules.symbols.length);
  }

  /** The name of a set. */
  name(codes: readonly Code[]): string {
    const rules = this.#rules;
    const { length, symbolBits } = rules;
    this.#rankPlacesAndSymbols(codes);
    const renamed: number[] = [];
    for (const code of codes) {
      let value = 0;
      for (let place = 0; place < length; place++) {
        value |= this.#symbolRanks[rules.symbolAt(code, place)] <<
          (symbolBits * this.#placeRanks[place]);
      }
      let i = renamed.length;
      for (; i > 0 && renamed[i - 1] > value; i--) renamed[i] = renamed[i - 1];
      renamed[i] = value;
    }
    const lowHalves = String.fromCharCode(...renamed);
    if (length * symbolBits <= 16) return lowHalves;
    return lowHalves + String.fromCharCode(...renamed.map((v) => v >>> 16));
  }

  #rankPlacesAndSymbols(codes: readonly Code[]): void {
    const rules = this.#rules;
    const { length } = rules;
    const symbolCount = rules.symbols.length;
    const uses = this.#uses.fill(0);
    const placeMarks = this.#placeMarks.fill(0);
    const symbolMarks = this.#symbolMarks.fill(0);
    for (const code of codes) {
      for (let place = 0; place < length; place++) {
        uses[rules.symbolAt(code, place) * length + place]++;
      }
    }
    for (let symbol = 0; symbol < symbolCount; symbol++) {
      let mark = 0;
      for (let place = 0; place < length; place++) {
        mark += mix(uses[symbol * length + place], 1);
      }
      for (let place = 0; place < length; place++) {
        placeMarks[place] += mix(uses[symbol * length + place], mark | 0);
      }
    }
    const { fixedPlaces, fixedSymbols } = rules.symmetries;
    rank(placeMarks, fixedPlaces, this.#placeRanks);
    for (let s = 0; s < symbolCount; s++) {
      for (let place = 0; place < length; place++) {
        symbolMarks[s] += mix(
          uses[s * length + place],
          this.#placeRanks[place],
        );
      }
    }
    rank(symbolMarks, fixedSymbols, this.#symbolRanks);
  }
}

/** Scrambles two numbers into one, so that sums of them rarely collide. */
function mix(a: number, b: number): number {
  const x = Math.imul(a + 1, 0x9e3779b1) ^ Math.imul(b + 1, 0x85ebca6b);
  return Math.imul(x ^ (x >>> 15), 0xc2b2ae35) >> 4;
}

/** The lowest mark that there can be. */
const FIXED_MARK = -(2 ** 31);

/**
 * Writes each mark's position in rising order, ties going to the earlier.
 * Whatever the rules fix comes first, and so gets the same rank in every set.
 */
function rank(
  marks: Int32Array,
  fixed: readonly boolean[],
  ranks: Uint8Array,
): void {
  for (let i = 0; i < marks.length; i++) {
    marks[i] = fixed[i] ? FIXED_MARK : Math.max(marks[i], FIXED_MARK + 1);
  }
  ranks.fill(0);
  for (let i = 0; i < marks.length; i++) {
    for (let j = 0; j < i; j++) ranks[marks[j] <= marks[i] ? i : j]++;
  }
}
