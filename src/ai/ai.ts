import { Random } from "../rules/random.ts";
import type { Code } from "../rules/rules.ts";
import type { Book } from "../solver/book.ts";
import type { Candidates } from "../solver/candidates.ts";

/** What a computer player is told before a game. */
export interface AiSettings {
  readonly seed: number;
  /** Whether a player that reads replies may guess candidates only. */
  readonly consistent: boolean;
  /** The proven strategy for the rules and for `consistent`, if there is one. */
  readonly book?: Book;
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

  /** The random stream for the move that is being chosen. */
  protected randomFor({ moves }: Candidates): Random {
    return new Random(this.settings.seed, "guess", moves.length);
  }
}
