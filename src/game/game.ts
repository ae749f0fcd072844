import type { Code } from "../rules/code_set.ts";
import type { Rules } from "../rules/rules.ts";
import { Candidates } from "../solver/mod.ts";
import type { GameLog, Guesser, Outcome, Setup } from "./game_log.ts";

/** What a game needs from the player next. */
export type Question = "secret" | "guess" | "reply";

/** A game in any mode. It takes the player's answers, and does no I/O. */
export abstract class Game {
  readonly setup: Setup;
  readonly rules: Rules;
  /** Who guesses in this mode. The first one opens each round. */
  abstract readonly guessers: readonly Guesser[];
  protected readonly sides: Record<Guesser, Candidates>;
  protected readonly secrets: Partial<Record<Guesser, Code>>;
  #helped: boolean;

  /** Starts a game, or picks it up where its log ends. */
  constructor(log: GameLog) {
    this.setup = log;
    this.rules = log.rules;
    this.#helped = log.helped ?? false;
    this.secrets = { player: log.playerSecret, computer: log.secret };
    this.sides = {
      player: Candidates.of(log.rules, log.playerMoves),
      computer: Candidates.of(log.rules, log.computerMoves),
    };
  }

  /** What the player must give next. */
  abstract get question(): Question;

  /** How the game ended, or undefined while it goes on. */
  abstract get outcome(): Outcome | undefined;

  /**
   * Takes the player's answer to the question.
   * @throws {InputError} if it is refused, which leaves the game as it was.
   */
  abstract answer(text: string): void;

  /** The candidates of the one who opens each round. */
  get candidates(): Candidates {
    return this.candidatesOf(this.guessers[0]);
  }

  /** How many rounds have been played. */
  get played(): number {
    return this.candidates.moves.length;
  }

  /** The game so far. */
  get log(): GameLog {
    return {
      ...this.setup,
      secret: this.secretOf("computer"),
      playerSecret: this.secretOf("player"),
      playerMoves: this.sides.player.moves,
      computerMoves: this.sides.computer.moves,
      helped: this.#helped,
    };
  }

  /** A guesser's candidates, and with them its moves. */
  candidatesOf(guesser: Guesser): Candidates {
    return this.sides[guesser];
  }

  /** The player's candidates, at the price of marking the game as helped. */
  askForHelp(): Candidates {
    this.#helped = true;
    return this.sides.player;
  }

  /** The secret that one side keeps, if the program knows it. */
  secretOf(keeper: Guesser): Code | undefined {
    return this.secrets[keeper];
  }

  protected get outOfRounds(): boolean {
    return this.played >= this.rules.rounds;
  }
}
