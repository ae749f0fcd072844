import { range, withoutSpares } from "../support/lists.ts";
import { everyFact, type Fact, isSameFact, opposite } from "./fact.ts";
import { Knowledge } from "./knowledge.ts";
import { cluesOf, type Finding, type Inference } from "./technique.ts";

/** The inferences that lead from a supposition to a clash. The last one is the clash. */
export type Chain = readonly Inference[];

/** A chain is not followed further than this before it is cut down. */
const LONGEST_WALK = 40;

/** Every fact that is not known either way. */
export function openFacts(known: Knowledge): Fact[] {
  return everyFact(known.rules).filter((fact) => known.isOpen(fact)).flatMap((
    fact,
  ) => [fact, opposite(fact)]);
}

/** Follows a supposition until it clashes with a clue, and keeps only the links that the clash needs. */
export function chainFrom(
  supposed: Knowledge,
  inferences: readonly Inference[],
): Chain | undefined {
  const walk: Inference[] = [];
  for (let known = supposed; walk.length < LONGEST_WALK;) {
    const facts: Fact[] = [];
    // A whole round is tried on the same knowledge, so the nearest clash is found first.
    for (const inference of inferences) {
      const finding = inference(known);
      if (!finding) continue;
      if (finding.facts.length === 0) {
        const chainOf = (
          steps: number[],
        ): Chain => [...steps.toReversed().map((i) => walk[i]), inference];
        const leads = (rest: number[]): boolean =>
          !!follow(supposed, chainOf(rest));
        const chain = chainOf(
          withoutSpares(range(walk.length).reverse(), leads),
        );
        // Two findings of one round may contradict each other, and then the chain can't be told in order.
        return follow(supposed, chain) && chain;
      }
      walk.push(inference);
      facts.push(...finding.facts);
    }
    if (facts.length === 0) return undefined;
    known = known.with(facts);
  }
}

/** The inference that a fact is false, because supposing it leads along a chain to a clash. */
export function refuting(supposition: Fact, chain: Chain): Inference {
  const reason = { kind: "supposed", supposition, chain } as const;
  return (known) => {
    const links = known.isOpen(supposition) &&
      follow(known.with([supposition]), chain);
    if (!links) return undefined;
    const facts = [opposite(supposition)];
    return { clues: cluesOf(links), tiles: [], facts, reason };
  };
}

/** A refutation as one plain step, if its chain needs just one clue and either is one link long or needs no notes. */
export function byOneClue(
  supposition: Fact,
  chain: Chain,
  known: Knowledge,
): Inference | undefined {
  const links = follow(known.with([supposition]), chain)!;
  const clues = cluesOf(links);
  const isAlone = follow(Knowledge.of(known.rules, [supposition]), chain);
  if (clues.length !== 1 || (links.length > 1 && !isAlone)) return undefined;
  return (known) => {
    const [first, more] = follow(known.with([supposition]), chain) ?? [];
    if (!first || !known.isOpen(supposition)) return undefined;
    const reason = {
      kind: "oneClue",
      clash: more ? undefined : first,
    } as const;
    const facts = [opposite(supposition)];
    return { clues, tiles: first.tiles, facts, reason };
  };
}

/** What each link of a chain finds. It may find more than the clash needs, but that would only distract. */
export function linksOf(supposed: Knowledge, chain: Chain): Finding[] {
  const facts = follow(supposed, chain)!.flatMap(({ facts }) => facts);
  const needed = withoutSpares(
    facts.reverse(),
    (rest) => !!follow(supposed, chain, rest),
  );
  return follow(supposed, chain, needed)!;
}

/** What each inference of a chain finds, if they end in a clash. Given some facts, it learns only those. */
function follow(
  supposed: Knowledge,
  chain: Chain,
  only?: readonly Fact[],
): Finding[] | undefined {
  const links: Finding[] = [];
  let known = supposed;
  for (const inference of chain) {
    const finding = inference(known);
    if (!finding) continue;
    if (finding.facts.length === 0) return [...links, finding];
    const facts = finding.facts.filter((fact) =>
      !only || only.some((other) => isSameFact(fact, other))
    );
    if (facts.length > 0) links.push({ ...finding, facts });
    known = known.with(facts);
  }
}
