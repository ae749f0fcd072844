import type { Ai } from "../ai/ai.ts";
import { parseCode } from "../rules/code.ts";
import { endsInWin, moveAgainst } from "../rules/move.ts";
import type { Question } from "./game.ts";
import type { GameLog, Guesser, Outcome } from "./game_log.ts";
import { SoloGame } from "./solo_game.ts";

/** A solo game in which the computer answers each miss with its own guess. */
export class DuelGame extends SoloGame {
  override readonly guessers: readonly Guesser[] = ["player", "computer"];
  readonly #ai: Ai;

  constructor(log: GameLog, ai: Ai) {
    super(log);
    this.#ai = ai;
  }

  override get question(): Question {
    return this.secrets.player === undefined ? "secret" : "guess";
  }

  override get outcome(): Outcome | undefined {
    if (endsInWin(this.rules, this.sides.computer.moves)) return "loss";
    const alone = super.outcome;
    return alone === "loss" ? "draw" : alone;
  }

  override answer(text: string): void {
    if (this.secrets.player === undefined) {
      this.secrets.player = parseCode(this.rules, text);
      return;
    }
    super.answer(text);
    if (this.outcome === "win") return;
    const { computer } = this.sides;
    const guess = this.#ai.guess(computer);
    const move = moveAgainst(this.rules, guess, this.secrets.player);
    this.sides.computer = computer.after(move);
  }
}
