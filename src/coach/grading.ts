import type { Code } from "../rules/code_set.ts";
import { endsInWin, type Move, moveAgainst } from "../rules/move.ts";
import type { Reply } from "../rules/reply.ts";
import type { Rules } from "../rules/rules.ts";
import { type Advisor, Candidates, type GroupSizes } from "../solver/mod.ts";

/** A move and its marks. docs/coach.md defines skill and luck. */
export interface GradedMove extends Move {
  /** How many candidates there were before it, and after. */
  readonly before: number;
  readonly after: number;
  /** What Expert would have guessed. */
  readonly best: Code;
  readonly skill: number;
  readonly luck: number;
}

/** A graded game. */
export interface Review {
  readonly rules: Rules;
  readonly secret: Code;
  readonly moves: readonly GradedMove[];
  /** How many guesses Expert needs for the secret. */
  readonly expertGuesses: number;
}

/** Grades guesses at a secret, each only on what was known at the time. */
export function reviewGame(
  rules: Rules,
  secret: Code,
  guesses: readonly Code[],
  advisor: Advisor,
): Review {
  const all = Candidates.of(rules);
  let candidates = all;
  const moves = guesses.map((guess) => {
    const move = moveAgainst(rules, guess, secret);
    const graded = grade(candidates, move, advisor);
    candidates = candidates.after(move);
    return graded;
  });
  let expert = all;
  while (!endsInWin(rules, expert.moves)) {
    expert = expert.after(
      moveAgainst(rules, advisor.advise(expert).guess, secret),
    );
  }
  return { rules, secret, moves, expertGuesses: expert.moves.length };
}

function grade(
  candidates: Candidates,
  move: Move,
  advisor: Advisor,
): GradedMove {
  const before = candidates.size;
  const sizes = candidates.groupSizes(move.guess);
  const { guess: best, peer } = advisor.advise(candidates);
  const par = Math.min(
    ...[best, peer].filter((guess) => guess !== undefined)
      .map((guess) => worth(candidates.groupSizes(guess), before)),
  );
  return {
    ...move,
    before,
    after: sizes[move.reply],
    best,
    skill: Math.min(100, Math.round(100 * worth(sizes, before) / par)),
    luck: Math.round(100 * luck(sizes, move.reply) / before),
  };
}

/** The bits that a guess's reply can be expected to tell, and one more for a win. */
function worth(sizes: GroupSizes, candidates: number): number {
  let bits = sizes.at(-1)!;
  for (const size of sizes) {
    if (size > 0) bits += size * Math.log2(candidates / size);
  }
  return bits / candidates;
}

/** How many candidates would have left more to find, equals counting half. */
function luck(sizes: GroupSizes, drawn: Reply): number {
  const left = (reply: Reply): number =>
    reply === sizes.length - 1 ? 0 : sizes[reply];
  return sizes.reduce(
    (sum, size, reply) =>
      sum + size * (1 + Math.sign(left(reply) - left(drawn))) / 2,
    0,
  );
}
