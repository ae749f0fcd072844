/** The whole numbers from 0 to `count - 1`. */
export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** Adds up some numbers. */
export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The keys of a table, with their own type. */
export function keysOf<Table extends object>(
  table: Table,
): (keyof Table & string)[] {
  return Object.keys(table) as (keyof Table & string)[];
}

/** Yields every way to choose so many items, keeping their order. */
export function* combinations<T>(
  items: readonly T[],
  count: number,
): Generator<T[], void> {
  if (count === 0) return yield [];
  for (let last = count - 1; last < items.length; last++) {
    for (const rest of combinations(items.slice(0, last), count - 1)) {
      yield [...rest, items[last]];
    }
  }
}

/** Drops, first to last, each item without which the rest is still enough. */
export function withoutSpares<T>(
  items: readonly T[],
  isEnough: (rest: T[]) => boolean,
): T[] {
  return items.reduce((kept: T[], item) => {
    const rest = kept.filter((other) => other !== item);
    return isEnough(rest) ? rest : kept;
  }, [...items]);
}
