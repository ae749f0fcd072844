import type { Code } from "../../rules/code.ts";
import { winningReply } from "../../rules/reply.ts";
import type { Rules } from "../../rules/rules.ts";

/** The group of the bytes that pad a row to whole words. */
const PADDING = 127;

// The rows that come before those for places and for shared symbols.
const ZERO_ROW = 0;
const PADDING_ROW = 1;
const FAMILY_ROW = 2;
const SUM_ROW = 3;
const PLACE_ROWS = 4;
/**
 * So many rows are added in one pass. Three methods spell that sum out, because
 * storing it for a second pass makes the exact search slower.
 */
const AT_ONCE = 5;

/**
 * Partitions one set of candidates by many guesses.
 *
 * It keeps rows with a byte per candidate: one for each symbol in each place,
 * and one for each symbol wherever it stands. A guess's groups are a sum of
 * rows, added four bytes at a time. Rows of the second kind are the same for a
 * whole family of guesses, so `chooseFamily` adds those up once.
 *
 * Groups are numbered densely rather than by reply, the winning group last.
 * Each array that a method returns is overwritten by the next call.
 *
 * For the guess 123 and the candidate 132, the rows for 1, 2 and 3 add up to
 * k = 3 shared symbols. The family row holds k(k+1)/2 = 6, and the place rows
 * add the one bull, which gives group 7.
 */
export class Scanner {
  readonly #rules: Rules;
  readonly #counts = new Int32Array(PADDING + 1);
  readonly #sizes: Int32Array;
  readonly #sharedRows: number;
  /** Where the rows to be added start; the zero row makes them at least `AT_ONCE`. */
  readonly #starts: Int32Array;
  #words = new Int32Array(0);
  #bytes = new Uint8Array(0);
  #width = 0;
  #size = 0;

  constructor(rules: Rules) {
    const { length, symbols, scoring } = rules;
    this.#rules = rules;
    this.#sharedRows = PLACE_ROWS + length * symbols.length;
    this.#starts = new Int32Array(Math.max(length, AT_ONCE)).fill(ZERO_ROW);
    const last = winningReply(rules);
    const replies = scoring.countsShared ? firstSharing(length + 1) : last + 1;
    this.#sizes = this.#counts.subarray(0, replies);
  }

  /** How many groups there can be, the winning one included. */
  get groups(): number {
    return this.#sizes.length;
  }

  /** Sets the candidates. */
  load(candidates: ArrayLike<Code>): void {
    const rules = this.#rules;
    const { length, scoring } = rules;
    const symbolCount = rules.symbols.length;
    this.#clear(candidates.length);
    const bytes = this.#bytes;
    const stride = this.#width * 4;
    for (let i = 0; i < candidates.length; i++) {
      for (let place = 0; place < length; place++) {
        const symbol = rules.symbolAt(candidates[i], place);
        const first = (PLACE_ROWS + place * symbolCount) * stride + i;
        if (!scoring.countsShared) {
          for (let guessed = 0; guessed < symbolCount; guessed++) {
            const score = scoring.placeScore(guessed, symbol, length);
            bytes[first + guessed * stride] = score;
          }
          continue;
        }
        bytes[first + symbol * stride] = 1;
        // A symbol's k-th shared row marks the candidates that have it k times.
        let shared = (this.#sharedRows + symbol) * stride + i;
        while (bytes[shared]) shared += symbolCount * stride;
        bytes[shared] = 1;
      }
    }
  }

  /** How many candidates have 0, 1, 2... of these sorted symbols. */
  countShared(symbols: readonly number[]): Int32Array {
    this.#aimAtFamily(symbols);
    this.#countSums(PADDING_ROW, symbols.length + 1);
    return this.#counts;
  }

  /** Prepares for guesses that are made of these sorted symbols. */
  chooseFamily(symbols: readonly number[]): void {
    this.#aimAtFamily(symbols);
    const start = this.#addRows(PADDING_ROW * this.#width, 0, FAMILY_ROW) * 4;
    const bytes = this.#bytes;
    for (let i = start; i < start + this.#size; i++) {
      bytes[i] = firstSharing(bytes[i]);
    }
  }

  /** The group sizes for a guess of the chosen family. */
  groupSizes(guess: Code): Int32Array {
    this.#aimAtPlaces(guess);
    this.#countSums(FAMILY_ROW, this.#sizes.length);
    return this.#sizes;
  }

  /** Writes each candidate's group, for a guess of the chosen family, into `target` from the word `at` on. */
  writeGroups(guess: Code, target: Int32Array, at: number): void {
    this.#aimAtPlaces(guess);
    const words = this.#words;
    const base = this.#addRows(FAMILY_ROW * this.#width, AT_ONCE, SUM_ROW);
    const starts = this.#starts;
    const a = starts[0],
      b = starts[1],
      c = starts[2],
      d = starts[3],
      e = starts[4];
    for (let w = 0; w < this.#width; w++) {
      target[at + w] = words[base + w] + words[a + w] + words[b + w] +
        words[c + w] + words[d + w] + words[e + w];
    }
  }

  /** One bit for each group that a guess of the chosen family fills, if there are under 32 `groups`. */
  groupBits(guess: Code): number {
    this.#aimAtPlaces(guess);
    const words = this.#words;
    const base = this.#addRows(FAMILY_ROW * this.#width, AT_ONCE, SUM_ROW);
    const starts = this.#starts;
    const a = starts[0],
      b = starts[1],
      c = starts[2],
      d = starts[3],
      e = starts[4];
    let bits = 0;
    for (let w = this.#width - 1; w >= 0; w--) {
      const four =
        (words[base + w] + words[a + w] + words[b + w] + words[c + w] +
          words[d + w] + words[e + w]) | 0;
      // A shift takes only the lowest five bits of its count, so no mask is needed.
      bits |= 1 << four | 1 << (four >> 8) | 1 << (four >> 16) |
        1 << (four >> 24);
    }
    return bits & ~(1 << PADDING);
  }

  /**
   * Group sizes at least as even as those of any guess with these sorted
   * symbols: candidates that share k of them can have only 0 to k bulls.
   */
  evenestSizes(symbols: readonly number[]): Int32Array {
    const { length, scoring } = this.#rules;
    const sizes = this.#sizes;
    if (!scoring.countsShared) {
      spread(sizes, 0, sizes.length, this.#size);
      return sizes;
    }
    // Backwards, so that each count is read before it is overwritten.
    const shared = this.countShared(symbols);
    for (let k = length; k >= 0; k--) {
      spread(sizes, firstSharing(k), k + 1, shared[k]);
    }
    return sizes;
  }

  #clear(size: number): void {
    const { length, symbols, guesses: { repeats } } = this.#rules;
    this.#size = size;
    this.#width = (size + 3) >> 2;
    const rows = this.#sharedRows + symbols.length * (repeats ? length : 1);
    const needed = rows * this.#width;
    if (this.#words.length < needed) {
      this.#words = new Int32Array(needed);
      this.#bytes = new Uint8Array(this.#words.buffer);
    } else this.#words.fill(0, 0, needed);
    const stride = this.#width * 4;
    for (let i = size; i < stride; i++) {
      this.#bytes[PADDING_ROW * stride + i] = PADDING;
    }
  }

  #aimAtFamily(symbols: readonly number[]): void {
    const symbolCount = this.#rules.symbols.length;
    for (let i = 0, first = 0; i < symbols.length; i++) {
      const repeated = i > 0 && symbols[i] === symbols[i - 1];
      first = repeated ? first + symbolCount : this.#sharedRows;
      this.#starts[i] = (first + symbols[i]) * this.#width;
    }
  }

  #aimAtPlaces(guess: Code): void {
    const { length, symbols, symbolBits } = this.#rules;
    const mask = (1 << symbolBits) - 1;
    for (let place = length - 1; place >= 0; place--, guess >>>= symbolBits) {
      const row = PLACE_ROWS + place * symbols.length + (guess & mask);
      this.#starts[place] = row * this.#width;
    }
  }

  /** Adds the rows of `#starts`, from `first` on, to a base row. Returns where the sum starts. */
  #addRows(base: number, first: number, targetRow: number): number {
    const words = this.#words;
    const width = this.#width;
    const target = targetRow * width;
    for (let i = first; i < this.#rules.length; i++, base = target) {
      const start = this.#starts[i];
      for (let w = 0; w < width; w++) {
        words[target + w] = words[base + w] + words[start + w];
      }
    }
    return base;
  }

  /** Counts each value in the sum of a base row and the rows of `#starts`. */
  #countSums(baseRow: number, values: number): void {
    const words = this.#words;
    const counts = this.#counts;
    const width = this.#width;
    const starts = this.#starts;
    const base = this.#addRows(baseRow * width, AT_ONCE, SUM_ROW);
    const a = starts[0],
      b = starts[1],
      c = starts[2],
      d = starts[3],
      e = starts[4];
    for (let value = 0; value < values; value++) counts[value] = 0;
    for (let w = 0; w < width; w++) {
      const four = (words[base + w] + words[a + w] + words[b + w] +
        words[c + w] + words[d + w] + words[e + w]) | 0;
      counts[four & 127]++;
      counts[(four >> 8) & 127]++;
      counts[(four >> 16) & 127]++;
      counts[(four >> 24) & 127]++;
    }
  }
}

/** The number of the group with so many symbols in common and no bull. */
function firstSharing(shared: number): number {
  return (shared * (shared + 1)) >> 1;
}

/** Shares out a total among some groups as evenly as can be. */
function spread(
  sizes: Int32Array,
  first: number,
  groups: number,
  total: number,
): void {
  const each = (total / groups) | 0;
  const smaller = groups - (total - each * groups);
  for (let i = 0; i < groups; i++) {
    sizes[first + i] = i < smaller ? each : each + 1;
  }
}
