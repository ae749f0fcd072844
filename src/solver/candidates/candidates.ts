import type { Code } from "../../rules/code.ts";
import { fits, type Move } from "../../rules/move.ts";
import type { Reply } from "../../rules/reply.ts";
import type { Rules } from "../../rules/rules.ts";
import { range } from "../../support/lists.ts";
import { complete, type Steps } from "../../support/steps.ts";
import { firstGroup, firstGroupSizes } from "./first_move.ts";
import type { GroupSizes } from "./partition.ts";
import { groupOf, groupSizes, partition } from "./partition.ts";

/** A list longer than this is freed once the next one has been made from it. */
const LONGEST_KEPT_LIST = 2 ** 21;

/**
 * The secrets that agree with some moves, in rising order. Immutable, and
 * worked out only when asked for.
 */
export class Candidates {
  readonly rules: Rules;
  readonly moves: readonly Move[];
  /** The candidates before the last move. */
  readonly previous?: Candidates;
  #codes?: Uint32Array;
  #size?: number;

  private constructor(rules: Rules, moves: Move[], previous?: Candidates) {
    this.rules = rules;
    this.moves = moves;
    this.previous = previous;
    if (!previous) this.#size = rules.secrets.count;
  }

  /** The secrets that agree with the moves; without moves, every secret. */
  static of(rules: Rules, moves: readonly Move[] = []): Candidates {
    return new Candidates(rules, []).after(...moves);
  }

  get size(): number {
    return this.#size ?? this.codes.length;
  }

  /** The guesses of the moves. */
  get guesses(): Code[] {
    return this.moves.map((move) => move.guess);
  }

  /** All of them in one array, which callers must not change. */
  get codes(): Uint32Array {
    if (!this.previous) return this.#codes ??= this.rules.secrets.all();
    return this.#codes ?? complete(this.#list(this.previous));
  }

  /** Works them out ahead of need, with a pause after each move. */
  *prepare(): Steps<void> {
    if (this.previous && !this.#codes) yield* this.#list(this.previous);
  }

  /** The candidate at an index, from 0. */
  at(index: number): Code {
    return this.previous ? this.codes[index] : this.rules.secrets.at(index);
  }

  /** The lowest few candidates. */
  first(count: number): Code[] {
    return range(Math.min(count, this.size)).map((index) => this.at(index));
  }

  /** So many of them, at even steps through their order. */
  spread(count: number): Code[] {
    return range(count).map((i) => this.at(Math.floor(i * this.size / count)));
  }

  /** Whether a code could be the secret. */
  has(code: Code): boolean {
    const { rules } = this;
    return this.moves.every((move) => fits(rules, move, code)) &&
      (rules.guesses === rules.secrets ||
        rules.secrets.has(rules.unpack(code)));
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
      ? groupSizes(this.rules, this.codes, guess)
      : firstGroupSizes(this.rules, guess);
  }

  /** The candidates after each reply that a guess can draw. */
  partition(guess: Code): Map<Reply, Candidates> {
    const groups = new Map<Reply, Candidates>();
    for (const [reply, codes] of partition(this.rules, this.codes, guess)) {
      const group = this.after({ guess, reply });
      group.#keep(codes);
      groups.set(reply, group);
    }
    return groups;
  }

  *#list(previous: Candidates): Steps<Uint32Array> {
    const { rules } = this;
    const move = this.moves.at(-1)!;
    yield* previous.prepare();
    yield;
    if (!previous.previous) return this.#keep(yield* firstGroup(rules, move));
    const codes = yield* groupOf(rules, previous.codes, move);
    if (previous.size > LONGEST_KEPT_LIST) previous.#codes = undefined;
    return this.#keep(codes);
  }

  #keep(codes: Uint32Array): Uint32Array {
    this.#size = codes.length;
    return this.#codes = codes;
  }
}
