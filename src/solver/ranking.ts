import type { Code } from "../rules/code.ts";
import { range } from "../support/lists.ts";
import type { Steps } from "../support/steps.ts";
import type { Candidates } from "./candidates/candidates.ts";
import type { GroupSizes } from "./candidates/partition.ts";
import { expectedBits, shapeOf } from "./candidates/partition.ts";
import type { Appraiser } from "./exact/appraiser.ts";
import { AlikeGuesses } from "./symmetry/alike_guesses.ts";

/** One of the best guesses in a position. */
export interface RankedGuess {
  readonly guess: Code;
  /** What its reply can be expected to tell. */
  readonly bits: number;
  /** It splits the candidates into so many groups, the winning one included. The secret's own group has the expected size on average. */
  readonly groups: number;
  readonly largest: number;
  readonly expected: number;
  /** Its total under perfect play, and how many guesses a game that is more than the best. Only where exact. */
  readonly total?: number;
  readonly cost?: number;
}

/** The best guesses, the best first. */
export interface Ranking {
  readonly guesses: readonly RankedGuess[];
  readonly basis: "totals" | "information" | "sample";
}

/** Someone who asks for a ranking will wait for this much work, in candidates scored: up to half a minute. */
export const RANKING_WORK = 1e10;
const RANKED = 5;
/** Guesses times candidates, at most, where they are ranked by information. */
const MOST_SCORED = 1e9;
const TRIED = { fewest: 8, most: 50_000 };

/** Ranks the best kinds of guess by their exact totals, or by information where those are out of reach. */
export function* rankGuesses(
  candidates: Candidates,
  appraiser: Appraiser,
  advised: Code,
): Steps<Ranking> {
  const solutions = yield* appraiser.rank(candidates, RANKED);
  if (!solutions) {
    return yield* byInformation(candidates, appraiser.consistent, advised);
  }
  const { size } = candidates;
  return {
    basis: "totals",
    guesses: solutions.map(({ guess, total }) => ({
      ...figuresOf(guess, candidates.groupSizes(guess), size),
      total,
      cost: (total - solutions[0].total) / size,
    })),
  };
}

function figuresOf(
  guess: Code,
  sizes: GroupSizes,
  candidates: number,
): RankedGuess {
  return {
    guess,
    bits: expectedBits(sizes, candidates),
    groups: sizes.filter(Boolean).length,
    largest: Math.max(...sizes),
    expected: sizes.reduce((sum, size) => sum + size * size, 0) / candidates,
  };
}

function* byInformation(
  candidates: Candidates,
  consistent: boolean,
  advised: Code,
): Steps<Ranking> {
  const { rules, size, guesses: earlier } = candidates;
  const affordable = Math.floor(MOST_SCORED / size);
  const most = Math.max(TRIED.fewest, Math.min(TRIED.most, affordable));
  const all = consistent && size <= most
    ? [...candidates.codes]
    : new AlikeGuesses(rules, earlier).lowestGuesses(most)?.filter((guess) =>
      !consistent || candidates.has(guess)
    );
  const sampled = Math.min(size, most);
  const spread = (i: number): Code =>
    candidates.at(Math.floor(i * size / sampled));
  const pool = all ?? [advised, ...range(sampled).map(spread)];

  const kinds = new Map<string, RankedGuess & { wins: number }>();
  for (const guess of pool) {
    const sizes = candidates.groupSizes(guess);
    const kind = shapeOf(sizes);
    if (!kinds.has(kind)) {
      const figures = figuresOf(guess, sizes.toSorted(), size);
      kinds.set(kind, { ...figures, wins: sizes.at(-1)! });
    }
    yield;
  }
  return {
    basis: all ? "information" : "sample",
    guesses: [...kinds.values()].sort((a, b) =>
      b.bits - a.bits || b.wins - a.wins
    ).slice(0, RANKED),
  };
}
