import { InputError } from "./errors.ts";
import type { Random } from "./random.ts";
import { grouped, quoted } from "./words.ts";

/**
 * A valid code: its symbols' indexes packed into 32 bits, the first position
 * highest, so that numeric order is dictionary order.
 */
export type Code = number;

/** The ways to score a guess. */
export const SCORINGS = ["bulls", "order"] as const;

/** A way to score a guess. */
export type Scoring = typeof SCORINGS[number];

/** The limits within which every code packs into 32 bits. */
export const LIMITS = {
  length: 8,
  symbols: 36,
  codes: 60_000_000,
  rounds: 99,
} as const;

/** Rules as a user states them, not yet checked. */
export interface RulesSpec {
  readonly length: number;
  readonly symbols: string;
  readonly repeats: boolean;
  readonly scoring: Scoring;
  readonly rounds: number;
}

/** Checked rules: which codes exist, how they are scored, and for how long. */
export class Rules implements RulesSpec {
  readonly length: number;
  readonly symbols: string;
  readonly repeats: boolean;
  readonly scoring: Scoring;
  readonly rounds: number;
  /** How many codes exist. */
  readonly count: number = 1;
  /** The width of one position in a packed code. */
  readonly symbolBits: number;
  readonly #bothCases: string;

  /** @throws {InputError} if the rules are impossible or past a limit. */
  constructor(spec: RulesSpec) {
    checkRange("length", spec.length, LIMITS.length);
    checkRange("number of rounds", spec.rounds, LIMITS.rounds);
    checkSymbols(spec);
    this.length = spec.length;
    this.symbols = spec.symbols;
    this.repeats = spec.repeats;
    this.scoring = spec.scoring;
    this.rounds = spec.rounds;
    this.symbolBits = 32 - Math.clz32(spec.symbols.length - 1);
    this.#bothCases = spec.symbols.toLowerCase() + spec.symbols.toUpperCase();
    for (let i = 0; i < this.length; i++) this.count *= this.choicesAt(i);
    if (this.count > LIMITS.codes) {
      throw new InputError(
        `These rules make ${grouped(this.count)} codes; ` +
          `the limit is ${grouped(LIMITS.codes)}.`,
      );
    }
  }

  /** How many symbols can follow once the earlier positions are filled. */
  choicesAt(position: number): number {
    return this.symbols.length - (this.repeats ? 0 : position);
  }

  /** The index of a symbol in either letter case, or -1 if it is none. */
  indexOf(character: string): number {
    return this.#bothCases.indexOf(character) % this.symbols.length;
  }

  /** The index of the symbol at a position of a code. */
  symbolAt(code: Code, position: number): number {
    const shift = this.symbolBits * (this.length - 1 - position);
    return (code >>> shift) & ((1 << this.symbolBits) - 1);
  }

  /** Makes a code from the indexes of its symbols. */
  pack(symbols: ArrayLike<number>): Code {
    let code = 0;
    for (let i = 0; i < this.length; i++) {
      code = (code << this.symbolBits) | symbols[i];
    }
    return code >>> 0;
  }

  /** The indexes of a code's symbols. */
  unpack(code: Code): number[] {
    const symbols: number[] = [];
    for (let i = 0; i < this.length; i++) symbols.push(this.symbolAt(code, i));
    return symbols;
  }

  /** The code at an index, from 0, in dictionary order. */
  codeAt(index: number): Code {
    const available: number[] = [];
    for (let i = 0; i < this.symbols.length; i++) available.push(i);
    const symbols: number[] = [];
    let span = this.count;
    for (let position = 0; position < this.length; position++) {
      span /= this.choicesAt(position);
      const choice = Math.floor(index / span);
      index %= span;
      symbols.push(this.repeats ? choice : available.splice(choice, 1)[0]);
    }
    return this.pack(symbols);
  }

  /** Draws a code evenly. Daily puzzles hang on how, so that must not change. */
  randomCode(random: Random): Code {
    return this.codeAt(random.below(this.count));
  }

  /** The five fields that define the rules. */
  toJSON(): RulesSpec {
    const { length, symbols, repeats, scoring, rounds } = this;
    return { length, symbols, repeats, scoring, rounds };
  }
}

function checkRange(name: string, value: number, most: number): void {
  if (!Number.isInteger(value) || value < 1 || value > most) {
    throw new InputError(`The ${name} must be 1 to ${most}, not ${value}.`);
  }
}

function checkSymbols({ symbols, length, repeats }: RulesSpec): void {
  if (!/^[0-9a-z]{2,36}$/i.test(symbols)) {
    throw new InputError(
      `The symbols must be 2 to ${LIMITS.symbols} ASCII letters or digits, ` +
        `written out in full, not ${quoted(symbols)}.`,
    );
  }
  const lower = symbols.toLowerCase();
  for (let i = 1; i < lower.length; i++) {
    if (lower.indexOf(lower[i]) === i) continue;
    throw new InputError(
      `The symbols ${quoted(symbols)} have ${lower[i]} twice ` +
        "(letter case is ignored).",
    );
  }
  if (!repeats && length > symbols.length) {
    throw new InputError(
      `No code has ${length} different symbols out of ${symbols.length}. ` +
        "Add symbols, shorten the code or allow repeats.",
    );
  }
}
