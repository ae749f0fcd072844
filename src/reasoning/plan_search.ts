import { keysOf, sum } from "../support/lists.ts";
import type { Random } from "../support/random.ts";
import type { Steps } from "../support/steps.ts";
import { type Fact, opposite, worthOf } from "./fact.ts";
import type { Knowledge } from "./knowledge.ts";
import type { Chain } from "./supposition.ts";
import { byOneClue, chainFrom, openFacts, refuting } from "./supposition.ts";
import type { Case, Inference, Technique } from "./technique.ts";
import { type TechniqueName, TECHNIQUES } from "./techniques.ts";

/** A step before it is worded. It can be tried again on other knowledge. */
export interface Plan {
  readonly technique: TechniqueName;
  readonly hardness: number;
  readonly inference: Inference;
  /** For a supposition, the length of its chain. */
  readonly links?: number;
}

/** The techniques' names, grouped by rising hardness. */
const TIERS = [
  ...Map.groupBy(keysOf(TECHNIQUES), (name) => TECHNIQUES[name].hardness)
    .values(),
];
const SUPPOSING_HARDNESS = 10;
/** With many clues, only so many inferences are followed, the simplest first. */
const MOST_FOLLOWED = 150;

/** A search gives up after trying so many inferences. */
const MOST_WORK = 2_000_000;

/** How far a search goes. */
interface Reach {
  readonly mostSuppositions?: number;
  readonly mostLinks?: number;
  readonly mostWork?: number;

  /** Whether to do without finding counts. */
  readonly skipsCounts?: boolean;
  /** All that the evidence proves, if that is known. Then only what is false need be supposed. */
  readonly truth?: Knowledge;
}

/** Finds one step after another, always by the simplest technique that finds anything. */
export class PlanSearch {
  readonly #problem: Case;
  readonly #reach: Reach;
  /** The techniques get stuck at the same points in any order, so each supposition is sought only once. */
  readonly #suppositions: (Plan | undefined)[] = [];
  #workLeft: number;

  constructor(problem: Case, reach: Reach = {}) {
    this.#problem = problem;
    this.#reach = reach;
    this.#workLeft = reach.mostWork ?? MOST_WORK;
  }

  /** Reasons until it is done or stuck. It takes the most telling steps first, unless `random` shuffles them. */
  *until(
    start: Knowledge,
    isDone: (known: Knowledge) => boolean,
    random?: Random,
  ): Steps<{ plans: Plan[]; end: Knowledge }> {
    const plans: Plan[] = [];
    let end = start;
    let stuck = 0;
    while (!isDone(end) && this.#workLeft > 0) {
      let plan = yield* this.#direct(end, random);
      if (!plan && stuck < (this.#reach.mostSuppositions ?? Infinity)) {
        if (stuck === this.#suppositions.length) {
          this.#suppositions.push(yield* this.#supposition(end));
        }
        plan = this.#suppositions[stuck++];
      }
      if (!plan || end.covers(afterPlan(end, plan))) break;
      plans.push(plan);
      end = afterPlan(end, plan);
    }
    return { plans, end };
  }

  *#direct(known: Knowledge, random?: Random): Steps<Plan | undefined> {
    for (const tier of TIERS) {
      yield;
      let best: { plan: Plan; worth: number } | undefined;
      for (const technique of tier) {
        const { hardness, inferences, findsCounts } = TECHNIQUES[technique];
        if (findsCounts && this.#reach.skipsCounts) continue;
        for (const inference of inferences(this.#problem, known)) {
          this.#workLeft--;
          const { facts = [], count } = inference(known) ?? {};
          const worth = facts.length > 0 && random
            ? 1 + random.below(1000)
            : count
            ? 1 / count.claims.length
            : sum(facts.map(worthOf));
          if (worth > (best?.worth ?? 0)) {
            best = { worth, plan: { technique, hardness, inference } };
          }
        }
      }
      if (best) return best.plan;
    }
  }

  /** The supposition with the shortest chain, unless a longer one opens up far more. */
  *#supposition(known: Knowledge): Steps<Plan | undefined> {
    const { truth, mostLinks = Infinity } = this.#reach;
    const inferences = inferencesFor(this.#problem, known);
    let best: { supposition: Fact; chain: Chain; merit: number } | undefined;
    for (const supposition of openFacts(known)) {
      if (truth?.has(opposite(supposition)) === false) continue;
      if ((this.#workLeft -= inferences.length) < 0) break;
      yield;
      const chain = chainFrom(known.with([supposition]), inferences);
      if (!chain || chain.length > mostLinks) continue;
      const gain =
        followedThrough(known.with([opposite(supposition)]), inferences).worth -
        known.worth;
      const merit = gain / chain.length ** 2;
      if (merit > (best?.merit ?? 0)) best = { supposition, chain, merit };
    }
    return best && supposing(best.supposition, best.chain, known);
  }
}

/** The plan that refutes a fact by supposing it, if a chain leads from it to a clash. */
export function refutationOf(
  problem: Case,
  known: Knowledge,
  fact: Fact,
): Plan | undefined {
  const chain = known.isOpen(fact) &&
    chainFrom(known.with([fact]), inferencesFor(problem, known));
  return chain ? supposing(fact, chain, known) : undefined;
}

/** Some knowledge with what a plan adds to it. */
export function afterPlan(known: Knowledge, { inference }: Plan): Knowledge {
  const { facts = [], count } = inference(known) ?? {};
  return known.with(facts, count);
}

function supposing(supposition: Fact, chain: Chain, known: Knowledge): Plan {
  const plain = byOneClue(supposition, chain, known);
  return {
    technique: plain ? "one-clue" : "suppose",
    hardness: SUPPOSING_HARDNESS + chain.length,
    inference: plain ?? refuting(supposition, chain),
    links: chain.length,
  };
}

/** The inferences that a supposition is followed through. */
export function inferencesFor(problem: Case, known: Knowledge): Inference[] {
  return Object.values<Technique>(TECHNIQUES).filter(({ findsCounts }) =>
    !findsCounts
  )
    .flatMap(({ inferences }) => inferences(problem, known))
    .slice(0, MOST_FOLLOWED);
}

/** Some knowledge with all that some inferences add to it. */
function followedThrough(
  known: Knowledge,
  inferences: readonly Inference[],
): Knowledge {
  const facts = inferences.flatMap((inference) =>
    inference(known)?.facts ?? []
  );
  const after = known.with(facts);
  return known.covers(after) ? known : followedThrough(after, inferences);
}
