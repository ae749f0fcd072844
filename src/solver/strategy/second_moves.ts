import { type Code, parseCode } from "../../rules/code.ts";
import { formatReply } from "../../rules/reply.ts";
import type { Rules } from "../../rules/rules.ts";
import type { Candidates } from "../candidates/candidates.ts";
import type { Solution } from "../exact/exact_search.ts";
import { closed, relabel, relabellings } from "../symmetry/relabelling.ts";

/** By opening: each kind of second guess, and by reply the total of each. `deno task data:seconds` writes it. */
export type SecondMovesFile = Record<
  string,
  { guesses: string[]; totals: Record<string, number[]> }
>;

/** The exact totals of all second guesses. They serve any opening that is a relabelling of a stored one. */
export class SecondMoves {
  readonly #rules: Rules;
  readonly #file: SecondMovesFile;

  constructor(rules: Rules, file: SecondMovesFile) {
    this.#rules = rules;
    this.#file = file;
  }

  /** One guess of each kind, the best first. Undefined unless just one move has been made. */
  after({ moves }: Candidates): Solution[] | undefined {
    if (moves.length !== 1) return undefined;
    const rules = this.#rules;
    const [{ guess: played, reply }] = moves;
    for (const [opening, { guesses, totals }] of Object.entries(this.#file)) {
      const [way] = relabellings(rules, [parseCode(rules, opening)], [played]);
      if (!way) continue;
      return totals[formatReply(rules, reply)]?.map((total, i) => ({
        guess: relabel(rules, closed(way), parseCode(rules, guesses[i])),
        total,
      })).sort((a, b) => a.total - b.total);
    }
  }

  /** The total of one second guess. */
  totalOf(candidates: Candidates, guess: Code): number | undefined {
    const [opening] = candidates.guesses;
    return this.after(candidates)?.find((kind) =>
      relabellings(this.#rules, [opening, kind.guess], [opening, guess])
        .length > 0
    )?.total;
  }
}
