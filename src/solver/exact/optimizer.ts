import type { Code } from "../../rules/code.ts";
import type { Reply } from "../../rules/reply.ts";
import { sum } from "../../support/lists.ts";
import type { Steps } from "../../support/steps.ts";
import type { Candidates } from "../candidates/candidates.ts";
import { heuristicGuess } from "../heuristic/heuristic_guess.ts";
import {
  entropy,
  entropyOrWin,
  expectedSize,
  largestGroup,
  type Metric,
  mostParts,
} from "../heuristic/metrics.ts";
import type { Strategy } from "../strategy/strategy.ts";
import { branchesOf, buildStrategy, tallyOf } from "../strategy/strategy.ts";
import { AlikeGuesses } from "../symmetry/alike_guesses.ts";
import type { Constraints, Method, Solution } from "./exact_search.ts";
import { ExactSearch } from "./exact_search.ts";
import type { SharedFindings } from "./shared_findings.ts";

/** Without a proof, rules of up to this many guesses can be optimized. */
export const MOST_EFFORT_CODES = 50_000;

/** A unit of effort, in candidates scored: about a second. */
const WORK_PER_EFFORT = 2.5e8;
/** The passes of an effort: how many of the best openings each takes, and how many guesses it tries in a position. */
const EFFORT_PASSES = [
  { openings: 3, width: 2 },
  { openings: 2, width: 8 },
  { openings: 1, width: 24 },
  { openings: 1, width: 64 },
  { openings: 1, width: 160 },
  { openings: 1, width: 400 },
];
/** On a set of over so many candidates, each guess is slow to try, and only a share of the width is tried. */
const LARGE_SET = { size: 600, share: 1 / 8 };

const TEXTBOOK_METRICS = [entropy, expectedSize, mostParts, largestGroup];

/** What is asked of an optimizer. */
export interface Task extends Constraints {
  /** The first guess, if it is fixed. */
  readonly opening?: Code;
}

/** A strategy and its total, which includes any late price. It is Infinity as long as none fits. */
export interface Result {
  readonly strategy?: Strategy;
  readonly total: number;
}

/** An opening, and the best that is known after each reply to it. */
interface Opening {
  readonly guess: Code;
  readonly branches: readonly {
    readonly reply: Reply;
    readonly group: Candidates;
    best: Result;
  }[];
}

/**
 * Works from a heuristic strategy, through ever wider searches, to a proof. It
 * can be stopped at any pause, and always holds the best strategy so far.
 */
export class Optimizer {
  /** Whether `best` is known to be the best there is. */
  proven = false;
  readonly #all: Candidates;
  readonly #task: Task;
  readonly #lines: Opening[];
  #search?: ExactSearch;
  /** What the searches before the current one have done. */
  readonly #done = { work: 0, positions: 0 };
  /** The best strategy that the proof has found with some other opening. */
  #other: Result = { total: Infinity };

  constructor(all: Candidates, task: Task) {
    this.#all = all;
    this.#task = task;
    this.#lines =
      (task.opening === undefined ? likelyOpenings(all, task) : [task.opening])
        .map((guess) => lineOf(all, guess));
  }

  /** The best strategy so far. */
  get best(): Result {
    return this.#lines.map((line) => this.#resultOf(line)).reduce(
      (best, result) => result.total < best.total ? result : best,
      this.#other,
    );
  }

  /** How many positions have had their guesses tried. */
  get positions(): number {
    return this.#done.positions + (this.#search?.positions ?? 0);
  }

  /** Finds the best strategy, and proves it. Threads that share a table help each other. */
  *prove(shared?: SharedFindings): Steps<void> {
    yield* this.#fill(this.#lines[0], entropyOrWin);
    yield* this.#exhaust(shared);
  }

  /** Finds a first strategy, then improves it for so many units of work. More effort never gives a worse result. */
  *improve(effort: number): Steps<void> {
    yield* this.#findFirst();
    const passes = EFFORT_PASSES.map(({ openings, width }) =>
      this.#pass(openings, width)
    );
    for (const pass of [...passes, this.#exhaust()]) {
      for (const _ of pass) {
        const work = this.#done.work + (this.#search?.work ?? 0);
        if (work > effort * WORK_PER_EFFORT) return;
        yield;
      }
    }
  }

  /** Under a round limit one heuristic may fit where another does not, so each is tried until one does. */
  *#findFirst(): Steps<void> {
    const { consistent, opening } = this.#task;
    for (const metric of [entropyOrWin, ...TEXTBOOK_METRICS]) {
      yield* this.#fill(this.#lines[0], metric);
    }
    for (const metric of opening === undefined ? TEXTBOOK_METRICS : []) {
      if (this.best.strategy) return;
      const opening = heuristicGuess(this.#all, metric, consistent);
      const line = lineOf(this.#all, opening);
      yield* this.#fill(line, metric);
      if (this.#resultOf(line).strategy) this.#lines.push(line);
    }
  }

  /** Gives a heuristic strategy to each branch that has none yet, if it keeps to the round limit. */
  *#fill({ branches }: Opening, metric: Metric): Steps<void> {
    const { consistent, rounds, latePrice = Infinity } = this.#task;
    for (const branch of branches.filter(({ best }) => !best.strategy)) {
      const strategy = yield* buildStrategy(
        branch.group,
        (candidates) => heuristicGuess(candidates, metric, consistent),
      );
      const { total, lost } = tallyOf(branch.group, strategy, rounds - 1);
      if (lost === 0) branch.best = { strategy, total };
      else if (latePrice < Infinity) {
        branch.best = { strategy, total: total + lost * latePrice };
      }
    }
  }

  *#pass(openings: number, width: number): Steps<void> {
    const search = this.#begin({
      width: (size) =>
        size > LARGE_SET.size ? Math.ceil(width * LARGE_SET.share) : width,
    });
    for (const line of this.#bestLines().slice(0, openings)) {
      yield* this.#polish(line, search);
    }
  }

  *#exhaust(shared?: SharedFindings): Steps<void> {
    const search = this.#begin({ shared });
    // The best opening is solved first, because its known totals are tight budgets.
    yield* this.#polish(this.#bestLines()[0], search);
    if (this.#task.opening === undefined) {
      for (const solution of search.improvements(this.#all, this.best.total)) {
        if (solution) this.#other = yield* follow(search, this.#all, solution);
        yield;
      }
    }
    this.proven = true;
  }

  *#polish({ branches }: Opening, search: ExactSearch): Steps<void> {
    for (const waiting = [...branches]; waiting.length > 0;) {
      const next = search.nextToTake(waiting.map(({ group }) => group));
      const [branch] = waiting.splice(next, 1);
      const solution = yield* search.solve(branch.group, branch.best.total);
      const result = solution &&
        (yield* follow(search, branch.group, solution));
      if (result && result.total < branch.best.total) branch.best = result;
      if (branch.best.total === Infinity) return;
    }
  }

  #begin(method: Method): ExactSearch {
    this.#done.work += this.#search?.work ?? 0;
    this.#done.positions += this.#search?.positions ?? 0;
    return this.#search = new ExactSearch(this.#all, this.#task, method);
  }

  #bestLines(): Opening[] {
    return this.#lines.toSorted((a, b) =>
      this.#resultOf(a).total - this.#resultOf(b).total || 0
    );
  }

  #resultOf({ guess, branches }: Opening): Result {
    const total = this.#all.size + sum(branches.map(({ best }) => best.total));
    const next = branches.toSorted((a, b) => a.reply - b.reply).flatMap((
      { reply, best },
    ) => best.strategy ? [[reply, best.strategy] as const] : []);
    return total < Infinity
      ? { strategy: { guess, next: new Map(next) }, total }
      : { total };
  }
}

function lineOf(all: Candidates, guess: Code): Opening {
  const branches = [...branchesOf(all, guess)].map(([reply, group]) => ({
    reply,
    group,
    best: { total: Infinity },
  }));
  return {
    guess,
    branches: branches.sort((a, b) => a.group.size - b.group.size),
  };
}

/** One opening of each kind, those that tell the most first. */
function likelyOpenings(all: Candidates, { consistent }: Constraints): Code[] {
  const kinds = new AlikeGuesses(all.rules, []).lowestGuesses(Infinity) ?? [];
  return kinds.filter((guess) => !consistent || all.has(guess))
    .map((guess) => ({ guess, rank: entropyOrWin(all.groupSizes(guess)) }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, EFFORT_PASSES[0].openings).map(({ guess }) => guess);
}

/** Spells out the strategy behind a solution, mostly from what the search remembers. */
function* follow(
  search: ExactSearch,
  candidates: Candidates,
  { guess }: Solution,
): Steps<Result> {
  const next = new Map<Reply, Strategy>();
  let total = candidates.size * search.priceAfter(candidates.moves.length);
  for (const [reply, group] of branchesOf(candidates, guess)) {
    const solution = yield* search.solve(group);
    const result = solution && (yield* follow(search, group, solution));
    if (!result?.strategy) return { total: Infinity };
    next.set(reply, result.strategy);
    total += result.total;
  }
  return { strategy: { guess, next }, total };
}
