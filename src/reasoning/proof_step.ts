import { range } from "../support/lists.ts";
import type { ClueTile, Count, Evidence } from "./counts.ts";
import { atLeast, type Fact, isSameFact } from "./fact.ts";
import type { Knowledge } from "./knowledge.ts";
import type { Plan } from "./plan_search.ts";
import { linksOf } from "./supposition.ts";
import { cluesOf, type Finding } from "./technique.ts";
import { isSlight, type TechniqueName, titleOf } from "./techniques.ts";
import { isShort, pointerTo, tell } from "./telling/teller.ts";

/** One thing to read, and what it lights on the board: a step, or a link of a supposition. */
export interface Link {
  /** The indexes of the clues that it uses, and the tiles to look at. */
  readonly clues: readonly number[];
  readonly tiles: readonly ClueTile[];
  readonly facts: readonly Fact[];
  /** The finding and its reason. */
  readonly text: string;
}

/** One step of reasoning. It follows from the clues that it names and from what was known before it. */
export interface ProofStep extends Link {
  readonly technique: TechniqueName;
  /** What the technique is called on the screen. */
  readonly title: string;
  /** Where to look, without giving the finding away. */
  readonly pointer: string;
  /** What it finds instead of facts. */
  readonly count?: Count;
  /** For a supposition: first what is supposed, and last the clash. */
  readonly links?: readonly Link[];
}

/** Carries out some plans in turn, and has each finding told. */
export function worded(
  evidence: Evidence,
  start: Knowledge,
  plans: readonly Plan[],
): ProofStep[] {
  const steps: ProofStep[] = [];
  let known = start;
  let run: Finding[] = [];
  for (const { technique, inference } of plans) {
    const finding = inference(known);
    if (!finding) continue;
    const findings = [finding, ...placeless(evidence, known, finding)];
    const last = steps.at(-1);
    // Slight steps in a row, on the same clue, are told as one.
    const runsOn = isSlight(technique) && last?.technique === technique &&
      `${last.clues}` === `${finding.clues}` &&
      isShort(evidence, [...run, ...findings]);
    run = runsOn ? [...run, ...findings] : findings;
    if (runsOn) steps.pop();
    const links = chainOf(evidence, known, finding);
    steps.push({
      ...linkOf(evidence, run),
      technique,
      title: titleOf(technique),
      count: finding.count,
      links,
      pointer: pointerTo(evidence, run[0]),
    });
    known = known.with(finding.facts, finding.count);
  }
  return steps;
}

/** Tells some findings as one. */
export function linkOf(evidence: Evidence, findings: readonly Finding[]): Link {
  return {
    clues: cluesOf(findings),
    tiles: findings.flatMap(({ tiles }) => tiles),
    facts: findings.flatMap(({ facts }) => facts),
    text: tell(evidence, findings),
  };
}

function chainOf(
  evidence: Evidence,
  known: Knowledge,
  { reason }: Finding,
): Link[] | undefined {
  if (reason.kind !== "supposed") return undefined;
  const facts = [reason.supposition];
  const chosen = { kind: "chosen" } as const;
  const first: Finding = { clues: [], tiles: [], facts, reason: chosen };
  return [first, ...linksOf(known.with(facts), reason.chain)].map((finding) => {
    const more = evidence.inPlainWords
      ? placeless(evidence, known, finding)
      : [];
    known = known.with(finding.facts);
    return linkOf(evidence, [finding, ...more]);
  });
}

/**
 * The notes mark a symbol out once its last place is crossed off, and that should not go unsaid.
 * On paper nothing shows that another symbol has taken that place, so there it is said too.
 */
function placeless(
  { rules, inPlainWords }: Evidence,
  before: Knowledge,
  { facts }: Finding,
): Finding[] {
  const after = before.with(facts);
  const crossed = facts.filter(({ place, present }) =>
    place !== undefined && !present
  );
  const isStated = (symbol: number): boolean =>
    facts.some((fact) => isSameFact(fact, atLeast(symbol, 1, false)));
  const suspects = inPlainWords && !after.isSolved
    ? range(rules.symbols.length).filter((symbol) => !isStated(symbol))
    : [...new Set(crossed.map(({ symbol }) => symbol))];
  const out = suspects
    .filter((symbol) => before.most(symbol) > 0 && after.most(symbol) === 0)
    .map((symbol) => atLeast(symbol, 1, false));
  return out.length > 0 && rules.scoring.countsShared
    ? [{ clues: [], tiles: [], facts: out, reason: { kind: "placeless" } }]
    : [];
}
