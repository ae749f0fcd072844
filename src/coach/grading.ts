import type { Code } from "../rules/code.ts";
import { endsInWin, type Move, moveAgainst } from "../rules/move.ts";
import type { Reply } from "../rules/reply.ts";
import type { Rules } from "../rules/rules.ts";
import type { Advice, Appraiser, GroupSizes } from "../solver/mod.ts";
import {
  Advisor,
  Candidates,
  expectedBits,
  roundsLeft,
} from "../solver/mod.ts";
import { sum } from "../support/lists.ts";
import type { Steps } from "../support/steps.ts";
import { meritOf, type Remark, remarkOn } from "./ideas.ts";
import { costsOf, type MoveCost, SLIGHT_COST } from "./costs.ts";

export type MoveMark = "best" | "good" | "slip" | "blunder";

/** A move and its marks. docs/coach.md defines them. */
export interface GradedMove extends Move {
  readonly mark: MoveMark;
  /** What is good about it, to follow "it". */
  readonly merit: string;
  /** How many candidates there were before it, and after. */
  readonly before: number;
  readonly after: number;
  /** What Expert would have guessed. */
  readonly best: Code;
  readonly skill: number;
  readonly luck: number;
  /** Where it could be worked out exactly. */
  readonly exact?: MoveCost;
  /** Whether it could have been the secret. */
  readonly fits: boolean;
  /** Where it has something to teach. */
  readonly idea?: Remark;
  /** Whether it can be tried again: it was costly, and not because of the round limit. */
  readonly isCostly: boolean;
}

/** A graded game. */
export interface Review {
  readonly rules: Rules;
  readonly secret: Code;
  readonly consistent: boolean;
  readonly moves: readonly GradedMove[];
  /** The average of perfect play, if it is known exactly. */
  readonly par?: number;
  /** How many guesses Expert needs for the secret. */
  readonly expertGuesses: number;
}

/** Where no cost is known, a guess with less of the worth of another is the worse one. */
const CLEARLY_WORSE = 0.9;
/** A fault is a blunder from this cost up, or where no cost is known below this share of the worth. */
const BLUNDER = { cost: 0.45, share: 0.6 };

/** Grades guesses at a secret, each only on what was known at the time. */
export function* reviewGame(
  played: Candidates,
  secret: Code,
  advisor: Advisor,
  appraiser: Appraiser,
): Steps<Review> {
  const { rules } = played;
  const { par, moves } = yield* gradeMoves(played, advisor, appraiser);
  const expertGuesses = yield* expertsCount(rules, secret, advisor);
  const { consistent } = appraiser;
  return { rules, secret, consistent, moves, par, expertGuesses };
}

export function* gradeMoves(
  played: Candidates,
  advisor: Advisor,
  appraiser: Appraiser,
): Steps<Pick<Review, "par" | "moves">> {
  const { par, moves: costs } = yield* costsOf(played, appraiser);
  const positions = played.history();
  const moves: GradedMove[] = [];
  for (const [i, move] of played.moves.entries()) {
    moves.push(yield* grade(positions[i], move, costs[i], advisor, appraiser));
  }
  return { par, moves };
}

export function* expertsCount(
  rules: Rules,
  secret: Code,
  advisor: Advisor,
): Steps<number> {
  let candidates = Candidates.of(rules);
  while (!endsInWin(rules, candidates.moves)) {
    const { guess } = yield* expertAdvice(candidates, advisor);
    candidates = candidates.after(moveAgainst(rules, guess, secret));
  }
  return candidates.moves.length;
}

function* expertAdvice(
  candidates: Candidates,
  advisor: Advisor,
): Steps<Advice> {
  yield* candidates.prepare();
  yield;
  return advisor.advise(candidates);
}

function* grade(
  position: Candidates,
  move: Move,
  exact: MoveCost | undefined,
  advisor: Advisor,
  appraiser: Appraiser,
): Steps<GradedMove> {
  const { guess } = move;
  const judged = yield* judgeGuess(position, guess, exact, appraiser, advisor);
  const { best, share, mark, idea } = judged;
  const sizes = position.groupSizes(guess);
  return {
    ...move,
    best,
    exact,
    mark,
    idea,
    merit: meritOf(position, guess),
    isCostly: !!exact && !!idea && !isPressed(position),
    before: position.size,
    after: sizes[move.reply],
    fits: position.has(guess),
    skill: Math.min(100, Math.round(100 * share)),
    luck: Math.round(100 * luck(sizes, move.reply) / position.size),
  };
}

/** Whether so few rounds are left that winning in time matters more than the average. */
export function isPressed(position: Candidates): boolean {
  const left = roundsLeft(position);
  return left === 1 || (left === 2 && position.size > 2);
}

/**
 * The one judge of a guess, for reviews and exercises alike. It gives Expert's
 * guess, how much of its worth this one has, and an idea if this one is at fault.
 */
export function* judgeGuess(
  position: Candidates,
  guess: Code,
  exact: Omit<MoveCost, "chance"> | undefined,
  appraiser: Appraiser,
  advisor: Advisor = new Advisor(appraiser.consistent),
): Steps<{ best: Code; share: number; mark: MoveMark; idea?: Remark }> {
  const { guess: best, peer = best } = yield* expertAdvice(position, advisor);
  const sizes = position.groupSizes(guess);
  const left = roundsLeft(position);
  const shareOf = (other: Code): number =>
    compare(sizes, position.groupSizes(other), left);
  // Where Expert plays either of two guesses, a move is weighed against the one that is kinder to it.
  const share = Math.max(...[...new Set([best, peer])].map(shareOf));
  // A move is judged by its cost, unless that is unknown or the round limit matters more.
  const cost = isPressed(position) ? undefined : exact;
  function* isBetter(other: Code): Steps<boolean> {
    if (!cost) return shareOf(other) < CLEARLY_WORSE;
    const total = yield* appraiser.appraise(position, other);
    return !!total && total < (yield* appraiser.appraise(position, guess))!;
  }
  const isAtFault = cost
    ? cost.cost >= SLIGHT_COST
    : share < (isPressed(position) ? 1 : CLEARLY_WORSE);
  if (!isAtFault) {
    const isBest = cost ? cost.cost === 0 : share >= 1;
    return { best, share, mark: isBest ? "best" : "good" };
  }
  const isBlunder = cost ? cost.cost >= BLUNDER.cost : share < BLUNDER.share;
  const better = cost?.perfect ?? best;
  const idea = yield* remarkOn(position, guess, better, isBetter);
  return { best, share, idea, mark: isBlunder ? "blunder" : "slip" };
}

/** How much of the worth of Expert's guess another has, by the aim that Expert has in that round. */
function compare(played: GroupSizes, best: GroupSizes, left: number): number {
  const wins = (sizes: GroupSizes): number => sizes[sizes.length - 1];
  if (left === 1) return wins(played);
  const size = sum([...played]);
  const [groups, mostGroups] = [played, best].map((sizes) =>
    sizes.filter(Boolean).length
  );
  // With two rounds left, the number of groups decides, unless both guesses tell all candidates apart.
  if (left === 2 && Math.min(groups, mostGroups) < size) {
    return groups / mostGroups;
  }
  const [worth, bestWorth] = [played, best].map((sizes) =>
    expectedBits(sizes, size) + wins(sizes) / size
  );
  return worth / bestWorth;
}

/** How many candidates would have left more to find, equals counting half. */
function luck(sizes: GroupSizes, drawn: Reply): number {
  const left = (reply: Reply): number =>
    reply === sizes.length - 1 ? 0 : sizes[reply];
  const share = (reply: Reply): number =>
    (1 + Math.sign(left(reply) - left(drawn))) / 2;
  return sizes.reduce((sum, size, reply) => sum + size * share(reply), 0);
}
