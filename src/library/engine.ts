// Each public object has an object of the engine behind it. They are paired
// here so that no type of the engine, which is free to change, shows in the API.
import type { Rules } from "../rules/rules.ts";
import type { Candidates } from "../solver/mod.ts";
import { InputError } from "../support/errors.ts";

/** The engine's objects behind the instances of one public class. */
class Backing<Inner> {
  readonly #className: string;
  readonly #inners = new WeakMap<object, Inner>();

  constructor(className: string) {
    this.#className = className;
  }

  set(outer: object, inner: Inner): void {
    this.#inners.set(outer, inner);
  }

  /** @throws {InputError} if the object is no instance of the class. */
  of(outer: object): Inner {
    const inner = this.#inners.get(outer);
    if (inner) return inner;
    throw new InputError(`Expected an instance of ${this.#className}.`);
  }
}

/** The engine's own objects behind the public ones, which callers never see. */
export const engineRules = new Backing<Rules>("Rules");
export const engineCandidates = new Backing<Candidates>("Candidates");
