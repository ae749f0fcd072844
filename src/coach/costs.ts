import type { Log } from "../game/log.ts";
import type { Code } from "../rules/code.ts";
import { endsInWin } from "../rules/move.ts";
import { allReplies } from "../rules/reply.ts";
import type { Session } from "../session/session.ts";
import { type Appraiser, Candidates, MOST_SEARCHED } from "../solver/mod.ts";
import { loadAppraiser } from "../storage/books.ts";
import { sum } from "../support/lists.ts";
import type { Steps } from "../support/steps.ts";
import { RIVALS } from "./idea.ts";

/** A guess that costs less than this is nearly the best. */
export const SLIGHT_COST = 0.15;

/** What a move cost against perfect play, and what its reply added by chance, both in guesses. */
export interface MoveCost {
  readonly cost: number;
  /** Negative for a lucky reply. */
  readonly chance: number;
  /** A guess that would have cost nothing. */
  readonly perfect: Code;
}

/** A game in guesses. Whatever could not be worked out exactly is undefined. */
export interface Costs {
  /** The average of perfect play from the start. */
  readonly par?: number;
  readonly moves: readonly (MoveCost | undefined)[];
}

/** Works out the cost of each move that led to some candidates. docs/coach.md defines the terms. */
export function* costsOf(end: Candidates, appraiser: Appraiser): Steps<Costs> {
  const positions = end.history();
  const moves: (MoveCost | undefined)[] = end.moves.map(() => undefined);
  // The later moves are the quicker ones. Once one is out of reach, so are those before it, unless a book has them.
  for (let index = moves.length - 1, isInReach = true; index >= 0; index--) {
    if (!isInReach && !appraiser.hasBook) break;
    const [before, after] = positions.slice(index);
    const { guess } = end.moves[index];
    yield* before.prepare();
    const total = yield* appraiser.appraise(before, guess);
    const best = total && (yield* appraiser.best(before, { guess, total }));
    const rest = endsInWin(end.rules, after.moves)
      ? { total: 0 }
      : best && (yield* appraiser.best(after));
    isInReach = !!best;
    // Perfect play in hard mode can be beaten by a guess that hard mode forbids.
    if (!total || !best || !rest || total < best.total) continue;
    moves[index] = {
      cost: (total - best.total) / before.size,
      chance: 1 + rest.total / after.size - total / before.size,
      perfect: best.guess,
    };
  }
  const [start] = positions;
  const opening = moves[0] || appraiser.hasBook
    ? yield* appraiser.best(start)
    : undefined;
  return { par: opening && opening.total / start.size, moves };
}

/** The cost of each move, unless the rules are so large that even the first is out of reach. */
function* costsIfNear(
  end: Candidates,
  appraiser: Appraiser,
): Steps<Costs> {
  return appraiser.hasBook || end.rules.secrets.count <= MOST_SEARCHED
    ? yield* costsOf(end, appraiser)
    : { moves: end.moves.map(() => undefined) };
}

/** What all the choices of a game cost, if that is known exactly. */
export function totalCost({ moves }: Costs): number | undefined {
  return moves.includes(undefined)
    ? undefined
    : sum(moves.map((move) => move!.cost));
}

/** What all the choices of a game cost, with an estimate for each move whose cost is not known. */
export function* estimatedCost(
  end: Candidates,
  { moves }: Costs,
): Steps<number> {
  const positions = end.history();
  let total = 0;
  for (const [index, guess] of end.guesses.entries()) {
    total += moves[index]?.cost ?? (yield* roughCost(positions[index], guess));
  }
  return total;
}

function* roughCost(position: Candidates, guess: Code): Steps<number> {
  yield* position.prepare();
  const { rules, moves } = position;
  // Without repeats all openings are alike.
  if (moves.length === 0 && !rules.guesses.repeats) return 0;
  const [own, ...others] = [guess, ...position.spread(RIVALS)].map((code) =>
    guessesAfter(position, code)
  );
  return Math.max(0, own - Math.min(...others));
}

/** Roughly how many more guesses are needed. The base fits the known averages of the five rule sets. */
function guessesAfter(position: Candidates, guess: Code): number {
  const base = Math.log(allReplies(position.rules).length ** 0.75);
  const needed = (size: number): number =>
    Math.max(2 - 1 / size, 1 + Math.log(size) / base);
  const sizes = [...position.groupSizes(guess)].slice(0, -1).filter(Boolean);
  return sum(sizes.map((size) => size * needed(size))) / position.size;
}

/** What a game's moves cost, as far as that takes no long search. `mostWork` can make it shorter still. */
export async function quickCosts(
  { rules, consistent, playerMoves }: Log,
  session: Session,
  mostWork?: number,
): Promise<{ end: Candidates; costs: Costs; appraiser: Appraiser }> {
  const end = Candidates.of(rules, playerMoves);
  const appraiser = await loadAppraiser(rules, consistent, mostWork);
  const costs = await session.pace(costsIfNear(end, appraiser));
  return { end, appraiser, costs };
}
