import type { Advisor, Candidates } from "../solver/mod.ts";
import { describeAdvice } from "./advice_text.ts";
import { deductions } from "./deductions.ts";

/** Gives the hints of one game: a deduction first, and then the best guess. */
export class Coach {
  readonly #advisor: Advisor;
  readonly #told = new Set<string>();
  #lastAsked?: Candidates;

  constructor(advisor: Advisor) {
    this.#advisor = advisor;
  }

  /** The next hint for these candidates. */
  hint(candidates: Candidates): string {
    if (candidates === this.#lastAsked) {
      return describeAdvice(candidates, this.#advisor.advise(candidates));
    }
    this.#lastAsked = candidates;
    const known = deductions(candidates);
    const deduction = known.find((text) => !this.#told.has(text)) ?? known[0];
    this.#told.add(deduction);
    return `Hint: ${deduction}. Ask again for the best guess.`;
  }
}
