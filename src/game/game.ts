import type { Evidence } from "../reasoning/counts.ts";
import { type Code, parseCode, type Role } from "../rules/code.ts";
import { describeMove, type Move } from "../rules/move.ts";
import type { Rules } from "../rules/rules.ts";
import { type Advice, Candidates } from "../solver/mod.ts";
import type { Steps } from "../support/steps.ts";
import {
  type Ending,
  type Guesser,
  type Log,
  type ModeField,
  type Outcome,
  OUTCOME_OF,
} from "./log.ts";

/** What a game needs next from the player. */
export type GameQuestion =
  | { readonly kind: "secret" | "guess" }
  /** The reply to a guess: a new one, or that of the move with this index. */
  | {
    readonly kind: "reply";
    readonly guess: Code;
    readonly correcting?: number;
    /** Whether the player has just given the guess, and so may take it back. */
    readonly isGuessNew?: true;
  }
  /** The guess that was played elsewhere. An empty answer is the advised one. */
  | { readonly kind: "played"; readonly advice: Advice }
  /** No code fits, so nothing but a correction will do. */
  | { readonly kind: "correction" };

/** A game in any mode. It holds the moves, takes the player's answers, and does no I/O. */
export abstract class Game<Needed extends ModeField = never> {
  readonly setup: Log<Needed>;
  readonly rules: Rules;
  /** Who guesses in this mode. The first one opens each round. */
  readonly guessers: readonly Guesser[] = ["player"];
  /** What this mode calls a round, and a guess. */
  readonly words: { round: string; guess: string } = {
    round: "Round",
    guess: "guess",
  };
  protected readonly sides: Record<Guesser, Candidates>;
  /** The player's secret, once the program knows it. */
  protected playerSecret?: Code;

  /** Starts a game, or picks it up where its log ends. */
  constructor(log: Log<Needed>) {
    this.setup = log;
    this.rules = log.rules;
    this.playerSecret = log.playerSecret;
    this.sides = {
      player: Candidates.of(log.rules, log.playerMoves),
      computer: Candidates.of(log.rules, log.computerMoves),
    };
  }

  /** What the player must give next. */
  abstract get question(): GameQuestion;

  /** How the game ended, or undefined while it goes on. */
  abstract get ending(): Ending | undefined;

  /**
   * Takes the player's answer: as it was typed, or as a code that is known to be valid.
   * @throws {InputError} if it is refused, which leaves the game as it was.
   */
  abstract answer(given: string | Code): void;

  /** The ending that counts. A game that is played on after a loss has one before it is over. */
  get result(): Ending | undefined {
    return this.ending;
  }

  /** How the game counts, once it has ended. */
  get outcome(): Outcome | undefined {
    const { ending } = this;
    return ending && OUTCOME_OF[ending.kind];
  }

  /** The secrets that fit the replies which the player has seen. */
  get candidates(): Candidates {
    return this.sides[this.guessers[0]];
  }

  /** The moves whose replies the player has seen, and can reason from. */
  get evidence(): Evidence {
    return { rules: this.rules, moves: this.candidates.moves, noun: "guess" };
  }

  /** How many rounds have been played. */
  get played(): number {
    return this.sides[this.guessers[0]].moves.length;
  }

  /** How many rounds count. */
  get limit(): number {
    return this.rules.rounds;
  }

  /** The game so far. */
  get log(): Log {
    return {
      ...this.setup,
      secret: this.setup.secret ?? this.ending?.secret,
      playerSecret: this.playerSecret,
      playerMoves: this.sides.player.moves,
      computerMoves: this.sides.computer.moves,
    };
  }

  /** A guesser's candidates, and with them its moves. */
  candidatesOf(guesser: Guesser): Candidates {
    return this.sides[guesser];
  }

  tell(guesser: Guesser, move: Move): string {
    const who = guesser === "player" ? "You" : "Computer";
    return `${who} guessed ${describeMove(this.rules, move)}`;
  }

  /** @throws {InputError} if the answer is a text that gives no code. */
  protected codeIn(given: string | Code, role?: Role): Code {
    return typeof given === "string"
      ? parseCode(this.rules, given, role)
      : given;
  }

  /** Does the slow work that the last answer has caused, in a way that can be stopped. */
  *prepare(): Steps<void> {
    yield* this.candidates.prepare();
  }
}
