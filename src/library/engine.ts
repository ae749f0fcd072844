// The engine's side of each public object. It is kept here so that no type of
// the engine, which is free to change, shows in the API.
import type { Rules as EngineRules } from "../rules/rules.ts";
import type { Candidates as EngineCandidates } from "../solver/mod.ts";
import { InputError } from "../support/input_error.ts";
import { keysOf } from "../support/lists.ts";
import { listed, quoted } from "../support/words.ts";

const rules = new WeakMap<object, EngineRules>();
const candidates = new WeakMap<object, EngineCandidates>();

/** Ties public rules to the engine's, if those are given, and gives the engine's. */
export function engineRules(outer: object, inner?: EngineRules): EngineRules {
  if (inner) rules.set(outer, inner);
  return rules.get(outer) ?? notOurs("Rules");
}

/** The same for candidates. */
export function engineCandidates(
  outer: object,
  inner?: EngineCandidates,
): EngineCandidates {
  if (inner) candidates.set(outer, inner);
  return candidates.get(outer) ?? notOurs("Candidates");
}

/**
 * Checks a name against those of a table.
 * @throws {InputError} naming the valid ones.
 */
export function nameIn<Table extends object>(
  table: Table,
  name: string,
): keyof Table {
  const known = keysOf(table).find((key) => key === name);
  if (known) return known;
  throw new InputError(
    `Unknown name ${quoted(String(name))}. Choose ${
      listed(keysOf(table), "or")
    }.`,
  );
}

/**
 * Checks an option that counts something, if it is given.
 * @throws {InputError} unless it is a whole number from 1 up.
 */
export function checkCount(name: string, value?: number): void {
  if (value === undefined || (Number.isInteger(value) && value >= 1)) return;
  throw new InputError(
    `${name} must be a whole number from 1 up, not ${value}.`,
  );
}

function notOurs(name: string): never {
  throw new TypeError(`Expected an instance of ${name}.`);
}
