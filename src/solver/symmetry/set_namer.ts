import type { Code } from "../../rules/code.ts";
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
    const { length, symbolBits } = this.#rules;
    const mask = (1 << symbolBits) - 1;
    const placeRanks = this.#placeRanks, symbolRanks = this.#symbolRanks;
    this.#rankPlacesAndSymbols(codes);
    const renamed = codes.slice();
    for (let n = 0; n < codes.length; n++) {
      let value = 0;
      for (
        let place = length - 1, rest = codes[n];
        place >= 0;
        place--, rest >>>= symbolBits
      ) {
        value |= symbolRanks[rest & mask] << (symbolBits * placeRanks[place]);
      }
      let i = n;
      for (; i > 0 && renamed[i - 1] > value; i--) renamed[i] = renamed[i - 1];
      renamed[i] = value;
    }
    const lowHalves = String.fromCharCode.apply(null, renamed);
    if (length * symbolBits <= 16) return lowHalves;
    return lowHalves + String.fromCharCode(...renamed.map((v) => v >>> 16));
  }

  #rankPlacesAndSymbols(codes: readonly Code[]): void {
    const { length, symbolBits, symbols, symmetries } = this.#rules;
    const mask = (1 << symbolBits) - 1;
    const uses = this.#uses,
      placeMarks = this.#placeMarks,
      symbolMarks = this.#symbolMarks,
      placeRanks = this.#placeRanks;
    for (let n = 0; n < codes.length; n++) {
      for (
        let place = length - 1, rest = codes[n];
        place >= 0;
        place--, rest >>>= symbolBits
      ) {
        uses[(rest & mask) * length + place]++;
      }
    }
    for (let place = 0; place < length; place++) placeMarks[place] = 0;
    for (let first = 0; first < uses.length; first += length) {
      let mark = 0;
      for (let i = first; i < first + length; i++) {
        mark += uses[i] = mix(uses[i]);
      }
      mark = mix(mark);
      for (let place = 0; place < length; place++) {
        placeMarks[place] += Math.imul(uses[first + place], mark);
      }
    }
    rank(placeMarks, symmetries.fixedPlaces, placeRanks);

    for (let symbol = 0; symbol < symbols.length; symbol++) {
      let mark = 0;
      for (let place = 0; place < length; place++) {
        const weight = 2 * placeRanks[place] + 1;
        mark = (mark + Math.imul(uses[symbol * length + place], weight)) | 0;
        // This leaves the counts ready for the next set.
        uses[symbol * length + place] = 0;
      }
      symbolMarks[symbol] = mark;
    }
    rank(symbolMarks, symmetries.fixedSymbols, this.#symbolRanks);
  }
}

/** Scrambles a number, so that sums of such numbers rarely collide. */
function mix(value: number): number {
  const x = Math.imul(value + 1, 0x9e3779b1);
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
  for (let i = 0; i < marks.length; i++) {
    let below = 0;
    for (let j = 0; j < i; j++) below += +(marks[j] <= marks[i]);
    for (let j = i + 1; j < marks.length; j++) below += +(marks[j] < marks[i]);
    ranks[i] = below;
  }
}
