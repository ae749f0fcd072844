import { suggestingFlags } from "../../rules/admitting.ts";
import { type Code, parseCode, readCode } from "../../rules/code.ts";
import { endsInWin, type Move } from "../../rules/move.ts";
import { parseMove, withoutLabel } from "../../rules/move_text.ts";
import { isReply, parseReply } from "../../rules/reply.ts";
import type { Rules } from "../../rules/rules.ts";
import type { Advice, Candidates } from "../../solver/mod.ts";
import { InputError, refusalOf, unlessRefused } from "../../support/errors.ts";
import type { GameQuestion } from "../game.ts";
import type { Ending } from "../log.ts";
import type { Mode } from "../mode.ts";
import { ScoringGame, type Undone } from "../scoring_game.ts";

/** Suggests a guess, takes the guess really played and its reply, and goes on. */
export class SolverGame extends ScoringGame {
  readonly #advice = new WeakMap<Candidates, Advice>();
  /** The guess that awaits its reply, and how the moves stood when it was given. */
  #waiting?: { readonly guess: Code; readonly after: Candidates };
  /** Whether a line that may have been a guess has been refused. An empty line after it is then no request for the advised guess. */
  #hasMissedGuess = false;

  protected override get nextQuestion(): GameQuestion {
    const { candidates } = this;
    if (candidates.size === 0) return { kind: "correction" };
    if (this.#waiting) {
      return { kind: "reply", guess: this.#waiting.guess, isGuessNew: true };
    }
    const advice = this.#advice.get(candidates) ?? this.ai.advise(candidates);
    this.#advice.set(candidates, advice);
    return { kind: "played", advice };
  }

  override get ending(): Ending | undefined {
    const { moves } = this.candidates;
    return endsInWin(this.rules, moves) && this.candidates.size > 0
      ? { kind: "solved" }
      : undefined;
  }

  /** The game is played elsewhere, where it may go on for any time. */
  override get limit(): number {
    return Infinity;
  }

  override answer(given: string | Code): void {
    if (typeof given === "string") this.#takeLine(given);
    else this.#awaitReply(given);
  }

  #takeLine(text: string): void {
    const { rules, question } = this;
    if (question.kind === "correction") return;
    const guess = question.kind === "reply" ? question.guess : undefined;
    const isCorrecting = this.correcting !== undefined;
    if (guess !== undefined && (isCorrecting || !mayBeGuess(rules, text))) {
      this.play({ guess, reply: parseReply(rules, text) });
      if (!isCorrecting) this.#waiting = undefined;
    } else if (text) this.#takeGuess(text);
    else if (this.#hasMissedGuess) {
      throw new InputError("Type the guess that you played.");
    } else if (question.kind === "played") {
      this.#awaitReply(question.advice.guess);
    }
  }

  #awaitReply(guess: Code): void {
    this.#waiting = { guess, after: this.candidates };
    this.#hasMissedGuess = false;
  }

  /** It replaces a guess that has had no reply, so that the next reply never goes to the wrong one. */
  #takeGuess(text: string): void {
    const isCode = /^\d+$/.test(text) ||
      readCode(this.rules, text) !== undefined;
    if (!isCode && isReply(this.rules, text)) {
      throw new InputError(
        "That looks like a reply. Type the guess first, and then its reply.",
      );
    }
    this.#waiting = undefined;
    this.#hasMissedGuess = true;
    // The rules may not be those of the real game, so a refusal says which would admit the code.
    const read = (rules: Rules): Code | Move => guessOrMove(rules, text);
    const played = suggestingFlags(this.rules, read);
    this.#hasMissedGuess = false;
    if (typeof played === "number") this.#awaitReply(played);
    else this.play(played);
  }

  override undo(): Undone | undefined {
    this.#hasMissedGuess = false;
    const isGuessLastChange = this.correcting === undefined &&
      this.#waiting?.after === this.candidates;
    if (!isGuessLastChange) return super.undo();
    this.#waiting = undefined;
    return { kind: "guess" };
  }
}

function mayBeGuess(rules: Rules, text: string): boolean {
  return !isReply(rules, text) &&
    (/\d(?:\D?\d){2}/.test(text) || !refusalOf(() => guessOrMove(rules, text)));
}

function guessOrMove(rules: Rules, text: string): Code | Move {
  const read = unlessRefused(() => parseMove(rules, text)) ??
    readCode(rules, text) ?? readCode(rules, withoutLabel(rules, text));
  return read ?? (text.includes(":") ? parseMove : parseCode)(rules, text);
}

/** The solver, move by move. The `solve` command starts it when given no moves. */
export const SOLVER: Mode<"level"> = {
  title: "Solver",
  description: "Get help with a riddle, or a game elsewhere",
  howToPlay:
    "The solver suggests what to guess in a game that you are playing elsewhere. Type each guess that you play, and then the reply that it got.",
  flags: ["consistent", "ai", "seed"],
  options: ["rounds"],
  requiredFields: ["level"],
  setUp: ({ level }) => ({ level }),
  create: (log, book) => new SolverGame(log, book),
};
