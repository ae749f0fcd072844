import type { LevelName } from "../../ai/levels.ts";
import { changedRules } from "../../rules/rule_changes.ts";
import { RULE_SETS, rulesKey } from "../../rules/rule_sets.ts";
import type { Rules, RulesSpec } from "../../rules/rules.ts";

import { InputError } from "../../support/input_error.ts";
import { keysOf } from "../../support/lists.ts";

import { type Given, RULE_FLAGS } from "./flags.ts";

/** What the command line or the menu asks for, checked as a whole. */
export interface Options extends Omit<Given, "rules" | "seed"> {
  /** The flags just as they were given. */
  readonly given: Given;
  readonly operands: readonly string[];
  readonly rules: Rules;
  /** Whether any flag chose the rules. */
  readonly rulesGiven: boolean;
  readonly seed: number;
}

const SEEDS = 2 ** 48;

/**
 * Checks flags against each other, and works out the rules.
 * @throws {InputError} if they don't go together.
 */
export function optionsFrom(
  given: Given,
  operands: readonly string[] = [],
): Options {
  const chosen = keysOf(RULE_FLAGS).filter((name) => given[name] !== undefined);
  const clash = [
    ...given.challenge ? chosen.filter((name) => name !== "colors") : [],
    ...(["secret", "codes", "challenge"] as const).filter((name) =>
      given[name]
    ),
  ];
  if (clash.length > 1) {
    throw new InputError(
      `Give --${clash[0]} or --${clash[clash.length - 1]}, not both.`,
    );
  }
  return {
    ...given,
    given,
    operands,
    rules: rulesFrom(given),
    rulesGiven: chosen.length > 0 || !!given.challenge,
    seed: given.seed ?? Math.floor(Math.random() * SEEDS),
  };
}

/** The same options with further flags, which are checked as if they had been typed. */
export function withFlags(options: Options, flags: Given): Options {
  return {
    ...optionsFrom({ ...options.given, ...flags }, options.operands),
    seed: options.seed,
  };
}

/** The flags that state some rules. */
export function flagsFor({ spec, colors }: Rules): Given {
  const { noLeadingZero, freeGuesses, ...basics } = spec;
  return {
    ...basics,
    colors: colors?.slice(),
    "no-leading-zero": noLeadingZero,
    "free-guesses": freeGuesses,
  };
}

/**
 * The one level of `--ai`, if it is given.
 * @throws {InputError} for several, which only `evaluate` takes.
 */
export function levelIn({ ai = [] }: Options): LevelName | undefined {
  if (ai.length > 1) {
    throw new InputError("Give one --ai here; only evaluate compares several.");
  }
  return ai[0];
}

/** Whether some rules are the ones that the options ask for, if they ask for any. */
export function isAskedFor(
  { rules, rulesGiven }: Options,
  spec: RulesSpec,
): boolean {
  return !rulesGiven || rulesKey(spec) === rulesKey(rules.spec);
}

function rulesFrom(given: Given): Rules {
  const sent = given.challenge?.rules;
  if (sent) {
    return given.colors
      ? changedRules(sent.spec, { symbols: sent.symbols, colors: given.colors })
      : sent;
  }
  return changedRules(given.rules && RULE_SETS[given.rules], {
    ...given,
    noLeadingZero: given["no-leading-zero"],
    freeGuesses: given["free-guesses"],
  });
}
