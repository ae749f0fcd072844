import type { Code, Rules } from "../rules/rules.ts";
import { familiesOf, type Family, sortedSymbols } from "./families.ts";
import { expectedSize } from "./metrics.ts";
import { Scanner } from "./scanner.ts";
import type { SizeBounds } from "./size_bounds.ts";
import type { Symmetry } from "./symmetry.ts";

/** What counting a partition costs besides its candidates, in the same unit. */
const PARTITION_COST = 50;

/** A guess, and a total that no strategy starting with it can beat. */
export interface Option {
  readonly guess: Code;
  readonly bound: number;
  /** Orders the options of equal bound. */
  readonly unevenness: number;
}

/** The total to stay under. Whoever takes options may lower it meanwhile. */
export interface Goal {
  budget: number;
}

/** Bounds the guesses for one set of candidates by the sizes of their groups. */
export class Lookahead {
  /** The work done so far, in candidates scored. */
  work = 0;
  /** The size bounds that hold once the guess has been made. */
  readonly bounds: SizeBounds;
  readonly #rules: Rules;
  readonly #consistent: boolean;
  readonly #scanner: Scanner;
  /** For each family, a total that none of its guesses can beat. */
  readonly #floors: number[] = [];
  #codes: readonly Code[] = [];

  constructor(rules: Rules, consistent: boolean, bounds: SizeBounds) {
    this.#rules = rules;
    this.#consistent = consistent;
    this.bounds = bounds;
    this.#scanner = new Scanner(rules);
  }

  /** Sets the candidates. */
  load(codes: readonly Code[]): void {
    this.#codes = codes;
    this.#scanner.load(codes);
  }

  /**
   * Yields the guesses whose bound is under a finite budget, lowest bound
   * first. A family is opened only once its floor is reached; most never are.
   */
  *options(goal: Goal, symmetry?: Symmetry): Generator<Option, void> {
    const families = this.#families();
    const floors = this.#floors;
    const lowest = this.#boundFamilies(families, symmetry);
    const byBound: Option[][] = [];
    for (let bound = lowest; bound < goal.budget; bound++) {
      const ready = byBound[bound - lowest] ??= [];
      ready.sort((a, b) => b.unevenness - a.unevenness);
      for (let next = floors.indexOf(bound); bound < goal.budget;) {
        if (ready.length > 0) yield ready.pop()!;
        else if (next < 0) break;
        else {
          for (const option of this.#open(families[next], goal, symmetry)) {
            (byBound[option.bound - lowest] ??= []).push(option);
          }
          next = floors.indexOf(bound, next + 1);
        }
      }
    }
  }

  /** The group of each candidate for a guess. The next call overwrites it. */
  groupNumbers(guess: Code): Uint8Array {
    this.work += this.#codes.length + PARTITION_COST;
    this.#scanner.chooseFamily(sortedSymbols(this.#rules, guess));
    return this.#scanner.groupNumbers(guess);
  }

  #families(): readonly Family[] {
    if (!this.#consistent) return familiesOf(this.#rules);
    return this.#codes.map((code) => ({
      symbols: sortedSymbols(this.#rules, code),
      codes: [code],
    }));
  }

  /** Sets the floors, and gives the lowest. */
  #boundFamilies(families: readonly Family[], symmetry?: Symmetry): number {
    const size = this.#codes.length;
    const floors = this.#floors;
    let lowest = Infinity;
    floors.length = families.length;
    for (let i = 0; i < families.length; i++) {
      const { symbols } = families[i];
      floors[i] = symmetry && !symmetry.admits(symbols)
        ? Infinity
        : this.#rules.scoring === "order"
        ? 2 * size - 1
        : size + this.bounds.ofFamily(this.#scanner.countShared(symbols));
      lowest = Math.min(lowest, floors[i]);
    }
    this.work += families.length * (size + PARTITION_COST);
    return lowest;
  }

  #open(family: Family, { budget }: Goal, symmetry?: Symmetry): Option[] {
    const size = this.#codes.length;
    const options: Option[] = [];
    this.#scanner.chooseFamily(family.symbols);
    for (const guess of family.codes) {
      if (symmetry && !symmetry.isLowest(guess)) continue;
      this.work += this.#codes.length + PARTITION_COST;
      const sizes = this.#scanner.groupSizes(guess);
      const bound = size + this.bounds.ofGroups(sizes);
      if (bound >= budget) continue;
      const unevenness = expectedSize(sizes);
      // A guess that leaves all candidates in one group is a wasted turn.
      if (unevenness < size * size) options.push({ guess, bound, unevenness });
    }
    return options;
  }
}
