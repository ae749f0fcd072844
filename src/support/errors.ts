import { listed, quoted } from "./words.ts";

/** Something typed or passed as an argument breaks a rule. Never a bug. */
export class InputError extends Error {}

/** A refusal that ends the run, since going on might give a wrong answer. */
export class FatalInput extends InputError {}

/** A valid request could not be carried out, as when a file is missing. */
export class Failure extends Error {}

/** Whether an error is one to tell the user about, and not a bug. */
export function isExpected(error: unknown): error is Failure | InputError {
  return error instanceof Failure || error instanceof InputError;
}

/** The refusal of two flags that don't go together. */
export function notBoth(one: string, other: string): InputError {
  return new InputError(`Give --${one} or --${other}, not both.`);
}

/** Runs `read`, and gives undefined if it refuses its input. */
export function unlessRefused<T>(read: () => T): T | undefined {
  const result = orRefusal(read);
  return result instanceof InputError ? undefined : result;
}

/** Gives what `read` gives, or its refusal. */
export function orRefusal<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error;
  }
}

/** Runs `read`, and gives its refusal if there is one. */
export function refusalOf(read: () => unknown): InputError | undefined {
  const result = orRefusal(read);
  return result instanceof InputError ? result : undefined;
}

/** Puts the place of a refused input, such as "Move 2", before the reason. */
export function blaming<T>(place: string, read: () => T): T {
  const result = orRefusal(read);
  if (!(result instanceof InputError)) return result;
  throw new InputError(`${place}: ${result.message}`);
}

/** The refusal of a name that is none of the known ones. */
export function unknownName(
  subject: string,
  name: string,
  known: readonly string[],
  suggestion = "",
): InputError {
  const advice = `${suggestion}Choose ${listed(known, "or")}.`;
  return new InputError(`Unknown ${subject} ${quoted(name)}. ${advice}`);
}
