import { type Build, buildTo } from "../../reasoning/building.ts";
import type { Evidence } from "../../reasoning/counts.ts";
import { type Fact, isTrueOf } from "../../reasoning/fact.ts";
import { Knowledge } from "../../reasoning/knowledge.ts";
import type { ProofStep } from "../../reasoning/proof_step.ts";
import { cluesOf } from "../../reasoning/technique.ts";
import type { Code } from "../../rules/code.ts";
import type { Candidates } from "../../solver/mod.ts";
import type { Steps } from "../../support/steps.ts";
import { bestFitting } from "../best_fitting.ts";
import { guessesAfter } from "../estimates.ts";

/** Of the codes that agree with a player's hunches, this many are compared. */
const MOST_COMPARED = 30;

/** Builds the best code that fits, from what is proven and what is being tried. Undefined if no code agrees. */
export function* buildGuess(
  candidates: Candidates,
  proven: readonly Fact[],
  tried: readonly Fact[] = [],
  noun: Evidence["noun"] = "guess",
): Steps<Build | undefined> {
  const { rules, moves } = candidates;

  const agreeing = yield* agreeingWith(candidates, tried);
  if (agreeing.length === 0) return undefined;
  const evidence = { rules, moves, noun };
  const known = Knowledge.of(rules, [...proven, ...tried]);
  const best = yield* bestFitting(candidates);
  const guess = agreeing.includes(best)
    ? best
    : yield* bestAmong(candidates, agreeing);
  return yield* buildTo(guess, evidence, known);
}

function* bestAmong(position: Candidates, codes: Uint32Array): Steps<Code> {
  const stride = Math.ceil(codes.length / MOST_COMPARED);
  let best = { guess: codes[0], guesses: Infinity };
  for (let i = 0; i < codes.length; i += stride) {
    yield;
    const guesses = guessesAfter(position, codes[i]);
    if (guesses < best.guesses) best = { guess: codes[i], guesses };
  }
  return best.guess;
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
