import type { Code } from "../rules/rules.ts";
import type { Candidates } from "../solver/candidates.ts";
import { heuristicGuess } from "../solver/heuristic.ts";
import type { Metric } from "../solver/metrics.ts";
import { Ai, type AiSettings } from "./ai.ts";

/** Plays a textbook strategy: the guess whose groups score best by a metric. */
export class MetricAi extends Ai {
  readonly #metric: Metric;

  constructor(settings: AiSettings, metric: Metric) {
    super(settings);
    this.#metric = metric;
  }

  override guess(candidates: Candidates): Code {
    return heuristicGuess(candidates, this.#metric, this.settings.consistent);
  }
}
