import type { Code } from "../../rules/code.ts";
import type { Rules } from "../../rules/rules.ts";
import { symbolsIn } from "../candidates/census.ts";
import { OPEN, type Relabelling, relabellings } from "./relabelling.ts";

/**
 * Tells which guesses are alike: a relabelling that leaves the candidates as
 * they are turns one into the other, so they split them equally well.
 */
export class AlikeGuesses {
  readonly #rules: Rules;
  /** The relabellings that fix every earlier guess, the identity first. */
  readonly #relabellings: readonly Relabelling[];
  /**
   * For each symbol, the rising list of all that can stand in for it: the
   * ruled-out symbols for each other, and so too the ones not yet guessed.
   */
  readonly #twins: (readonly number[] | undefined)[] = [];
  readonly #ruledOut: number[] = [];
  readonly #names: Int8Array;
  /** Whether no two guesses are alike, as is usual late in a game. */
  readonly #isLone: boolean;

  /** Without the candidates, no symbol is taken to be ruled out. */
  constructor(
    rules: Rules,
    guesses: readonly Code[],
    candidates?: ArrayLike<Code>,
  ) {
    this.#rules = rules;
    this.#relabellings = relabellings(rules, guesses, guesses);
    this.#names = new Int8Array(rules.symbols.length);
    const possible = candidates && symbolsIn(rules, candidates);
    const unguessed: number[] = [];
    this.#relabellings[0].symbols.forEach((name, symbol) => {
      const open = name === OPEN ? unguessed : undefined;
      const alike = possible?.[symbol] === 0 ? this.#ruledOut : open;
      const twins = rules.symmetries.fixedSymbols[symbol] ? undefined : alike;
      twins?.push(symbol);
      this.#twins.push(twins);
    });
    this.#isLone = this.#relabellings.length === 1 &&
      this.#ruledOut.length < 2 && unguessed.length < 2;
  }

  /** Whether a guess is the lowest of those alike to it. */
  isLowest(guess: Code): boolean {
    if (this.#isLone) return true;
    for (const way of this.#relabellings) {
      if (this.#lowers(way, guess)) return false;
    }
    return true;
  }

  /** Whether a lowest guess can have just these symbols, in some order. */
  admits(symbols: readonly number[]): boolean {
    for (const symbol of symbols) {
      if (!this.#mayFollow(symbols, symbol)) return false;
    }
    return true;
  }

  /** The lowest guess of each kind, or undefined if there are more than `most`. */
  lowestGuesses(most: number): Code[] | undefined {
    const rules = this.#rules;
    const guesses: Code[] = [];
    const extend = (head: number[]): boolean => {
      if (head.length === rules.length) {
        const guess = rules.pack(head);
        return !this.isLowest(guess) || guesses.push(guess) <= most;
      }
      return this.#twins.every((_, symbol) =>
        !rules.guesses.mayFollow(head, symbol) ||
        !this.#mayFollow(head, symbol) || extend([...head, symbol])
      );
    };
    return extend([]) ? guesses : undefined;
  }

  /** A lowest guess never uses a symbol without the twin just below it. */
  #mayFollow(others: readonly number[], symbol: number): boolean {
    const twins = this.#twins[symbol];
    if (!twins || twins[0] === symbol) return true;
    return others.includes(twins[twins.indexOf(symbol) - 1]);
  }

  /** Whether relabelling a guess, with twins taken lowest first, lowers it. */
  #lowers({ places, symbols }: Relabelling, guess: Code): boolean {
    const rules = this.#rules;
    const names = this.#names;
    for (let i = 0; i < rules.length; i++) {
      names[rules.symbolAt(guess, i)] = OPEN;
    }
    let [ruledOutTaken, unguessedTaken] = [0, 0];
    for (let i = 0; i < rules.length; i++) {
      const symbol = rules.symbolAt(guess, places[i]);
      const twins = this.#twins[symbol];
      if (names[symbol] === OPEN) {
        names[symbol] = !twins ? symbols[symbol] : twins[
          twins === this.#ruledOut ? ruledOutTaken++ : unguessedTaken++
        ];
      }
      const difference = names[symbol] - rules.symbolAt(guess, i);
      if (difference !== 0) return difference < 0;
    }
    return false;
  }
}
