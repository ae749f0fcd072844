import type { AlikeGuesses } from "../symmetry/alike_guesses.ts";
import type { Lookahead, Option } from "./lookahead.ts";

/**
 * Hands out the guesses for one set of candidates, lowest bound first. A family
 * is opened only once its floor is reached; most never are.
 */
export class OptionQueue {
  readonly #lookahead: Lookahead;
  readonly #alike?: AlikeGuesses;
  /** For each family, a total that none of its guesses can beat. */
  readonly #floors: readonly number[];
  /** The guesses of opened families whose turn has not come. */
  #waiting: Option[] = [];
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

  #openFamily(budget: number): void {
    for (
      const option of this.#lookahead.open(this.#family, budget, this.#alike)
    ) {
      (option.bound === this.#bound ? this.#ready : this.#waiting).push(option);
    }
    this.#family = this.#floors.indexOf(this.#bound, this.#family + 1);
  }

  #raiseBound(): void {
    let bound = Infinity;
    for (const floor of this.#floors) {
      if (floor > this.#bound && floor < bound) bound = floor;
    }
    for (const option of this.#waiting) bound = Math.min(bound, option.bound);
    this.#bound = bound;
    this.#family = this.#floors.indexOf(bound);
    this.#ready = this.#waiting.filter((option) => option.bound === bound)
      .sort((a, b) => b.unevenness - a.unevenness);
    this.#waiting = this.#waiting.filter((option) => option.bound > bound);
  }
}
