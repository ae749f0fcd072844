import { InputError } from "./input_error.ts";

/** A sound request could not be carried out, as when a file is missing. */
export class Failure extends Error {}

/** Gives what `read` does, or undefined where it refuses its input. */
export function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

/** Puts the place of a refused input, such as "Move 2", before the reason. */
export function blaming<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${place}: ${error.message}`);
  }
}
