/** Counts how many guesses the games of a strategy take. */
export class Tally {
  /** How many secrets were found on guess 1, 2, and so on. */
  readonly histogram: number[] = [];
  games = 0;
  /** The guesses of all games, the winning ones included. */
  total = 0;
  worst = 0;
  /** Games that took more guesses than the rules allow, or were given up. */
  lost = 0;
  readonly #rounds: number;

  constructor(rounds = Infinity) {
    this.#rounds = rounds;
  }

  /** The mean number of guesses in a game. */
  get average(): number {
    return this.total / this.games;
  }

  /** The figures that `evaluate` and `optimize` share in their JSON. */
  get figures(): {
    total: number;
    average: number;
    worst: number;
    histogram: number[];
  } {
    const { total, average, worst, histogram } = this;
    return { total, average, worst, histogram };
  }

  /** Counts a game that ended after so many guesses. */
  add(guesses: number, found = true): void {
    this.games++;
    this.total += guesses;
    this.worst = Math.max(this.worst, guesses);
    if (!found || guesses > this.#rounds) this.lost++;
    while (this.histogram.length < guesses) this.histogram.push(0);
    if (found) this.histogram[guesses - 1]++;
  }
}
