import type { Code } from "../../rules/code_set.ts";
import { complete, type Steps } from "../../support/steps.ts";
import type { Candidates } from "../candidates/candidates.ts";
import { heuristicGuess } from "../heuristic/heuristic_guess.ts";
import { entropyOrWin } from "../heuristic/metrics.ts";
import {
  branchesOf,
  buildStrategy,
  type Strategy,
  tallyOf,
} from "../strategy/strategy.ts";
import { type Constraints, ExactSearch } from "./exact_search.ts";

/** Works from a heuristic strategy towards a provably best one. */
export class Optimizer {
  readonly search: ExactSearch;
  readonly #all: Candidates;
  readonly #constraints: Constraints;
  /** The total of the best strategy found so far, or Infinity. */
  best = Infinity;

  constructor(all: Candidates, constraints: Constraints) {
    this.search = new ExactSearch(all, constraints);
    this.#all = all;
    this.#constraints = constraints;
  }

  /** Gives a strategy with the least total, unless none fits the constraints. */
  *run(): Steps<Strategy | undefined> {
    let opening = yield* this.#polishHeuristic();
    for (const better of this.search.improvements(this.#all, this.best)) {
      if (better) [opening, this.best] = [better.guess, better.total];
      yield;
    }
    if (this.best === Infinity) return undefined;
    return yield* buildStrategy(
      this.#all,
      (candidates) =>
        candidates === this.#all
          ? opening
          : complete(this.search.solve(candidates))!.guess,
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
    this.best = total();
    for (const branch of branches) {
      branch.budget =
        (yield* this.search.solve(branch.group, branch.budget))?.total ??
          branch.budget;
      if (branch.budget === Infinity) break;
      this.best = total();
    }
    return guess;
  }
}
