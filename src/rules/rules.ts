import { InputError } from "../support/errors.ts";
import { range } from "../support/lists.ts";
import { quoted, withCommas } from "../support/words.ts";
import type { Code } from "./code.ts";
import { bitsPerSymbol, CodeSet, NO_SYMBOL } from "./code_set.ts";
import { usualColors } from "./colors.ts";
import type { Scoring } from "./scoring/scoring.ts";
import { type ScoringName, SCORINGS } from "./scoring/scorings.ts";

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
  readonly scoring: ScoringName;
  readonly rounds: number;
  /** Whether no code begins with 0. */
  readonly noLeadingZero?: boolean;
  /** Whether any word over the symbols is a guess, whatever the secrets are. */
  readonly freeGuesses?: boolean;
}

/**
 * The relabellings that keep the secrets, the guesses and every reply: any
 * shuffle of places and renaming of symbols that leaves these as they are.
 */
interface Symmetries {
  readonly fixedPlaces: readonly boolean[];
  readonly fixedSymbols: readonly boolean[];
}

/** Checked rules: which codes exist, how they are scored, and for how long. */
export class Rules {
  /** The rules as data, without any option that makes no difference to them. */
  readonly spec: RulesSpec;
  /** How many symbols a code has. */
  readonly length: number;
  /** The symbols, written out. */
  readonly symbols: string;
  /** How many guesses are allowed. */
  readonly rounds: number;
  readonly scoring: Scoring;
  readonly secrets: CodeSet;
  /** Every secret is also a guess. */
  readonly guesses: CodeSet;
  readonly symmetries: Symmetries;
  /** The colour of each symbol, if they are pegs. It changes no game. */
  readonly colors?: readonly string[];
  /** Whether two bare counts mean all that is right, and then the part of it in place. It changes no game either. */
  readonly isTotalFirst: boolean;
  /** The width of one position in a packed code. */
  readonly symbolBits: number;
  readonly #bothCases: string;

  /**
   * Mastermind's symbols get its colours, unless others are given, or none.
   * @throws {InputError} if the rules are impossible or past a limit.
   */
  constructor(
    spec: RulesSpec,
    colors?: readonly string[],
    isTotalFirst = false,
  ) {
    checkRange("length", spec.length, LIMITS.length);
    checkRange("number of rounds", spec.rounds, LIMITS.rounds);
    checkSymbols(spec);
    const { length, symbols, repeats, scoring, rounds } = spec;
    const neverFirst = spec.noLeadingZero ? symbols.indexOf("0") : NO_SYMBOL;
    const form = { length, symbolCount: symbols.length, repeats, neverFirst };
    const anyWord = { ...form, repeats: true, neverFirst: NO_SYMBOL };
    this.length = length;
    this.symbols = symbols;
    this.rounds = rounds;
    this.scoring = SCORINGS[scoring];
    this.secrets = new CodeSet(form);
    this.guesses = spec.freeGuesses ? new CodeSet(anyWord) : this.secrets;
    checkCount(this.secrets, "the limit is", LIMITS.codes);
    this.spec = {
      length,
      symbols,
      repeats,
      scoring,
      rounds,
      ...neverFirst !== NO_SYMBOL && { noLeadingZero: true },
      ...this.guesses.count > this.secrets.count && { freeGuesses: true },
    };
    const { renamesSymbols, shufflesPlaces } = this.scoring;
    this.symmetries = {
      fixedPlaces: range(length).map((place) =>
        !shufflesPlaces || (place === 0 && neverFirst !== NO_SYMBOL)
      ),
      fixedSymbols: range(symbols.length).map((symbol) =>
        !renamesSymbols || symbol === neverFirst
      ),
    };
    const pegs = colors ?? (renamesSymbols ? usualColors(symbols) : undefined);
    this.colors = pegs?.length ? pegs : undefined;
    this.isTotalFirst = isTotalFirst;
    this.symbolBits = bitsPerSymbol(symbols.length);
    this.#bothCases = symbols.toLowerCase() + symbols.toUpperCase();
  }

  /** The index of a symbol in either letter case, or `NO_SYMBOL`. */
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

  /** The rules as data. */
  toJSON(): RulesSpec {
    return this.spec;
  }
}

function checkRange(name: string, value: number, most: number): void {
  if (!Number.isInteger(value) || value < 1 || value > most) {
    throw new InputError(`The ${name} must be 1 to ${most}, not ${value}.`);
  }
}

/**
 * Refuses rules with more codes than something takes. `limit` names that: "puzzles take at most".
 * @throws {InputError} if there are too many.
 */
export function checkCount(
  { count }: CodeSet,
  limit: string,
  most: number,
): void {
  if (count <= most) return;
  throw new InputError(
    `These rules make ${withCommas(count)} codes; ${limit} ${
      withCommas(most)
    }.`,
  );
}

function checkSymbols({ symbols, length, repeats }: RulesSpec): void {
  if (!/^[0-9a-z]{2,36}$/i.test(symbols)) {
    throw new InputError(
      `The symbols must be 2 to ${LIMITS.symbols} ASCII letters or digits, ` +
        `not ${quoted(symbols)}.`,
    );
  }
  const [, twice] = /(.).*\1/.exec(symbols.toLowerCase()) ?? [];
  if (twice) {
    const fault = `The symbols ${quoted(symbols)} have ${twice} twice`;
    throw new InputError(`${fault} (letter case is ignored).`);
  }
  if (!repeats && length > symbols.length) {
    throw new InputError(
      `No code has ${length} different symbols out of ${symbols.length}. ` +
        "Add symbols, shorten the code or allow repeats.",
    );
  }
}
