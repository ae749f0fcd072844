import { NO_SYMBOL } from "../rules/code_set.ts";
import type { Rules } from "../rules/rules.ts";
import { range } from "../support/lists.ts";
import type { Count } from "./counts.ts";
import type { Fact } from "./fact.ts";

const FALSE = -1;
const UNKNOWN = 0;
const TRUE = 1;

/**
 * Some facts, and what obviously goes with them: a symbol that is out is in no
 * place, and one that is placed shuts the others out of that place. This is
 * what the grid of notes shows. It never changes.
 */
export class Knowledge {
  readonly rules: Rules;
  /** A row for each place, then one for each "at least so many times", with a cell for each symbol. */
  readonly #cells: Int8Array;
  /** The counts that steps have found, such as "one of 0 and 9 is in". */
  readonly counts: readonly Count[];

  private constructor(
    rules: Rules,
    cells: Int8Array,
    counts: readonly Count[],
  ) {
    this.counts = counts;
    this.rules = rules;
    this.#cells = cells;
  }

  /** What the rules say by themselves, and some facts. */
  static of(rules: Rules, facts: readonly Fact[] = []): Knowledge {
    const { length, symbolCount, neverFirst } = rules.secrets;
    const cells = new Int8Array((length + mostTimes(rules)) * symbolCount);
    const byRule = neverFirst === NO_SYMBOL
      ? []
      : [{ symbol: neverFirst, place: 0, present: false }];
    return new Knowledge(rules, cells, []).with([...byRule, ...facts]);
  }

  /** This knowledge with more facts, or a count. A fact that is known to be false is passed over. */
  with(facts: readonly Fact[], count?: Count): Knowledge {
    const counts = count ? [...this.counts, count] : this.counts;
    const next = new Knowledge(this.rules, this.#cells.slice(), counts);
    for (const fact of facts) {
      next.#learn(this.#rowOf(fact), fact.symbol, fact.present ? TRUE : FALSE);
    }
    return next;
  }

  /** Whether a fact is known to be true. */
  has(fact: Fact): boolean {
    return this.#cell(this.#rowOf(fact), fact.symbol) ===
      (fact.present ? TRUE : FALSE);
  }

  /** Whether a count may be used: a clue states it, or a step has found it. */
  hasCount(count: Count): boolean {
    const key = ({ claims }: Count): string =>
      claims.map(({ key }) => key).join();
    return !count.isFound || this.counts.some((own) => key(own) === key(count));
  }

  /** Whether a fact is not known either way. */
  isOpen(fact: Fact): boolean {
    return this.#cell(this.#rowOf(fact), fact.symbol) === UNKNOWN;
  }

  /** Whether it knows all that another does. */
  covers(other: Knowledge): boolean {
    return other.#cells.every((value, i) =>
      value === UNKNOWN || value === this.#cells[i]
    ) && other.counts.every((count) => this.hasCount(count));
  }

  /** How much is known, by the worth of each fact. */
  get worth(): number {
    const { length, symbols } = this.rules;
    const worthOfCell = (value: number, i: number): number =>
      value === TRUE
        ? 4
        : Number(value === FALSE && i < length * symbols.length);
    return this.#cells.reduce((all, cell, i) => all + worthOfCell(cell, i), 0);
  }

  /** By place, the symbol that is known to be there. */
  get placed(): (number | undefined)[] {
    return range(this.rules.length).map((place) => this.symbolAt(place));
  }

  /** Whether every place has its symbol. */
  get isSolved(): boolean {
    return !this.placed.includes(undefined);
  }

  /** The symbol that is known to be in a place. */
  symbolAt(place: number): number | undefined {
    return this.symbolsFor(place).find((symbol) =>
      this.#cell(place, symbol) === TRUE
    );
  }

  /** The symbols that may be in a place. */
  symbolsFor(place: number): number[] {
    const symbols: number[] = [];
    for (let symbol = 0; symbol < this.rules.symbols.length; symbol++) {
      if (this.#cell(place, symbol) !== FALSE) symbols.push(symbol);
    }
    return symbols;
  }

  /** The places that a symbol may be in. */
  placesFor(symbol: number): number[] {
    return range(this.rules.length).filter((place) =>
      this.#cell(place, symbol) !== FALSE
    );
  }

  /** The fewest times that a symbol can be in the code. */
  least(symbol: number): number {
    let times = 0;
    while (this.#cell(this.rules.length + times, symbol) === TRUE) times++;
    return times;
  }

  /** The most times that it can be. */
  most(symbol: number): number {
    let times = 0;
    while (this.#cell(this.rules.length + times, symbol) !== FALSE) times++;
    return times;
  }

  #rowOf({ place, times = 1 }: Fact): number {
    return place ?? this.rules.length + times - 1;
  }

  /** Past the last row, a symbol would be there more often than the rules allow. */
  #cell(row: number, symbol: number): number {
    const index = row * this.rules.symbols.length + symbol;
    return index < this.#cells.length ? this.#cells[index] : FALSE;
  }

  #learn(row: number, symbol: number, value: number): void {
    if (this.#cell(row, symbol) !== UNKNOWN) return;
    const { length, symbols } = this.rules;
    this.#cells[row * symbols.length + symbol] = value;
    if (row < length && value === TRUE) {
      for (let other = 0; other < symbols.length; other++) {
        this.#learn(row, other, FALSE);
      }
    }
    // "At least twice" brings "at least once" with it, and "not once" brings "not twice".
    if (row >= length && row - value >= length) {
      this.#learn(row - value, symbol, value);
    }
    let placed = 0;
    let possible = 0;
    for (let place = 0; place < length; place++) {
      if (this.#cell(place, symbol) === TRUE) placed++;
      if (this.#cell(place, symbol) !== FALSE) possible++;
    }
    if (placed > 0) this.#learn(length + placed - 1, symbol, TRUE);
    this.#learn(length + possible, symbol, FALSE);
    if (possible > placed && this.#cell(length + placed, symbol) === FALSE) {
      for (let place = 0; place < length; place++) {
        this.#learn(place, symbol, FALSE);
      }
    }
  }
}

/** How often one symbol can be in a secret. */
export function mostTimes({ secrets }: Rules): number {
  return secrets.repeats ? secrets.length : 1;
}

/** All that some steps have found. */
export function knownAfter(
  rules: Rules,
  steps: readonly { readonly facts: readonly Fact[] }[],
): Knowledge {
  return Knowledge.of(rules, steps.flatMap(({ facts }) => facts));
}
