import { formatCode } from "../../rules/code.ts";
import type { Candidates } from "../../solver/mod.ts";
import { counted, withCommas } from "../../support/words.ts";

/** Writes up to `most` of the candidates. */
export function firstCodes(candidates: Candidates, most: number): string[] {
  return candidates.first(most).map((code) =>
    formatCode(candidates.rules, code)
  );
}

/** Says how many codes are possible, and lists up to `most` of them. */
export function listCandidates(candidates: Candidates, most: number): string {
  const { size } = candidates;
  const codes = firstCodes(candidates, most);
  const rest = size > most ? ` and ${withCommas(size - most)} more` : "";
  return `${counted(size, "code")} possible: ${codes.join(" ")}${rest}`;
}
