import type { Code } from "../../rules/code_set.ts";
import type { Lookahead } from "./lookahead.ts";

/** More than the highest number that `Scanner` gives a group. */
const GROUP_NUMBERS = 128;
/** Up to a pair, a group always costs its size bound. */
const PAIR = 2;
/** Past one clash, their number makes no difference. */
const MANY_CLASHES = 2;

// A new stamp for each guess spares clearing the groups that it has met.
const stamps = new Float64Array(GROUP_NUMBERS);
let lastStamp = 0;

/** The groups of a guess, as far as they can be settled at a glance. */
export interface Split {
  /** How many small groups cost at least one more than their size bound. */
  readonly imperfect: number;
  /** The groups whose cost is still open, the largest first. */
  readonly unsettled: readonly (readonly Code[])[];
}

/**
 * Splits one set of candidates by guess after guess, and settles small groups
 * without a search. A member that tells the n - 1 others apart reaches the size
 * bound, 2n - 1. Failing that the group is imperfect and costs at least 2n,
 * which is reached by a member that leaves just one pair.
 */
export class SmallGroups {
  readonly #codes: readonly Code[];
  readonly #lookahead: Lookahead;
  readonly #largestSmall: number;
  readonly #mostClashes: number;
  /** For a candidate as the guess, the group of each candidate. */
  readonly #rows: (Uint8Array | undefined)[];

  /** The lookahead has been loaded with these candidates. */
  constructor(codes: readonly Code[], lookahead: Lookahead) {
    this.#codes = codes;
    this.#lookahead = lookahead;
    this.#largestSmall = lookahead.bounds.branches + 1;
    // Telling a pair apart takes a third guess, which must cost no extra.
    this.#mostClashes = lookahead.bounds.priceOf(2) === 1 ? 1 : 0;
    this.#rows = new Array(codes.length);
  }

  /** Whether a group of this size is counted in `imperfect` if it is unsettled. */
  isSmall(size: number): boolean {
    return size <= this.#largestSmall;
  }

  /** Partitions the candidates by a guess. */
  split(guess: Code): Split {
    const numbers = this.#lookahead.groupNumbers(guess);
    const groups: number[][] = [];
    for (let i = 0; i < numbers.length; i++) {
      (groups[numbers[i]] ??= []).push(i);
    }
    let imperfect = 0;
    const unsettled: Code[][] = [];
    for (const members of groups) {
      if (!members || members.length <= PAIR) continue;
      if (this.isSmall(members.length)) {
        const clashes = this.#fewestClashes(members);
        if (clashes > 0) imperfect++;
        if (clashes <= this.#mostClashes) continue;
      }
      unsettled.push(members.map((i) => this.#codes[i]));
    }
    unsettled.sort((a, b) => b.length - a.length);
    return { imperfect, unsettled };
  }

  /**
   * The fewest members that any member, as the guess, fails to tell apart from
   * an earlier one: 0, 1 or many. Members are indexes of candidates.
   */
  #fewestClashes(members: readonly number[]): number {
    let fewest = MANY_CLASHES;
    for (let i = 0; i < members.length && fewest > 0; i++) {
      const row = this.#rows[members[i]] ??= this.#lookahead
        .groupNumbers(this.#codes[members[i]]).slice();
      const stamp = ++lastStamp;
      let clashes = 0;
      for (let j = 0; j < members.length && clashes < fewest; j++) {
        const group = row[members[j]];
        clashes += +(stamps[group] === stamp);
        stamps[group] = stamp;
      }
      fewest = clashes;
    }
    return fewest;
  }
}
