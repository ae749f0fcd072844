// The parts of the solver that no game needs. They are kept out of mod.ts so that a game starts sooner.
export { findSuspects, type Suspect } from "./candidates/suspects.ts";
export { MOST_EFFORT_CODES, Optimizer, type Task } from "./exact/optimizer.ts";
export { SharedFindings } from "./exact/shared_findings.ts";
export { parseOpening, taskFor } from "./exact/task.ts";
export {
  type RankedGuess,
  rankGuesses,
  type Ranking,
  RANKING_WORK,
} from "./ranking.ts";
export { type Fault, replay } from "./strategy/replay.ts";
