import { formatCode } from "../rules/code.ts";
import type { Advice, Candidates } from "../solver/mod.ts";
import { counted, grouped } from "../support/words.ts";

const METHODS: Record<Advice["method"], string> = {
  tree: "Perfect play, from the proven strategy tree.",
  exact: "Perfect play from here, by exact search.",
  random: "A random choice.",
  heuristic: "A heuristic choice, not proven best.",
};

/** Says how many codes are possible, and lists up to `most` of them. */
export function listCandidates(candidates: Candidates, most: number): string {
  const { rules, size } = candidates;
  const codes = candidates.first(most).map((code) => formatCode(rules, code));
  const rest = size > most ? ` and ${grouped(size - most)} more` : "";
  return `${counted(size, "code")} possible: ${codes.join(" ")}${rest}`;
}

/** Names the advised guess, and says whether it can win. */
export function describeAdvice(
  candidates: Candidates,
  { guess }: Advice,
): string {
  const nature = candidates.size === 1
    ? "it is the secret"
    : candidates.has(guess)
    ? "it could be the secret"
    : "a probe: it can't be the secret, but tells more";
  return `Best guess: ${formatCode(candidates.rules, guess)} (${nature})`;
}

/** Says what is left, what to guess, and how that guess was found. */
export function adviceLines(
  candidates: Candidates,
  advice: Advice,
  listed: number,
): string[] {
  return [
    listCandidates(candidates, listed),
    describeAdvice(candidates, advice),
    METHODS[advice.method],
  ];
}
