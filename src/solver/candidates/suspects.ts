import type { Reply } from "../../rules/reply.ts";
import type { Steps } from "../../support/steps.ts";
import { Candidates } from "./candidates.ts";

/** A move that could alone explain a contradiction. */
export interface Suspect {
  /** Its place among the moves, from 0. */
  readonly index: number;
  /** The replies to its guess that agree with all the other moves. */
  readonly fitting: readonly Reply[];
}

/** Given moves that leave no candidate, finds each that may be the mistake. */
export function* findSuspects({ rules, moves }: Candidates): Steps<Suspect[]> {
  const suspects: Suspect[] = [];
  let before = Candidates.of(rules);
  for (const [index, move] of moves.entries()) {
    const others = before.after(...moves.slice(index + 1));
    yield* others.prepare();
    const sizes = others.groupSizes(move.guess);
    const fitting = [...sizes.keys()].filter((reply) => sizes[reply] > 0);
    if (fitting.length > 0) suspects.push({ index, fitting });
    before = before.after(move);
  }
  return suspects;
}
