import type { Random } from "../rules/random.ts";
import type { Code } from "../rules/rules.ts";
import type { Book } from "./book.ts";
import type { Candidates } from "./candidates.ts";
import { ExactSearch, MOST_EXACT_CODES } from "./exact_search.ts";
import { heuristicGuess } from "./heuristic.ts";
import { entropyOrWin } from "./metrics.ts";
import { closed, relabel, relabellings } from "./relabelling.ts";

/** An exact search is tried up to here, and given up after so much work. */
const EXACT_LIMITS = { candidates: 400, work: 40e6 };
/** Under rules too large to try every guess, only candidates can be searched. */
const EXACT_LIMITS_IF_LARGE = { candidates: 100, work: 4e6 };

/** The best guess that could be found, and how. */
export interface Advice {
  readonly guess: Code;
  readonly method: "tree" | "exact" | "heuristic";
  /** A guess of another kind that is just as good, and as likely advised. */
  readonly peer?: Code;
}

/** Gives advice on one or more candidates. */
export type Advise = (candidates: Candidates) => Advice;

/** Finds the best guess by the best means that answer quickly. */
export class Advisor {
  readonly #consistent: boolean;
  readonly #book?: Book;

  /** The book, if any, is for the same rules and the same `consistent`. */
  constructor(consistent: boolean, book?: Book) {
    this.#consistent = consistent;
    this.#book = book;
  }

  /** Advises on one or more candidates. `random` picks among alike guesses. */
  advise(candidates: Candidates, random?: Random): Advice {
    const { rules, moves } = candidates;
    const booked = this.#book?.guessesAfter(moves, random) ?? [];
    if (booked.length > 0) {
      const [guess, peer] = random?.shuffled(booked) ?? booked;
      return { guess, peer, method: "tree" };
    }
    const exact = this.#exactGuess(candidates);
    const method = exact === undefined ? "heuristic" : "exact";
    const guess = exact ??
      heuristicGuess(candidates, entropyOrWin, this.#consistent);
    if (!random || moves.length > 0) return { guess, method };
    const way = closed(random.pick(relabellings(rules, [], [])), random);
    return { guess: relabel(rules, way, guess), method };
  }

  #exactGuess(candidates: Candidates): Code | undefined {
    const { rules, size } = candidates;
    const consistent = this.#consistent;
    if (size <= 2) return candidates.at(0);
    const large = rules.count > MOST_EXACT_CODES;
    const limits = large ? EXACT_LIMITS_IF_LARGE : EXACT_LIMITS;
    if (size > limits.candidates || (large && !consistent)) return undefined;
    // Never losing comes first, where that can still be had.
    for (const rounds of [rules.rounds, Infinity]) {
      const search = new ExactSearch(candidates, { consistent, rounds });
      const steps = search.solve(candidates);
      let step = steps.next();
      for (; !step.done; step = steps.next()) {
        if (search.work > limits.work) return undefined;
      }
      if (step.value !== undefined) return step.value;
    }
  }
}
