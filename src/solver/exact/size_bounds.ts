import { allReplies } from "../../rules/reply.ts";
import type { Rules } from "../../rules/rules.ts";

/**
 * Totals that no strategy can beat, known from the number of candidates alone.
 * A total is the sum, over the rounds, of each round's price for every secret
 * that is still unfound when it begins.
 */
export class SizeBounds {
  /**
   * The bound for each size. One secret at most is found with the next guess;
   * with b other replies, b with the one after, then b², and so on. Infinity
   * means that the guesses run out first.
   */
  readonly ofSize: Float64Array;
  /** How many replies there are besides the winning one. */
  readonly branches: number;
  /** The price of the next round (0), the one after (1), and so on. */
  readonly priceOf: (roundsAhead: number) => number;
  /** The bound for each size of a class with 0, 1, 2... symbols in common. */
  readonly #ofClass: Float64Array[] = [];

  constructor(
    rules: Rules,
    largest: number,
    priceOf: (roundsAhead: number) => number,
  ) {
    this.priceOf = priceOf;
    this.branches = allReplies(rules).length - 1;
    this.ofSize = new Float64Array(largest + 1);
    for (let size = 1, ahead = 0, cost = 0; size <= largest; ahead++) {
      cost += priceOf(ahead);
      const end = Math.min(size + this.branches ** ahead, largest + 1);
      for (; size < end; size++) {
        this.ofSize[size] = this.ofSize[size - 1] + cost;
      }
    }
    for (let shared = 0; shared < rules.length; shared++) {
      this.#ofClass.push(
        this.ofSize.map((_, n) => this.#spread(n, shared + 1)),
      );
    }
    // Of the codes that have all the guess's symbols, one may win, and none can be just one bull short.
    this.#ofClass.push(
      this.ofSize.map((_, n) =>
        n < 2 ? 0 : this.#spread(n - 1, rules.length - 1)
      ),
    );
  }

  /** The bound for the groups of a guess, given their sizes, the winning one last. */
  ofGroups(sizes: Int32Array): number {
    const { ofSize } = this;
    let total = 0;
    for (let i = sizes.length - 2; i >= 0; i--) total += ofSize[sizes[i]];
    return total;
  }

  /**
   * The same for any guess of a family, given how many candidates share
   * 0, 1, 2... of its symbols. It holds if the scoring counts shared symbols.
   */
  ofFamily(shared: Int32Array): number {
    const ofClass = this.#ofClass;
    let total = 0;
    for (let k = 0; k < ofClass.length; k++) total += ofClass[k][shared[k]];
    return total;
  }

  /** Each further candidate costs no less, so even groups are the cheapest. */
  #spread(size: number, groups: number): number {
    let total = 0;
    for (let i = 0; i < groups; i++) {
      total += this.ofSize[Math.floor((size + i) / groups)];
    }
    return total;
  }
}
