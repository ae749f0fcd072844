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

/**
 * Expert's metric: entropy, less two bits for the chance to win at once. That
 * saves a guess, and near the end a guess yields about two bits.
 */
export function entropyOrWin(sizes: Int32Array): number {
  return entropy(sizes) - 2 * UNIT * Math.min(sizes[sizes.length - 1], 1);
}

/** More than `entropyOrWin` can differ by, so that it only breaks ties. */
const PER_GROUP = 2 ** 40;

/** For the last round but one, where each group is one more secret found in time. */
export function mostPartsFirst(sizes: Int32Array): number {
  return PER_GROUP * mostParts(sizes) + entropyOrWin(sizes);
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
