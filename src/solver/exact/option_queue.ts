import { entropyOrWin } from "../heuristic/metrics.ts";
import type { AlikeGuesses } from "../symmetry/alike_guesses.ts";
import type { Lookahead, Option } from "./lookahead.ts";

/** For each place on a shortlist, so many of the lowest bounds are looked at more closely. */
const LOOKED_AT = 16;

/**
 * Hands out the guesses for one set of candidates, lowest bound first. A family
 * is opened only once its floor is reached; most never are.
 */
export class OptionQueue {
  readonly #lookahead: Lookahead;
  readonly #alike?: AlikeGuesses;
  /** For each family, a total that none of its guesses can beat. */
  readonly #floors: readonly number[];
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
    this.#floors = lookahead.familyFloors(alike);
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
      ranked.push([
        entropyOrWin(this.#lookahead.groupSizes(option.guess)),
        option,
      ]);
    }
    return ranked.sort(([a], [b]) => a - b).slice(0, count).map(([, option]) =>
      option
    );
  }

  #openFamily(budget: number): void {
    for (
      const option of this.#lookahead.open(this.#family, budget, this.#alike)
    ) {
      const queue = option.bound === this.#bound
        ? this.#ready
        : this.#waiting.get(option.bound);
      if (queue) queue.push(option);
      else this.#waiting.set(option.bound, [option]);
    }
    this.#family = this.#floors.indexOf(this.#bound, this.#family + 1);
  }

  #raiseBound(): void {
    let bound = Infinity;
    const [floors, last] = [this.#floors, this.#bound];
    for (let i = 0; i < floors.length; i++) {
      if (floors[i] > last && floors[i] < bound) {
        [bound, this.#family] = [floors[i], i];
      }
    }
    for (const waiting of this.#waiting.keys()) {
      if (waiting < bound) [bound, this.#family] = [waiting, -1];
    }
    this.#bound = bound;
    this.#ready =
      this.#waiting.get(bound)?.sort((a, b) => b.unevenness - a.unevenness) ??
        [];
    this.#waiting.delete(bound);
  }
}
