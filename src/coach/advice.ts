import { describeCode } from "../rules/code.ts";
import {
  type Advice,
  type Advisor,
  type Candidates,
  roundsLeft,
} from "../solver/mod.ts";
import type { Slide } from "../table/desk.ts";
import { listCandidates } from "./code_lists.ts";
import { reasonFor } from "./ideas.ts";

/** Names the advised guess, and says whether it can win. */
function describeAdvice(
  candidates: Candidates,
  { guess, method }: Advice,
): string {
  const isRandom = method === "random";
  const nature = candidates.has(guess)
    ? `it ${candidates.size === 1 ? "is" : "could be"} the secret`
    : isRandom
    ? "it can't be the secret"
    : "a probe: it can't be the secret, but tells more";
  const code = describeCode(candidates.rules, guess);
  return `${isRandom ? "Random" : "Best"} guess: ${code} (${nature})`;
}

export function adviceSlide(candidates: Candidates, advisor: Advisor): Slide {
  const advice = advisor.advise(candidates);
  const reason = reasonFor(candidates, advice.guess);
  return {
    text: `${describeAdvice(candidates, advice)}. ${reason}`,
    guess: advice.guess,
  };
}

/** Says how a guess was found, and how much that is worth. */
function describeMethod(
  candidates: Candidates,
  { method, proven }: Advice,
): string {
  const left = roundsLeft(candidates);
  const limit = left <= 2 && candidates.size > left
    ? ` ${left === 1 ? "This is the last round" : "Two rounds are left"}.`
    : "";
  switch (method) {
    case "tree":
      return proven
        ? "Perfect play, from the proven strategy tree."
        : "From the best known strategy, which is not proven best.";
    case "exact":
      return `Perfect play from here, by exact search.${limit}`;
    case "heuristic":
      return `A heuristic choice, not proven best.${limit}`;
    case "random":
      return "Drawn by lot, as this level plays.";
  }
}

/** Says what is left, what to guess, and how that guess was found. */
export function adviceLines(
  candidates: Candidates,
  advice: Advice,
  listed: number,
): string[] {
  const reason = reasonFor(candidates, advice.guess);
  return [
    listCandidates(candidates, listed),
    describeAdvice(candidates, advice),
    `${reason} ${describeMethod(candidates, advice)}`,
  ];
}
