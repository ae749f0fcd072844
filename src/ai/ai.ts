import type { Code } from "../rules/code.ts";
import type { Advice, Book, Candidates } from "../solver/mod.ts";
import { Random } from "../support/random.ts";

/** What a computer player is told before a game. */
export interface AiSettings {
  readonly seed: number;
  /** Whether a player that reads replies may guess candidates only. */
  readonly consistent: boolean;
  /** The shipped strategy for the rules and for `consistent`, if there is one. */
  readonly book?: Book;
}

/** A chance of one in so many. */
export interface Odds {
  readonly oneIn: number;
  /** Whether the player may pass that chance up, for a guess that tells it more. */
  readonly isAtBest?: boolean;
}

/**
 * A computer player. Its guess depends only on its settings and the moves so
 * far, so a game can be undone or resumed without any state of the player's.
 */
export abstract class Ai {
  protected readonly settings: AiSettings;

  constructor(settings: AiSettings) {
    this.settings = settings;
  }

  /** Chooses the next guess. There is at least one candidate. */
  abstract guess(candidates: Candidates): Code;

  /** Chooses a guess after which there will be no other. */
  lastGuess(candidates: Candidates): Code {
    return this.guess(candidates);
  }

  /** Chooses a guess in a race whose other side will most likely win next. */
  hurriedGuess(candidates: Candidates): Code {
    return this.guess(candidates);
  }

  /** How likely its next guess is to be the secret. */
  abstract oddsOfWinning(candidates: Candidates): Odds;

  /** Suggests a guess to someone else, and says how it was found. */
  advise(candidates: Candidates): Advice {
    const guess = this.settings.consistent
      ? this.anyOf(candidates)
      : this.guess(candidates);
    return { guess, method: "random", proven: false };
  }

  /** Draws a candidate evenly. */
  protected anyOf(candidates: Candidates): Code {
    return candidates.at(this.randomFor(candidates).below(candidates.size));
  }

  /** The random stream for the move that is being chosen. */
  protected randomFor({ moves }: Candidates): Random {
    return new Random(this.settings.seed, "guess", moves.length);
  }
}
