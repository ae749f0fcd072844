import type { Code } from "../../rules/code.ts";
import { endsInWin } from "../../rules/move.ts";
import { parseReply } from "../../rules/reply.ts";
import type { Candidates } from "../../solver/mod.ts";
import type { GameQuestion } from "../game.ts";
import type { Ending, Guesser } from "../log.ts";
import type { Mode } from "../mode.ts";
import { ScoringGame } from "../scoring_game.ts";

/** The computer breaks a secret that only the player knows. */
export class ReverseGame extends ScoringGame {
  override readonly guessers: readonly Guesser[] = ["computer"];
  /** The guess that each position has been given, so that /undo brings it back. */
  readonly #guesses = new WeakMap<Candidates, Code>();

  protected override get nextQuestion(): GameQuestion {
    const { candidates } = this;
    if (candidates.size === 0) return { kind: "correction" };
    const guess = this.#guesses.get(candidates) ?? this.ai.guess(candidates);
    this.#guesses.set(candidates, guess);
    return { kind: "reply", guess };
  }

  override get ending(): Ending | undefined {
    const { size, moves } = this.candidates;
    if (this.correcting !== undefined) return undefined;
    if (size === 0) return { kind: "contradiction" };
    if (endsInWin(this.rules, moves)) {
      return { kind: "beaten", found: this.candidates.at(0) };
    }
    return this.played >= this.limit ? { kind: "heldOut" } : undefined;
  }

  /** Takes the player's word for what the secret is. */
  reveal(secret: Code | undefined): void {
    this.playerSecret = secret;
  }

  override answer(text: string): void {
    const { question } = this;
    if (question.kind !== "reply") return;
    this.play({ guess: question.guess, reply: parseReply(this.rules, text) });
    if (!endsInWin(this.rules, this.candidates.moves)) return;
    const { ending } = this;
    if (ending?.kind === "beaten") this.playerSecret = ending.found;
  }
}

export const REVERSE: Mode<"level"> = {
  title: "Computer Guesses",
  description: "You pick a secret, and it guesses",
  howToPlay:
    "Think of a secret and keep it to yourself. The computer guesses, and you type each reply.",
  command: { name: "reverse", flags: ["total-first"] },
  flags: ["consistent", "ai", "save", "seed"],
  usualLevel: "expert",
  usuallyConsistent: true,
  options: ["rounds"],
  requiredFields: ["level"],
  hasPar: true,
  finder: "computer",
  setUp: ({ level }) => ({ level }),
  create: (log, book) => new ReverseGame(log, book),
};
