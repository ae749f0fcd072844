import type { Reply } from "../rules/scoring.ts";
import type { Candidates } from "./candidates.ts";

/** A move that could alone explain a contradiction. */
export interface Suspect {
  /** Its place among the moves, from 0. */
  readonly index: number;
  /** The replies to its guess that agree with all the other moves. */
  readonly fitting: readonly Reply[];
}

/** Given moves that leave no candidate, finds each that may be the mistake. */
export function findSuspects(contradicted: Candidates): Suspect[] {
  const { moves } = contradicted;
  const history = contradicted.history();
  return moves.flatMap(({ guess }, index) => {
    const others = history[index].after(...moves.slice(index + 1));
    const sizes = others.groupSizes(guess);
    const fitting = [...sizes.keys()].filter((reply) => sizes[reply] > 0);
    return fitting.length > 0 ? [{ index, fitting }] : [];
  });
}
