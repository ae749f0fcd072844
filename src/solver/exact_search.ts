import type { Code, Rules } from "../rules/rules.ts";
import type { Candidates } from "./candidates.ts";
import { type Goal, Lookahead, type Option } from "./lookahead.ts";
import { type Finding, Memo } from "./memo.ts";
import { ShapeNamer } from "./shape.ts";
import { SizeBounds } from "./size_bounds.ts";
import { Splitter } from "./splitter.ts";
import type { Steps } from "./strategy.ts";
import { Symmetry } from "./symmetry.ts";

/** Rules with more codes than this are far beyond an exact search. */
export const MOST_EXACT_CODES = 10_000;

/** Forgotten entries wait for the collector, so the process peaks at several times this. */
const MEMO_BYTES = 160e6;

/** What a strategy has to keep to. */
export interface Constraints {
  /** Whether every guess must be a candidate. */
  readonly consistent: boolean;
  /** The most guesses for any secret, earlier moves included, or Infinity. */
  readonly rounds: number;
}

/** Some candidates, the guesses that led to them, and what they cost. */
interface Position {
  readonly codes: readonly Code[];
  readonly guesses: readonly Code[];
  readonly finding: Finding;
  /** How much of its cost the total of the guess above it holds so far. */
  counted: number;
}

/**
 * Finds the least total of guesses by branch and bound. docs/optimal-play.md
 * explains why no bound here can lose the optimum.
 */
export class ExactSearch {
  /** How many positions have had their guesses tried. */
  positions = 0;
  readonly #rules: Rules;
  readonly #constraints: Constraints;
  readonly #largest: number;
  readonly #namer: ShapeNamer;
  readonly #memo = new Memo(MEMO_BYTES);
  /** By the number of guesses made. */
  readonly #bounds: SizeBounds[] = [];
  readonly #lookaheads: Lookahead[] = [];

  /** Prepares to search these candidates, or any that come after them. */
  constructor(candidates: Candidates, constraints: Constraints) {
    this.#rules = candidates.rules;
    this.#constraints = constraints;
    this.#largest = candidates.size;
    this.#namer = new ShapeNamer(candidates.rules);
  }

  /** The work done so far, in candidates scored. */
  get work(): number {
    return this.#lookaheads.reduce((sum, { work }) => sum + work, 0);
  }

  /**
   * Gives the best guess, if any keeps the total under the budget. The budget
   * drops to each better total as it is found.
   */
  *solve(
    { codes, guesses }: Candidates,
    goal: Goal = { budget: Infinity },
  ): Steps<Code | undefined> {
    const position = this.#position([...codes], guesses);
    const { bound, exact } = position.finding;
    if (bound >= goal.budget) return undefined;
    if (codes.length <= 2) {
      goal.budget = bound;
      return codes[0];
    }
    const ceiling = exact ? bound : this.#ceiling(position);
    return yield* this.#search(position, goal, ceiling);
  }

  /** Makes a position's finding exact, or raises its bound to the budget. */
  *#search(
    position: Position,
    report: Goal,
    ceiling = Infinity,
  ): Steps<Code | undefined> {
    const { codes, guesses, finding } = position;
    const goal = { budget: Math.min(report.budget, ceiling + 1) };
    const lookahead = this.#lookaheadFor(position);
    const splitter = new Splitter(codes, lookahead);
    const symmetry = new Symmetry(this.#rules, guesses, codes);
    let best: Code | undefined;
    this.positions++;
    for (const option of lookahead.options(goal, symmetry)) {
      const total = yield* this.#try(option, splitter, guesses, goal.budget);
      if (total >= goal.budget) continue;
      best = option.guess;
      goal.budget = report.budget = total;
      if (total === finding.bound) break;
    }
    finding.bound = goal.budget;
    finding.exact = best !== undefined;
    finding.surveyed = true;
    return best;
  }

  /**
   * The least total that starts with a guess, or a bound that reaches the
   * budget. Each step raises the groups' bounds further at a higher price.
   */
  *#try(
    { guess, bound }: Option,
    splitter: Splitter,
    earlier: readonly Code[],
    budget: number,
  ): Steps<number> {
    yield;
    const { imperfect, unsettled } = splitter.split(guess);
    const guesses = [...earlier, guess];
    const groups: Position[] = [];
    let total = bound + imperfect;
    for (const codes of unsettled) {
      if (total >= budget) return total;
      const group = this.#position(codes, guesses);
      group.counted = Math.max(group.counted, 2 * codes.length);
      group.finding.bound = Math.max(group.finding.bound, group.counted);
      groups.push(group);
      total += catchUp(group);
    }
    for (const group of groups) {
      if (total >= budget) return total;
      if (!group.finding.surveyed) this.#survey(group);
      total += catchUp(group);
    }
    // Smallest first, so that the dearest search has the least budget left.
    for (const group of groups.reverse()) {
      if (total >= budget) return total;
      const { exact, bound } = group.finding;
      const share = budget - (total - group.counted);
      if (!exact && bound < share) {
        yield* this.#search(group, { budget: share });
      }
      total += catchUp(group);
    }
    return total;
  }

  /** Raises a position's bound to the lowest that any guess has there. */
  #survey(position: Position): void {
    const { codes, finding } = position;
    const budget = this.#ceiling(position) + 1;
    const [first] = this.#lookaheadFor(position).options({ budget });
    finding.bound = Math.max(finding.bound, first?.bound ?? Infinity);
    // That guess leaves at most one pair, so its bound is its cost.
    finding.exact = first?.bound === 2 * codes.length;
    finding.surveyed = true;
  }

  /** A total that no strategy exceeds if each guess rules something out. */
  #ceiling({ codes: { length }, guesses }: Position): number {
    return length * Math.min(length, this.#constraints.rounds - guesses.length);
  }

  #position(codes: readonly Code[], guesses: readonly Code[]): Position {
    const counted = this.#boundsAfter(guesses.length).ofSize[codes.length];
    const capped = this.#constraints.rounds < Infinity;
    const name = (capped ? String.fromCharCode(guesses.length) : "") +
      this.#namer.name(codes);
    const finding = this.#memo.findingFor(name, counted);
    return { codes, guesses, finding, counted };
  }

  #lookaheadFor({ codes, guesses }: Position): Lookahead {
    const lookahead = this.#lookaheads[guesses.length] ??= new Lookahead(
      this.#rules,
      this.#constraints.consistent,
      this.#boundsAfter(guesses.length + 1),
    );
    lookahead.load(codes);
    return lookahead;
  }

  #boundsAfter(guesses: number): SizeBounds {
    const left = this.#constraints.rounds - guesses;
    return this.#bounds[guesses] ??= new SizeBounds(
      this.#rules,
      this.#largest,
      left,
    );
  }
}

/** Counts a position at its finding's bound, and gives how much that adds. */
function catchUp(position: Position): number {
  const gain = position.finding.bound - position.counted;
  position.counted += gain;
  return gain;
}
