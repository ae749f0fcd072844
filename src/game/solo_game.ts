import { parseCode } from "../rules/code.ts";
import type { Code } from "../rules/code_set.ts";
import { endsInWin } from "../rules/move.ts";
import type { Reply } from "../rules/reply.ts";
import { score } from "../rules/score.ts";
import { InputError } from "../support/errors.ts";
import { Game, type Question } from "./game.ts";
import type { Guesser, Outcome } from "./game_log.ts";
import { whyRuledOut } from "./remarks.ts";

/** The player breaks the computer's secret. */
export class SoloGame extends Game {
  override readonly guessers: readonly Guesser[] = ["player"];

  override get question(): Question {
    return "guess";
  }

  override get outcome(): Outcome | undefined {
    if (endsInWin(this.rules, this.sides.player.moves)) return "win";
    return this.outOfRounds ? "loss" : undefined;
  }

  override answer(text: string): void {
    const guess = parseCode(this.rules, text);
    const { player } = this.sides;
    const objection = this.setup.consistent && whyRuledOut(player, guess);
    if (objection) throw new InputError(`${objection} Try another.`);
    this.sides.player = player.after({ guess, reply: this.replyTo(guess) });
  }

  protected replyTo(guess: Code): Reply {
    return score(this.rules, guess, this.secrets.computer!);
  }
}
