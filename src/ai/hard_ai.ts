import type { Code } from "../rules/rules.ts";
import type { Candidates } from "../solver/candidates.ts";
import { Ai } from "./ai.ts";

/** Guesses evenly at random among the candidates. */
export class HardAi extends Ai {
  override guess(candidates: Candidates): Code {
    return candidates.at(this.randomFor(candidates).below(candidates.size));
  }
}
