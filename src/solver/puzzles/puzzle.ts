import type { Code } from "../../rules/code.ts";
import { type Move, moveAgainst } from "../../rules/move.ts";
import { replyCounts } from "../../rules/reply.ts";
import type { Rules } from "../../rules/rules.ts";
import { range, withoutSpares } from "../../support/lists.ts";
import type { Random } from "../../support/random.ts";
import type { Steps } from "../../support/steps.ts";
import { cluesAtOnce, codesFitting } from "./grade.ts";

/** For each grade, how many clues its hardest step takes at once. */
export const DIFFICULTIES = { easy: 1, medium: 2, hard: 3 } as const;

/** The grade of a puzzle. */
export type Difficulty = keyof typeof DIFFICULTIES;

/** Puzzles are made for rules of up to this many secrets. */
export const MOST_PUZZLE_CODES = 100_000;

/** Some scored guesses that only the secret fits, and that it takes all of. */
export interface Puzzle {
  readonly secret: Code;
  readonly clues: readonly Move[];
  readonly difficulty: Difficulty;
}

const MOST_CLUES = 16;
/** Where there are codes enough, fewer clues than this would be over too soon. */
const FEWEST_CLUES = 3;
const CODES_ENOUGH = 200;
/** The search gives up after about so much work, in codes looked at. */
const BUDGET = 8e6;
/** What an attempt costs besides its codes, in the same unit. */
const ATTEMPT_COST = 3000;
/**
 * Each clue is the likeliest for its grade of up to so many draws. Clues with
 * few near matches make for easy puzzles, and those that rule out little for hard ones.
 */
const TASTES: Readonly<Record<Difficulty, Taste>> = {
  easy: { draws: 12, rank: (rules, { reply }) => replyCounts(rules, reply)[1] },
  medium: {
    draws: 2,
    rank: (rules, { reply }) => replyCounts(rules, reply)[1],
  },
  hard: {
    draws: 4,
    rank: (rules, clue, left) => -codesFitting(rules, [clue], left).length,
  },
};

interface Taste {
  readonly draws: number;
  rank(rules: Rules, clue: Move, left: Uint32Array): number;
}

/**
 * Searches for a puzzle of a grade, and gives up if there seems to be none.
 * The puzzle of the day depends on every choice here, so none may change.
 */
export function* makePuzzle(
  rules: Rules,
  difficulty: Difficulty,
  random: Random,
): Steps<Puzzle | undefined> {
  const all = rules.secrets.all();
  const atOnce = DIFFICULTIES[difficulty];
  const fewest = all.length < CODES_ENOUGH ? 1 : FEWEST_CLUES;
  for (let work = 0; work < BUDGET; work += all.length + ATTEMPT_COST) {
    yield;
    const secret = random.pick(all);
    const drawn = drawClues(rules, all, secret, TASTES[difficulty], random);
    if (!drawn) continue;
    const clues = withoutSpares(
      drawn,
      (rest) => codesFitting(rules, rest, all).length === 1,
    );
    if (clues.length < fewest || clues.length > MOST_CLUES) continue;
    if (cluesAtOnce(rules, all, clues, atOnce) === atOnce) {
      return { secret, clues: random.shuffled(clues), difficulty };
    }
  }
}

/** Scores random guesses until only the secret fits, unless that takes too many. */
function drawClues(
  rules: Rules,
  all: Uint32Array,
  secret: Code,
  { draws, rank }: Taste,
  random: Random,
): Move[] | undefined {
  const clues: Move[] = [];
  let left = all;
  for (let tries = 0; left.length > 1; tries++) {
    if (tries > 3 * MOST_CLUES) return undefined;
    const [{ clue }] = range(1 + random.below(draws)).map(() => {
      const clue = moveAgainst(rules, rules.guesses.draw(random), secret);
      return { clue, rank: rank(rules, clue, left) };
    }).sort((a, b) => a.rank - b.rank);
    const fewer = clue.guess === secret
      ? left
      : codesFitting(rules, [clue], left);
    if (fewer.length < left.length) clues.push(clue);
    left = fewer;
  }
  return clues;
}
