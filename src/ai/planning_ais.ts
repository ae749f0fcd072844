import type { Code } from "../rules/code.ts";
import {
  type Advice,
  Advisor,
  type Candidates,
  heuristicGuess,
  type Metric,
} from "../solver/mod.ts";
import { Ai, type AiSettings, type Odds } from "./ai.ts";

/** A player that weighs its guesses, and so may play one that can't be the secret. */
abstract class PlanningAi extends Ai {
  override oddsOfWinning({ size }: Candidates): Odds {
    // With one or two codes left, no other guess can do better than one of them.
    return { oneIn: size, isAtBest: size > 2 && !this.settings.consistent };
  }
}

/** Plays the best guess that the solver knows, under a random symmetry. */
export class ExpertAi extends PlanningAi {
  readonly #advisor = new Advisor(this.settings.consistent, this.settings.book);

  override guess(candidates: Candidates): Code {
    return this.#advisor.advise(candidates, this.randomFor(candidates)).guess;
  }

  override lastGuess(candidates: Candidates): Code {
    return this.#advisor.advise(candidates, this.randomFor(candidates), 1)
      .guess;
  }

  override hurriedGuess(candidates: Candidates): Code {
    const planned = this.guess(candidates);
    return candidates.has(planned) ? planned : this.lastGuess(candidates);
  }

  override advise(candidates: Candidates): Advice {
    return this.#advisor.advise(candidates);
  }
}

/** Plays a textbook strategy: the guess whose groups score best by a metric. */
export class MetricAi extends PlanningAi {
  readonly #metric: Metric;

  constructor(settings: AiSettings, metric: Metric) {
    super(settings);
    this.#metric = metric;
  }

  override guess(candidates: Candidates): Code {
    return heuristicGuess(candidates, this.#metric, this.settings.consistent);
  }

  override lastGuess(candidates: Candidates): Code {
    return heuristicGuess(candidates, this.#metric, true);
  }

  override advise(candidates: Candidates): Advice {
    const guess = this.guess(candidates);
    return { guess, method: "heuristic", proven: false };
  }
}
