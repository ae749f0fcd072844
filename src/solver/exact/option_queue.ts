import type { AlikeGuesses } from "../symmetry/alike_guesses.ts";
import { leastAbove, type Lookahead, type Option } from "./lookahead.ts";

/** A shortlist is picked from this many times its length of guesses with the lowest bounds. */
const LOOKED_AT = 16;

/**
 * Hands out the guesses for one set of candidates, lowest bound first. A family
 * is opened only once its floor is reached; most never are.
 */
export class OptionQueue {
  readonly #lookahead: Lookahead;
  readonly #alike?: AlikeGuesses;
  /** For each family, a total that none of its guesses can beat. */
  readonly #floors: Float64Array;
  /** The guesses of opened families whose turn has not come, by bound. */
  readonly #waiting = new Map<number, Option[]>();
  /** The bound that is being handed out, its guesses, and its next family. */
  #bound = -1;
  #ready: Option[] = [];
  #family = -1;

  /** The lookahead has been loaded with the candidates. */
  constructor(lookahead: Lookahead, alike?: AlikeGuesses) {
    this.#lookahead = lookahead;
    this.#alike = alike;
    this.#floors = lookahead.familyFloors();
  }

  /** The next guess whose bound is under a budget, which must never rise. */
  next(budget: number): Option | undefined {
    while (this.#bound < budget) {
      if (this.#ready.length > 0) return this.#ready.pop();
      if (this.#family >= 0) this.#openFamily(budget);
      else this.#raiseBound();
    }
  }

  /** The few guesses under a budget that look best, for a search that can't try them all. */
  shortlist(count: number, budget: number): Option[] {
    const ranked: [rank: number, Option][] = [];
    for (
      let option;
      ranked.length < count * LOOKED_AT && (option = this.next(budget));
    ) {
      const sizes = this.#lookahead.groupSizes(option.guess);
      const { branches } = this.#lookahead.bounds;
      ranked.push([likelyTotal(sizes, branches), option]);
    }
    return ranked.sort(([a], [b]) => a - b).slice(0, count).map(([, option]) =>
      option
    );
  }

  #openFamily(budget: number): void {
    const options = this.#lookahead.open(this.#family, budget, this.#alike);
    for (const option of options) {
      const queue = option.bound === this.#bound
        ? this.#ready
        : this.#waiting.get(option.bound);
      if (queue) queue.push(option);
      else this.#waiting.set(option.bound, [option]);
    }
    this.#family = this.#floors.indexOf(this.#bound, this.#family + 1);
  }

  #raiseBound(): void {
    const floor = leastAbove(this.#floors, this.#bound);
    const bound = this.#bound = Math.min(floor, ...this.#waiting.keys());
    this.#family = this.#floors.indexOf(bound);
    this.#ready =
      this.#waiting.get(bound)?.sort((a, b) => b.unevenness - a.unevenness) ??
        [];
    this.#waiting.delete(bound);
  }
}

/**
 * An estimate of what the groups of a guess will cost, the winning one last. A few codes
 * take 2n - 1, and beyond that a secret takes a further guess each time that its
 * group grows by what a reply usually divides it by. Fitted to Super Mastermind.
 */
function likelyTotal(sizes: Int32Array, branches: number): number {
  const [few, growth] = [1.5 * branches, Math.log(1 + branches / 2)];
  const needed = (size: number): number =>
    size && size * (2 + Math.log1p(Math.max(0, size - 2) / few) / growth) - 1;
  return sizes.subarray(0, -1).reduce((total, size) => total + needed(size), 0);
}
