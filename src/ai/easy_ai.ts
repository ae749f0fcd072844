import type { Code } from "../rules/rules.ts";
import type { Candidates } from "../solver/candidates.ts";
import { Ai } from "./ai.ts";

/** Guesses any code at random, even one that it has tried. */
export class EasyAi extends Ai {
  override guess(candidates: Candidates): Code {
    return candidates.rules.randomCode(this.randomFor(candidates));
  }
}
