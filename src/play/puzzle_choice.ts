import { createGame, type GameLog } from "../game/modes.ts";
import type { Evidence } from "../reasoning/counts.ts";
import { knownAfter } from "../reasoning/knowledge.ts";
import { prove } from "../reasoning/proof.ts";
import type { Difficulty } from "../solver/mod.ts";
import { sum } from "../support/lists.ts";
import { Random } from "../support/random.ts";
import type { Steps } from "../support/steps.ts";

/** For each grade, how many suppositions its solution may have, and how long each may be. */
const SUPPOSING: Readonly<Record<Difficulty, { most: number; links: number }>> =
  {
    easy: { most: 0, links: 0 },
    medium: { most: 2, links: 3 },
    hard: { most: Infinity, links: Infinity },
  };

const MOST_TRIED = 16;

/** Of the puzzles that some seeds give, the first that feels like its grade, or else the nearest. */
export function* choosePuzzle(
  firstSeed: number,
  puzzleOf: (seed: number) => Steps<GameLog>,
): Steps<GameLog> {
  const seeds = new Random(firstSeed, "puzzles");
  let best: { log: GameLog; excess: number } | undefined;
  for (let tried = 0; tried < MOST_TRIED && best?.excess !== 0; tried++) {
    const log = yield* puzzleOf(seeds.below(2 ** 32));
    const excess = excessOf(log, yield* chainsOf(createGame(log).evidence));
    if (!best || excess < best.excess) best = { log, excess };
  }
  return best!.log;
}

/** The length of each supposition in the solution, if there is one. */
function* chainsOf(evidence: Evidence): Steps<number[] | undefined> {
  const steps = yield* prove(evidence);
  if (!knownAfter(evidence.rules, steps).isSolved) return undefined;
  return steps.flatMap(({ links }) => links ? links.length - 1 : []);
}

/** How far a solution goes beyond what its grade allows. */
function excessOf(
  { difficulty = "medium" }: GameLog,
  chains?: readonly number[],
): number {
  if (!chains) return Infinity;
  const { most, links } = SUPPOSING[difficulty];
  return Math.max(0, chains.length - most) +
    sum(chains.map((length) => Math.max(0, length - links)));
}
