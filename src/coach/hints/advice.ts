import { describeCode } from "../../rules/code.ts";
import {
  type Advice,
  type Advisor,
  type Candidates,
  roundsLeft,
} from "../../solver/mod.ts";
import type { Slide } from "../../table/desk.ts";
import { listCandidates } from "./code_lists.ts";
import { reasonFor } from "../ideas.ts";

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
    : "it can't be the secret, but its reply will tell you more";
  const code = describeCode(candidates.rules, guess);
  return `${isRandom ? "Random" : "Best"} guess: ${code} (${nature})`;
}

/** Expert's guess, as the last step of a hint. */
export function adviceSlide(candidates: Candidates, advisor: Advisor): Slide {
  const { guess } = advisor.advise(candidates);
  const code = describeCode(candidates.rules, guess);
  const probe = candidates.has(guess)
    ? ""
    : " It can't be the secret, but its reply will tell you more.";
  const reason = reasonFor(candidates, guess);
  return {
    guess,
    text:
      `Expert, the computer at its best, would play ${code}. ${reason}${probe}`,
  };
}

/** The hint for a first guess. */
export function openingSlide(all: Candidates, advisor: Advisor): Slide {
  const { rules } = all;
  const { guess } = advisor.advise(all);
  const code = describeCode(rules, guess);
  const areAllAlike = rules.scoring.renamesSymbols && !rules.guesses.repeats &&
    !rules.spec.noLeadingZero;
  const text = areAllAlike
    ? `Hint: All first guesses are equally good in this game. You could start with ${code}.`
    : `Hint: Some first guesses tell you more than others. A strong one is ${code}.`;
  return { text, guess };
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
        ? "You can't do better than this guess."
        : "It comes from the best known strategy, though a better one may exist.";
    case "exact":
      return `You can't do better than this guess.${limit}`;
    case "heuristic":
      return `There are too many codes to be sure that it is the very best.${limit}`;
    case "random":
      return "It was picked at random, which is how this level plays.";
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
