// The solver's one door: no other folder imports from behind it.
export { type Advice, Advisor } from "./advisor.ts";
export { Candidates } from "./candidates/candidates.ts";
export { type GroupSizes, partition } from "./candidates/partition.ts";
export { findSuspects, type Suspect } from "./candidates/suspects.ts";
export { MOST_EXACT_CODES } from "./exact/exact_search.ts";
export { Optimizer } from "./exact/optimizer.ts";
export {
  heuristicGuess,
  MOST_EXHAUSTIVE_CODES,
} from "./heuristic/heuristic_guess.ts";
export {
  entropy,
  expectedSize,
  largestGroup,
  type Metric,
  mostParts,
} from "./heuristic/metrics.ts";
export { Book, type BookFile } from "./strategy/book.ts";
export { type Strategy, strategyJson, tallyOf } from "./strategy/strategy.ts";
export { Tally } from "./strategy/tally.ts";
