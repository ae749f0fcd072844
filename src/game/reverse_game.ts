import type { Ai } from "../ai/ai.ts";
import type { Code } from "../rules/code_set.ts";
import { endsInWin } from "../rules/move.ts";
import { parseReply } from "../rules/reply.ts";
import { InputError } from "../support/errors.ts";
import { Game, type Question } from "./game.ts";
import type { GameLog, Guesser, Outcome } from "./game_log.ts";
import { remarkOnProbe } from "./remarks.ts";

/** The computer breaks a secret that only the player knows. */
export class ReverseGame extends Game {
  override readonly guessers: readonly Guesser[] = ["computer"];
  readonly #ai: Ai;
  #guess?: Code;

  constructor(log: GameLog, ai: Ai) {
    super(log);
    this.#ai = ai;
  }

  /** The computer's guess that awaits a reply. */
  get guess(): Code {
    return this.#guess ??= this.#ai.guess(this.candidates);
  }

  /** What is worth saying about that guess. */
  get remark(): string | undefined {
    return remarkOnProbe(this.setup, this.candidates, this.guess);
  }

  override get question(): Question {
    return "reply";
  }

  override get outcome(): Outcome | undefined {
    if (this.candidates.size === 0) return "contradiction";
    if (endsInWin(this.rules, this.candidates.moves)) return "loss";
    return this.outOfRounds ? "win" : undefined;
  }

  override answer(text: string): void {
    const reply = parseReply(this.rules, text);
    this.sides.computer = this.candidates.after({ guess: this.guess, reply });
    if (this.outcome === "loss") this.reveal(this.guess);
    this.#guess = undefined;
  }

  /**
   * Takes back the last reply, so that its guess is asked about again.
   * @throws {InputError} if no reply has been given.
   */
  undo(): void {
    const { previous, moves } = this.candidates;
    if (!previous) throw new InputError("There is no reply to take back.");
    this.sides.computer = previous;
    this.#guess = moves.at(-1)!.guess;
  }

  /** Records the secret once the game has ended. */
  reveal(secret: Code): void {
    this.secrets.player = secret;
  }
}
