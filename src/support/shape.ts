// Checks of unknown JSON that also give it a type. A schema library
// takes twice as long over a long history, and delays the first prompt.
/** Tells whether a value is a T. */
export type Shape<T> = (value: unknown) => value is T;

/** The type of the values that have a shape. */
export type Shaped<S> = S extends Shape<infer T> ? T : never;

export const isText: Shape<string> = (value) => typeof value === "string";
export const isBoolean: Shape<boolean> = (value) => typeof value === "boolean";
export const isInteger: Shape<number> = (value): value is number =>
  Number.isInteger(value);

/** Text that matches a pattern. */
export function matching(pattern: RegExp): Shape<string> {
  return (value): value is string => isText(value) && pattern.test(value);
}

/** One of some values. */
export function among<const T>(values: readonly T[]): Shape<T> {
  return (value): value is T => values.includes(value as T);
}

/** A shape, or else nothing at all. */
export function optional<T>(shape: Shape<T>): Shape<T | undefined> {
  return (value) => value === undefined || shape(value);
}

/** An array of one shape. */
export function arrayOf<T>(shape: Shape<T>): Shape<T[]> {
  return (value): value is T[] => Array.isArray(value) && value.every(shape);
}

/** An object with any keys, and values of one shape. */
export function recordOf<T>(shape: Shape<T>): Shape<Record<string, T>> {
  return (value): value is Record<string, T> =>
    isObject(value) && Object.values(value).every(shape);
}

/** An object with at least these fields. */
export function fields<Fields extends Record<string, Shape<unknown>>>(
  shapes: Fields,
): Shape<ObjectOf<Fields>> {
  const known = new Map(
    Object.entries(shapes).map((
      [name, check],
    ) => [name, { check, isRequired: !check(undefined) }]),
  );
  const required =
    [...known.values()].filter(({ isRequired }) => isRequired).length;
  // Looping over the fields that a value has is quicker than looking up every optional one.
  return (value): value is ObjectOf<Fields> => {
    if (!isObject(value)) return false;
    let found = 0;
    for (const name in value) {
      const field = known.get(name);
      if (field && !field.check(value[name])) return false;
      if (field?.isRequired) found++;
    }
    return found === required;
  };
}

/** Any object that is no array. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

type ObjectOf<Fields> =
  & { readonly [Name in keyof Fields]?: Shaped<Fields[Name]> }
  & {
    readonly [
      Name in keyof Fields as undefined extends Shaped<Fields[Name]> ? never
        : Name
    ]: Shaped<Fields[Name]>;
  };
