/**
 * Scores a partition by its group sizes, the winning group last. Lower is
 * better. Making groups more even must never raise the score, and scores are
 * whole numbers, so that ties are exact.
 */
export type Metric = (sizes: Int32Array) => number;

/** The fixed-point unit of the metrics that take logarithms. */
const UNIT = 1 << 16;

/** Knuth's minimax: the size of the largest group. */
export function largestGroup(sizes: Int32Array): number {
  let largest = 0;
  for (let i = 0; i < sizes.length; i++) largest = Math.max(largest, sizes[i]);
  return largest;
}

/** The expected size of the secret's group, times the number of candidates. */
export const expectedSize: Metric = sumOf((size) => size * size);

/** The number of groups, negated. */
export const mostParts: Metric = sumOf((size) => -Math.min(size, 1));

/** The bits that are left to learn, summed over the candidates. */
export const entropy: Metric = sumOf((size) => UNIT * bitsLeft(size));

const laterGuesses = sumOf((size) =>
  UNIT * Math.max(size - 1, bitsLeft(size) / 3, 0)
);

/**
 * An estimate of the guesses that all candidates will need after the next one.
 * A guess yields some 3 bits, and all but one of a group need a second guess.
 */
export function guessesLeft(sizes: Int32Array): number {
  return laterGuesses(sizes) - UNIT * Math.min(sizes[sizes.length - 1], 1);
}

function bitsLeft(size: number): number {
  return size * Math.log2(size || 1);
}

/** The metric that adds up a weight for each group. */
function sumOf(weigh: (size: number) => number): Metric {
  const small = new Float64Array(256).map((_, size) => Math.round(weigh(size)));
  return (sizes) => {
    let sum = 0;
    for (let i = 0; i < sizes.length; i++) {
      sum += sizes[i] < 256 ? small[sizes[i]] : Math.round(weigh(sizes[i]));
    }
    return sum;
  };
}
