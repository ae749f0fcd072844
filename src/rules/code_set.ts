import type { Random } from "../support/random.ts";
import type { Code } from "./code.ts";

/** Stands for "no symbol" where an index is expected. */
export const NO_SYMBOL = -1;

/** What the codes of a set look like. */
export interface CodeForm {
  readonly length: number;
  readonly symbolCount: number;
  readonly repeats: boolean;
  /** The symbol that no code begins with, or `NO_SYMBOL`. */
  readonly neverFirst: number;
}

/** The width of one position in a packed code. */
export function bitsPerSymbol(symbolCount: number): number {
  return 32 - Math.clz32(symbolCount - 1);
}

/** All codes of one form, such as the secrets of some rules, in rising order. */
export class CodeSet implements CodeForm {
  readonly length: number;
  readonly symbolCount: number;
  readonly repeats: boolean;
  readonly neverFirst: number;
  readonly count: number;
  readonly #bits: number;

  constructor(form: CodeForm) {
    this.length = form.length;
    this.symbolCount = form.symbolCount;
    this.repeats = form.repeats;
    this.neverFirst = form.neverFirst;
    this.#bits = bitsPerSymbol(form.symbolCount);
    this.count = this.#endings(0);
  }

  /** Whether a code may go on with a symbol after these. */
  mayFollow(head: readonly number[], symbol: number): boolean {
    if (head.length === 0) return symbol !== this.neverFirst;
    return this.repeats || !head.includes(symbol);
  }

  /** Whether some symbols, in this order, make a code of the set. */
  has(symbols: readonly number[]): boolean {
    return symbols.length === this.length && symbols[0] !== this.neverFirst &&
      (this.repeats || symbols.every((s, i) => symbols.indexOf(s) === i));
  }

  /** The code at an index, from 0. */
  at(index: number): Code {
    const head: number[] = [];
    let span = this.count;
    while (head.length < this.length) {
      span /= this.#choicesAt(head.length);
      let symbol = 0;
      for (
        let skip = Math.floor(index / span);
        !this.mayFollow(head, symbol) || skip-- > 0;
      ) symbol++;
      head.push(symbol);
      index %= span;
    }
    return this.#pack(head);
  }

  /** Draws a code evenly. Daily puzzles depend on how, so that must not change. */
  draw(random: Random): Code {
    return this.at(random.below(this.count));
  }

  /** Every code that begins with the given symbols. */
  all(head: readonly number[] = []): Uint32Array {
    const codes = new Uint32Array(this.#endings(head.length));
    if (head.length > 0) this.#listAfter(head, codes, 0);
    for (
      let first = 0, index = 0;
      head.length === 0 && first < this.symbolCount;
      first++
    ) {
      if (first !== this.neverFirst) {
        index = this.#listAfter([first], codes, index);
      }
    }
    return codes;
  }

  /** Writes each code that begins with one or more symbols; returns the next index. */
  #listAfter(
    head: readonly number[],
    codes: Uint32Array,
    index: number,
  ): number {
    const free: number[] = [];
    for (let symbol = 0; symbol < this.symbolCount; symbol++) {
      if (this.mayFollow(head, symbol)) free.push(symbol);
    }
    const rest = this.length - head.length;
    return this.#extend(this.#pack(head), rest, free, codes, index);
  }

  #pack(symbols: readonly number[]): Code {
    const bits = this.#bits;
    return symbols.reduce((code, symbol) => (code << bits) | symbol, 0) >>> 0;
  }

  #choicesAt(place: number): number {
    if (place === 0) {
      return this.symbolCount - Number(this.neverFirst !== NO_SYMBOL);
    }
    return this.symbolCount - (this.repeats ? 0 : place);
  }

  /** How many ways there are to fill the places from this one on. */
  #endings(place: number): number {
    return place === this.length
      ? 1
      : this.#choicesAt(place) * this.#endings(place + 1);
  }

  /** Writes each way to append `places` free symbols; returns the next index. */
  #extend(
    head: number,
    places: number,
    free: number[],
    codes: Uint32Array,
    index: number,
  ): number {
    const { repeats } = this;
    const bits = this.#bits;
    const shifted = head << bits;
    if (places === 0) {
      codes[index++] = head;
    } else if (places === 2) {
      // Nearly all calls would be for the last two places, so they are inlined.
      for (let i = 0; i < free.length; i++) {
        const stem = (shifted | free[i]) << bits;
        for (let j = 0; j < free.length; j++) {
          if (repeats || i !== j) codes[index++] = stem | free[j];
        }
      }
    } else {
      const rest = repeats ? free : free.slice(1);
      for (let i = 0; i < free.length; i++) {
        if (!repeats && i > 0) rest[i - 1] = free[i - 1];
        index = this.#extend(shifted | free[i], places - 1, rest, codes, index);
      }
    }
    return index;
  }
}
