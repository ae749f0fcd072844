import type { Code } from "../../rules/code.ts";
import type { Rules } from "../../rules/rules.ts";
import { bitCount } from "../../support/lists.ts";
import type { Family } from "../candidates/families.ts";
import { familiesOf, sortedSymbols } from "../candidates/families.ts";
import { Scanner } from "../candidates/scanner.ts";
import { expectedSize } from "../heuristic/metrics.ts";
import type { AlikeGuesses } from "../symmetry/alike_guesses.ts";
import { FamilyCounter, MOST_COUNTED } from "./family_counter.ts";
import type { SizeBounds } from "./size_bounds.ts";

/** What counting a partition costs besides its candidates, in the same unit. */
const PARTITION_COST = 50;

/** A guess, and a total that no strategy starting with it can beat. */
export interface Option {
  readonly guess: Code;
  readonly bound: number;
  /** Orders the options of equal bound. */
  readonly unevenness: number;
}

/** Bounds the guesses of one round by the sizes of the groups that they make. */
export class Lookahead {
  /** The work done so far, in candidates scored. */
  work = 0;
  /** The size bounds that hold once the guess has been made. */
  readonly bounds: SizeBounds;
  readonly #rules: Rules;
  readonly #consistent: boolean;
  readonly #price: number;
  readonly #scanner: Scanner;
  readonly #counter?: FamilyCounter;

  #floors = new Float64Array(0);
  /** The rows of `addRow`, as words and as bytes, and how many of the words are taken. */
  #words = new Int32Array(0);
  #bytes = new Uint8Array(0);
  #taken = 0;
  #codes: readonly Code[] = [];
  #families: readonly Family[] = [];

  /** `price` is what this round costs for each candidate. */
  constructor(
    rules: Rules,
    consistent: boolean,
    price: number,
    bounds: SizeBounds,
  ) {
    this.#rules = rules;
    this.#consistent = consistent;
    this.#price = price;
    this.bounds = bounds;
    this.#scanner = new Scanner(rules);
    this.#counter = consistent ? undefined : FamilyCounter.for(rules);
  }

  /** How many groups a guess can make, the winning one included. */
  get groups(): number {
    return this.#scanner.groups;
  }

  /** Sets the candidates. */
  load(codes: readonly Code[]): void {
    const rules = this.#rules;
    this.#codes = codes;
    this.#scanner.load(codes);
    this.#taken = 0;

    const alone = (code: Code): Family => ({
      symbols: sortedSymbols(rules, code),
      codes: [code],
    });
    this.#families = this.#consistent ? codes.map(alone) : familiesOf(rules);
  }

  /** For each family, a total that none of its guesses can beat. The next call overwrites them. */
  familyFloors(): Float64Array {
    const size = this.#codes.length;
    const families = this.#families;
    if (this.#floors.length !== families.length) {
      this.#floors = new Float64Array(families.length);
    }
    const floors = this.#floors;
    const base = size * this.#price;
    if (this.#counter && size <= MOST_COUNTED) {
      const counts = this.#counter.count(this.#codes);
      this.bounds.ofFamilies(counts, size, base, floors);
    } else {
      families.forEach((family, i) =>
        floors[i] = base + this.#floorOfGroups(family)
      );
    }
    this.work += families.length * (size + PARTITION_COST);
    return floors;
  }

  /** The lowest bound of any guess, given that none is under `known`. */
  lowestBound(known: number): number {
    const floors = this.familyFloors();

    let lowest = Infinity;
    // A family whose floor is no lower than the best so far can't lower it.
    for (
      let level = leastAbove(floors, -1);
      level < lowest && lowest > known;
      level = leastAbove(floors, level)
    ) {
      for (
        let i = floors.indexOf(level);
        i >= 0 && lowest > Math.max(level, known);
        i = floors.indexOf(level, i + 1)
      ) {
        lowest = this.#lowestOf(this.#families[i], lowest);
      }
    }
    return Math.max(lowest, known);
  }

  /** The guesses of a family, by its index, whose bound is under a budget. */
  open(family: number, budget: number, alike?: AlikeGuesses): Option[] {
    const { symbols, codes } = this.#families[family];
    const size = this.#codes.length;
    const options: Option[] = [];
    if (alike && !alike.admits(symbols)) return options;
    this.#scanner.chooseFamily(symbols);
    for (const guess of codes) {
      if (alike && !alike.isLowest(guess)) continue;
      this.work += size + PARTITION_COST;
      const sizes = this.#scanner.groupSizes(guess);
      const bound = size * this.#price + this.bounds.ofGroups(sizes);
      if (bound >= budget) continue;
      const unevenness = expectedSize(sizes);
      // A guess that leaves all candidates in one group is a wasted turn.
      if (unevenness < size * size) options.push({ guess, bound, unevenness });
    }
    return options;
  }

  /** The sizes of a guess's groups. The next call overwrites them. */
  groupSizes(guess: Code): Int32Array {
    this.work += this.#codes.length + PARTITION_COST;
    this.#scanner.chooseFamily(sortedSymbols(this.#rules, guess));
    return this.#scanner.groupSizes(guess);
  }

  /** The rows that `addRow` has written. Adding one may replace this array. */
  get rows(): Uint8Array {
    return this.#bytes;
  }

  /**
   * Writes a row with the group of each candidate for a guess, and gives where
   * it starts. It may take the place of an earlier one.
   */
  addRow(guess: Code, replacing?: number): number {
    const size = this.#codes.length;
    const at = replacing === undefined ? this.#taken : replacing >> 2;
    this.#taken = Math.max(this.#taken, at + ((size + 3) >> 2));
    if (this.#taken > this.#words.length) {
      const words = new Int32Array(2 * this.#taken);
      words.set(this.#words);
      [this.#words, this.#bytes] = [words, new Uint8Array(words.buffer)];
    }
    this.work += size + PARTITION_COST;
    this.#scanner.chooseFamily(sortedSymbols(this.#rules, guess));
    this.#scanner.writeGroups(guess, this.#words, at);
    return at << 2;
  }

  /** The lowest bound of any guess in a family, or `least` if none is lower. */
  #lowestOf({ symbols, codes }: Family, least: number): number {
    const scanner = this.#scanner,
      bounds = this.bounds,
      size = this.#codes.length;
    const base = size * this.#price, winning = scanner.groups - 1;
    // On few candidates, the mere number of its groups rules out most guesses.
    const countsParts = winning < 31 && size <= 3 * bounds.branches;
    scanner.chooseFamily(symbols);
    for (let i = 0; i < codes.length; i++) {
      if (countsParts) {
        const bits = scanner.groupBits(codes[i]), wins = bits >>> winning;
        if (
          base + bounds.ofParts(size - wins, bitCount(bits) - wins) >= least
        ) continue;
      }
      const sizes = scanner.groupSizes(codes[i]);
      least = Math.min(least, base + bounds.ofGroups(sizes));
    }
    this.work += codes.length * (size + PARTITION_COST);
    return least;
  }

  #floorOfGroups(family: Family): number {
    return this.#rules.scoring.countsShared
      ? this.bounds.ofFamily(this.#scanner.countShared(family.symbols))
      : this.#codes.length - 1;
  }
}

/** The least of some numbers that is above a level, or Infinity. */
export function leastAbove(numbers: Float64Array, level: number): number {
  let least = Infinity;
  for (let i = 0; i < numbers.length; i++) {
    if (numbers[i] > level && numbers[i] < least) least = numbers[i];
  }
  return least;
}
