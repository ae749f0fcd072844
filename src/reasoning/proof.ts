import { range, sum, withoutGaps } from "../support/lists.ts";
import { Random } from "../support/random.ts";
import type { Steps } from "../support/steps.ts";
import type { Evidence } from "./counts.ts";
import type { Fact } from "./fact.ts";
import { Knowledge } from "./knowledge.ts";
import {
  afterPlan,
  type Plan,
  PlanSearch,
  refutationOf,
} from "./plan_search.ts";
import { type ProofStep, worded } from "./proof_step.ts";
import { caseOf } from "./technique.ts";
import { TECHNIQUES } from "./techniques.ts";

/** Facts can be reached in many orders. So many are tried, and the shortest is shown. */
const ORDERS_TRIED = 20;
/** Trying other orders stops paying when there are this many clues. */
const MANY_CLUES = 16;
/** Where several codes fit, picking a case is easier than following a longer chain. */
const MOST_LINKS_IN_A_GAME = 3;

/** The steps that lead to the secret. If the techniques can't reach it, the steps that are worth saying. */
export function* prove(evidence: Evidence): Steps<ProofStep[]> {
  const start = Knowledge.of(evidence.rules);
  // A count costs a step, so every other order does without them.
  const searches = [false, true].map((skipsCounts) =>
    new PlanSearch(caseOf(evidence), { skipsCounts })
  );
  const isSolved = (known: Knowledge): boolean => known.isSolved;
  let shortest: ProofStep[] | undefined;
  const orders = evidence.moves.length < MANY_CLUES ? ORDERS_TRIED : 1;
  for (const order of range(orders)) {
    const random = order > 1 ? new Random("order", order) : undefined;
    const search = searches[order % 2];
    const { plans, end } = yield* search.until(start, isSolved, random);
    if (!end.isSolved && !shortest) return yield* stepsInAGame(evidence, start);
    if (!end.isSolved) continue;
    const kept = yield* needed(plans, start, isSolved);
    const steps = worded(evidence, start, kept);
    if (!shortest || effortOf(steps) < effortOf(shortest)) shortest = steps;
  }
  return shortest!;
}

function* stepsInAGame(
  evidence: Evidence,
  start: Knowledge,
): Steps<ProofStep[]> {
  const plans: Plan[] = [];
  for (let known = start, plan; (plan = yield* nextPlan(evidence, known));) {
    plans.push(plan);
    known = afterPlan(known, plan);
  }
  return worded(evidence, start, plans);
}

/** The step that a hint gives. It is quicker if it is given all that the evidence proves. */
export function* nextStep(
  evidence: Evidence,
  known: Knowledge,
  truth?: Knowledge,
): Steps<ProofStep | undefined> {
  const plan = yield* nextPlan(evidence, known, truth);
  return worded(evidence, known, withoutGaps([plan]))[0];
}

/** The first step towards the next symbol that can be marked in or out, or placed. Failing that, any plain step. */
function* nextPlan(
  evidence: Evidence,
  start: Knowledge,
  truth?: Knowledge,
): Steps<Plan | undefined> {
  const hasNews = (known: Knowledge): boolean =>
    `${known.placed}` !== `${start.placed}` ||
    range(evidence.rules.symbols.length).some((symbol) =>
      known.least(symbol) > start.least(symbol) ||
      (known.most(symbol) === 0 && start.most(symbol) > 0)
    );
  const mostLinks = truth?.isSolved ? Infinity : MOST_LINKS_IN_A_GAME;
  const reach = { mostSuppositions: 1, mostLinks, truth };
  const search = new PlanSearch(caseOf(evidence), reach);
  const { plans, end } = yield* search.until(start, hasNews);
  if (hasNews(end)) return (yield* needed(plans, start, hasNews))[0];
  // Where one code fits, even a supposition that settles little leads to it.
  const isPlain = plans.length > 0 && plans[0].technique in TECHNIQUES;
  return isPlain || truth?.isSolved ? plans[0] : undefined;
}

/** The step that shows a fact to be false, if a short chain does. */
export function refute(
  evidence: Evidence,
  known: Knowledge,
  fact: Fact,
): ProofStep | undefined {
  const plan = refutationOf(caseOf(evidence), known, fact);
  return worded(evidence, known, withoutGaps([plan]))[0];
}

/** How much there is to read. Each link of a supposition is nearly a step of its own. */
function effortOf(steps: readonly ProofStep[]): number {
  return sum(steps.map(({ links }) => links ? links.length / 2 : 1));
}

/** Drops each plan that the goal does not rest on, the hardest first. */
function* needed(
  plans: readonly Plan[],
  start: Knowledge,
  isReached: (known: Knowledge) => boolean,
): Steps<readonly Plan[]> {
  let kept = plans;
  const hardestFirst = plans.toReversed().sort((a, b) =>
    b.hardness - a.hardness
  );
  for (const plan of hardestFirst) {
    yield;
    const rest = kept.filter((other) => other !== plan);
    if (isReached(rest.reduce(afterPlan, start))) kept = rest;
  }
  return kept;
}
