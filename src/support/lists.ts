/** The whole numbers from 0 to `count - 1`. */
export function range(count: number): number[] {
  // Several times quicker than Array.from, and some searches make many.
  const numbers: number[] = [];
  for (let i = 0; i < count; i++) numbers.push(i);
  return numbers;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** The keys of a table, with their own type. */
export function keysOf<Table extends object>(
  table: Table,
): (keyof Table & string)[] {
  return Object.keys(table) as (keyof Table & string)[];
}

/** Goes through the items in order, and drops each one that the others can do without. */
export function withoutSpares<T>(
  items: readonly T[],
  isEnough: (rest: T[]) => boolean,
): T[] {
  return items.reduce((kept: T[], item) => {
    const rest = kept.filter((other) => other !== item);
    return isEnough(rest) ? rest : kept;
  }, [...items]);
}

/** The items that are there, out of a list in which `condition && item` may leave gaps. */
export function withoutGaps<T>(items: readonly (T | false | undefined)[]): T[] {
  return items.filter((item): item is T =>
    item !== false && item !== undefined
  );
}

/** The nearest number to a value that lies within two bounds. */
export function clamped(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** The items before the first that fails a test. */
export function takeWhile<T>(
  items: readonly T[],
  holds: (item: T, index: number) => boolean,
): T[] {
  const end = items.findIndex((item, i) => !holds(item, i));
  return items.slice(0, end < 0 ? undefined : end);
}

export function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
