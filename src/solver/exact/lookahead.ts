import type { Code } from "../../rules/code_set.ts";
import type { Rules } from "../../rules/rules.ts";
import {
  familiesOf,
  type Family,
  sortedSymbols,
} from "../candidates/families.ts";
import { Scanner } from "../candidates/scanner.ts";
import { expectedSize } from "../heuristic/metrics.ts";
import type { AlikeGuesses } from "../symmetry/alike_guesses.ts";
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

  readonly #floors: number[] = [];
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
  }

  /** Sets the candidates. */
  load(codes: readonly Code[]): void {
    const rules = this.#rules;
    this.#codes = codes;
    this.#scanner.load(codes);

    this.#families = this.#consistent
      ? codes.map((code) => ({
        symbols: sortedSymbols(rules, code),
        codes: [code],
      }))
      : familiesOf(rules);
  }

  /** For each family, a total that none of its guesses can beat. */
  familyFloors(alike?: AlikeGuesses): readonly number[] {
    const size = this.#codes.length;
    const families = this.#families;
    const floors = this.#floors;
    floors.length = families.length;
    for (let i = 0; i < families.length; i++) {
      const isNeeded = !alike || alike.admits(families[i].symbols);
      floors[i] = isNeeded
        ? size * this.#price + this.#floorOfGroups(families[i])
        : Infinity;
    }
    this.work += families.length * (size + PARTITION_COST);
    return floors;
  }

  /** The lowest bound of any guess, given that none is under `known`. */
  lowestBound(known: number): number {
    const size = this.#codes.length;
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
        const { symbols, codes } = this.#families[i];

        this.#scanner.chooseFamily(symbols);
        for (const guess of codes) {
          lowest = Math.min(
            lowest,
            size * this.#price +
              this.bounds.ofGroups(this.#scanner.groupSizes(guess)),
          );
        }
        this.work += codes.length * (size + PARTITION_COST);
      }
    }
    return Math.max(lowest, known);
  }

  /** The guesses of a family, by its index, whose bound is under a budget. */
  open(family: number, budget: number, alike?: AlikeGuesses): Option[] {
    const { symbols, codes } = this.#families[family];
    const size = this.#codes.length;
    const options: Option[] = [];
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

  /** The group of each candidate for a guess. The next call overwrites it. */
  groupNumbers(guess: Code): Uint8Array {
    this.work += this.#codes.length + PARTITION_COST;
    this.#scanner.chooseFamily(sortedSymbols(this.#rules, guess));
    return this.#scanner.groupNumbers(guess);
  }

  #floorOfGroups(family: Family): number {
    return this.#rules.scoring.countsShared
      ? this.bounds.ofFamily(this.#scanner.countShared(family.symbols))
      : this.#codes.length - 1;
  }
}

/** The least of some numbers that is above a level, or Infinity. */
export function leastAbove(numbers: readonly number[], level: number): number {
  let least = Infinity;
  for (let i = 0; i < numbers.length; i++) {
    if (numbers[i] > level && numbers[i] < least) least = numbers[i];
  }
  return least;
}
