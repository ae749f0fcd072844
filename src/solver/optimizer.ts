import type { Code } from "../rules/rules.ts";
import type { Candidates } from "./candidates.ts";
import { type Constraints, ExactSearch } from "./exact_search.ts";
import { heuristicGuess } from "./heuristic.ts";
import { entropyOrWin } from "./metrics.ts";
import {
  branchesOf,
  buildStrategy,
  complete,
  type Steps,
  type Strategy,
  tallyOf,
} from "./strategy.ts";

/** Works from a heuristic strategy towards a provably best one. */
export class Optimizer {
  readonly search: ExactSearch;
  readonly #all: Candidates;
  readonly #constraints: Constraints;
  readonly #goal = { budget: Infinity };

  constructor(all: Candidates, constraints: Constraints) {
    this.search = new ExactSearch(all, constraints);
    this.#all = all;
    this.#constraints = constraints;
  }

  /** The total of the best strategy found so far, or Infinity. */
  get best(): number {
    return this.#goal.budget;
  }

  /** Gives a strategy with the least total, unless none fits the constraints. */
  *run(): Steps<Strategy | undefined> {
    const polished = yield* this.#polishHeuristic();
    const better = yield* this.search.solve(this.#all, this.#goal);
    if (this.best === Infinity) return undefined;
    return yield* buildStrategy(
      this.#all,
      (candidates) =>
        candidates === this.#all
          ? better ?? polished
          : complete(this.search.solve(candidates))!,
    );
  }

  /**
   * Takes the heuristic's opening and solves its groups one by one, so that
   * there is a good total early and it keeps improving. Gives that opening.
   */
  *#polishHeuristic(): Steps<Code> {
    const { consistent, rounds } = this.#constraints;
    const { guess, next } = yield* buildStrategy(
      this.#all,
      (candidates) => heuristicGuess(candidates, entropyOrWin, consistent),
    );
    const branches = [...branchesOf(this.#all, guess)].map(([reply, group]) => {
      const { total, worst } = tallyOf(group, next.get(reply)!);
      return { group, budget: worst < rounds ? total : Infinity };
    }).sort((a, b) => a.group.size - b.group.size);
    const total = (): number =>
      branches.reduce((sum, { budget }) => sum + budget, this.#all.size);
    this.#goal.budget = total();
    for (const branch of branches) {
      yield* this.search.solve(branch.group, branch);
      if (branch.budget === Infinity) break;
      this.#goal.budget = total();
    }
    return guess;
  }
}
