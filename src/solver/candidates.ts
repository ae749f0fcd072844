import { fits, type Move } from "../rules/move.ts";
import type { Code, Rules } from "../rules/rules.ts";
import type { Reply } from "../rules/scoring.ts";
import { allCodes } from "./all_codes.ts";
import { BulkScorer } from "./bulk_scorer.ts";
import { openingGroup, openingGroupSizes } from "./opening.ts";
import {
  groupOf,
  type GroupSizes,
  groupSizes,
  partition,
} from "./partition.ts";

/**
 * The codes that agree with some moves, in rising order. Immutable, and worked
 * out only when asked for.
 */
export class Candidates {
  readonly rules: Rules;
  readonly moves: readonly Move[];
  /** The candidates before the last move. */
  readonly previous?: Candidates;
  #codes?: Uint32Array;

  private constructor(rules: Rules, moves: Move[], previous?: Candidates) {
    this.rules = rules;
    this.moves = moves;
    this.previous = previous;
  }

  /** The codes that agree with the moves; without moves, every code. */
  static of(rules: Rules, moves: readonly Move[] = []): Candidates {
    return new Candidates(rules, []).after(...moves);
  }

  /** How many there are. */
  get size(): number {
    return this.previous ? this.codes.length : this.rules.count;
  }

  /** The guesses of the moves. */
  get guesses(): Code[] {
    return this.moves.map((move) => move.guess);
  }

  /** All of them in one array, which callers must not change. */
  get codes(): Uint32Array {
    return this.#codes ??= this.previous
      ? this.previous.#groupOf(this.moves.at(-1)!)
      : allCodes(this.rules);
  }

  /** The candidate at an index, from 0. */
  at(index: number): Code {
    return this.previous ? this.codes[index] : this.rules.codeAt(index);
  }

  /** The lowest few candidates. */
  first(count: number): Code[] {
    const length = Math.min(count, this.size);
    return Array.from({ length }, (_, index) => this.at(index));
  }

  /** Whether a code could be the secret. */
  has(code: Code): boolean {
    return this.moves.every((move) => fits(this.rules, move, code));
  }

  /** The candidates that also agree with further moves. */
  after(...moves: readonly Move[]): Candidates {
    return moves.reduce<Candidates>(
      (before, move) =>
        new Candidates(this.rules, [...before.moves, move], before),
      this,
    );
  }

  /** The candidates as they stood before any move and after each one. */
  history(): Candidates[] {
    return [...this.previous?.history() ?? [], this];
  }

  /** How many would give each reply to a guess. */
  groupSizes(guess: Code): GroupSizes {
    return this.previous
      ? groupSizes(this.rules, this.#replies(guess))
      : openingGroupSizes(this.rules, guess);
  }

  /** The candidates after each reply that a guess can draw. */
  partition(guess: Code): Map<Reply, Candidates> {
    const groups = new Map<Reply, Candidates>();
    for (const [reply, codes] of partition(this.rules, this.codes, guess)) {
      const group = this.after({ guess, reply });
      group.#codes = codes;
      groups.set(reply, group);
    }
    return groups;
  }

  #groupOf(move: Move): Uint32Array {
    return this.previous
      ? groupOf(this.codes, this.#replies(move.guess), move.reply)
      : openingGroup(this.rules, move);
  }

  #replies(guess: Code): Uint8Array {
    return new BulkScorer(this.rules, guess).replies(this.codes);
  }
}
