import type { Code } from "../rules/rules.ts";
import { Advisor } from "../solver/advisor.ts";
import type { Candidates } from "../solver/candidates.ts";
import { Ai } from "./ai.ts";

/** Plays the best guess that the solver knows, under a random symmetry. */
export class ExpertAi extends Ai {
  override guess(candidates: Candidates): Code {
    const { consistent, book } = this.settings;
    const advisor = new Advisor(consistent, book);
    return advisor.advise(candidates, this.randomFor(candidates)).guess;
  }
}
