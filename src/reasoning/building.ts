import type { Code } from "../rules/code.ts";
import { withoutSpares } from "../support/lists.ts";
import type { Steps } from "../support/steps.ts";
import { casesOf, leavesChoice } from "./cases.ts";
import type { Claim, Count, Evidence } from "./counts.ts";
import { countsOf, settling, sortedBy, tilesOf } from "./counts.ts";
import { isTrueOf, worthOf } from "./fact.ts";
import type { Knowledge } from "./knowledge.ts";
import { type Link, linkOf } from "./proof_step.ts";
import { type Finding, newsIn } from "./technique.ts";

// Builds a guess as a player would: one clue at a time, by picking one of the ways in which it could have earned its reply.

/** One step towards a code that fits. */
export interface BuildStep extends Link {
  /** Whether it picks one of several cases. Otherwise it follows from the steps before it. */
  readonly chosen: boolean;
}

/** A code that fits every reply, and the steps to it. It has none where they would be too many. */
export interface Build {
  readonly guess: Code;
  readonly steps: readonly BuildStep[];
}

const MOST_STEPS = 12;

/** The steps from some knowledge to a code that agrees with it and with every clue. */
export function* buildTo(
  guess: Code,
  evidence: Evidence,
  start: Knowledge,
): Steps<Build> {
  const counts = evidence.moves.map((_, clue) => countsOf(evidence, clue));
  const steps: BuildStep[] = [];
  let known = start;
  while (steps.length < MOST_STEPS) {
    yield;
    const [next] = counts.filter((own) =>
      own.some((count) => sortedBy(count, known).open.length > 0)
    )
      .map((own) => ({ own, cases: casesOf(own, known) }))
      .sort((a, b) => a.cases - b.cases);
    const chosen = next ? next.cases > 1 : leavesChoice(known);
    const finding = next
      ? settled(next.own, guess, known, next.cases)
      : ending(guess, known, chosen);
    if (!known.isSolved) steps.push({ ...linkOf(evidence, [finding]), chosen });
    known = known.with(finding.facts);
    if (known.isSolved) return { guess, steps };
  }
  return { guess, steps: [] };
}

/** The case that a clue has for a code. */
function settled(
  counts: readonly Count[],
  code: Code,
  known: Knowledge,
  cases: number,
): Finding {
  const { rules } = known;
  const holds = ({ ifTrue }: Claim): boolean =>
    ifTrue.every((fact) => isTrueOf(rules, fact, code));
  const claims = counts.flatMap(({ claims }) => claims);
  const earning = claims.filter(holds);
  const failing = claims.filter((claim) => !holds(claim));
  const all = newsIn(settling(earning, failing), known);
  // "2 is out" says more than "2 is not second", so the latter is the one to drop.
  const facts = withoutSpares(
    all.toSorted((a, b) => worthOf(a) - worthOf(b)),
    (rest) => known.with(rest).covers(known.with(all)),
  );
  const { clues } = counts[0];
  const reason = { kind: "picked", code, cases } as const;
  return { clues, tiles: tilesOf(earning), facts, reason };
}

function ending(code: Code, known: Knowledge, isChosen: boolean): Finding {
  const facts = known.rules.unpack(code)
    .map((symbol, place) => ({ symbol, place, present: true }))
    .filter((fact) => !known.has(fact));
  return { clues: [], tiles: [], facts, reason: { kind: "filled", isChosen } };
}
