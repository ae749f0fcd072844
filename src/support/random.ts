const RANGE = 2 ** 32;

/**
 * A seeded generator (sfc32) in integer arithmetic, so it is the same on every
 * platform. Daily puzzles and resumed games rely on its output never changing.
 */
export class Random {
  #a = 0x243f6a88;
  #b = 0x13198a2e;
  #c = 0x299f31d0;
  #counter = 1;

  /** Each different key, such as `(seed, "secret")`, starts its own stream. */
  constructor(...key: readonly (string | number)[]) {
    const text = key.join("/");
    for (let i = 0; i < text.length; i++) {
      this.#a ^= text.charCodeAt(i);
      this.#next();
    }
    for (let i = 0; i < 12; i++) this.#next();
  }

  /** Draws evenly from the whole numbers 0 to `limit - 1`. */
  below(limit: number): number {
    const lastFair = RANGE - RANGE % limit;
    let value = this.#next();
    while (value >= lastFair) value = this.#next();
    return value % limit;
  }

  /** Draws one item evenly. */
  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }

  /** Returns the items in a random order. */
  shuffled<T>(items: Iterable<T>): T[] {
    const result = [...items];
    for (let i = result.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      [result[i], result[j]] = [result[j], result[i]];
    }
    return result;
  }

  #next(): number {
    const value = (this.#a + this.#b + this.#counter++) | 0;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = (this.#c + (this.#c << 3)) | 0;
    this.#c = (((this.#c << 21) | (this.#c >>> 11)) + value) | 0;
    return value >>> 0;
  }
}
