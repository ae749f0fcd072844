import type { Code } from "../rules/rules.ts";
import type { Candidates } from "./candidates.ts";
import { Contest } from "./contest.ts";
import { familiesOf } from "./families.ts";
import type { Metric } from "./metrics.ts";
import { sampledGuess } from "./sampled_search.ts";
import { Symmetry } from "./symmetry.ts";

/** Up to this many codes, every guess is considered. */
export const MOST_EXHAUSTIVE_CODES = 50_000;
/** Order scoring has little symmetry and no family bounds to skip guesses by. */
const MOST_ORDER_PAIRS = 1e8;

/**
 * The guess that splits the candidates best by a metric. It depends on nothing
 * but its arguments, even where it has to sample.
 */
export function heuristicGuess(
  candidates: Candidates,
  metric: Metric,
  consistent: boolean,
): Code {
  const { rules, size } = candidates;
  if (size <= 2) return candidates.at(0);
  const quick = rules.count <= MOST_EXHAUSTIVE_CODES &&
    (rules.scoring === "bulls" || rules.count * size <= MOST_ORDER_PAIRS);
  return quick
    ? exhaustiveGuess(candidates, metric, consistent)
    : sampledGuess(candidates, metric, consistent);
}

function exhaustiveGuess(
  { rules, codes, guesses }: Candidates,
  metric: Metric,
  consistent: boolean,
): Code {
  const contest = new Contest(rules, metric, codes);
  const symmetry = new Symmetry(rules, guesses, codes);
  const isLowest = (guess: Code): boolean => symmetry.isLowest(guess);
  // Candidates go first: they often settle it, and otherwise set the bar.
  for (const guess of codes) {
    if (isLowest(guess)) contest.enter(guess);
    if (contest.unbeatable) return contest.winner;
  }
  for (const family of consistent ? [] : familiesOf(rules)) {
    if (symmetry.admits(family.symbols)) contest.enterFamily(family, isLowest);
  }
  return contest.winner;
}
