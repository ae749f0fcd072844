import { type Build, buildTo } from "../reasoning/building.ts";
import { type Fact, isTrueOf } from "../reasoning/fact.ts";
import { Knowledge } from "../reasoning/knowledge.ts";
import type { ProofStep } from "../reasoning/proof_step.ts";
import { cluesOf } from "../reasoning/technique.ts";
import { formatMove } from "../rules/move.ts";
import type { Candidates } from "../solver/mod.ts";
import { Random } from "../support/random.ts";
import type { Steps } from "../support/steps.ts";

/**
 * Builds a code that fits, from what is proven and what is being tried. Undefined if no code agrees.
 * It is drawn evenly, since always taking the lowest would win fewer games.
 */
export function* buildGuess(
  candidates: Candidates,
  proven: readonly Fact[],
  tried: readonly Fact[] = [],
  noun = "move",
): Steps<Build | undefined> {
  const { rules, moves } = candidates;
  const played = moves.map((move) => formatMove(rules, move));
  const random = new Random("build", ...played);
  const agreeing = yield* agreeingWith(candidates, tried);
  if (agreeing.length === 0) return undefined;
  const evidence = { rules, moves, noun };
  const known = Knowledge.of(rules, [...proven, ...tried]);
  return yield* buildTo(random.pick(agreeing), evidence, known);
}

function* agreeingWith(
  { rules, codes }: Candidates,
  marks: readonly Fact[],
): Steps<Uint32Array> {
  let left = codes;
  for (const fact of marks) {
    yield;
    left = left.filter((code) => isTrueOf(rules, fact, code));
  }
  return left;
}

/** Builds a code that fits after a proof. Its first step sums the proof up, so that the build can be read alone. */
export function* buildAfter(
  candidates: Candidates,
  proof: readonly ProofStep[],
): Steps<Build> {
  const facts = proof.flatMap(({ facts }) => facts);
  const { guess, steps } = (yield* buildGuess(candidates, facts))!;
  if (facts.length === 0 || steps.length === 0) return { guess, steps };
  const text = "Start from what is proven above.";
  const clues = cluesOf(proof);
  const first = { clues, tiles: [], facts, text, chosen: false };
  return { guess, steps: [first, ...steps] };
}
