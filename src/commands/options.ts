import { type LevelName, LEVELS } from "../ai/levels.ts";
import { RULE_SET_NAMES, RULE_SETS } from "../rules/rule_sets.ts";
import { Rules } from "../rules/rules.ts";
import { SCORINGS } from "../rules/scoring/scorings.ts";
import { InputError } from "../support/errors.ts";
import { keysOf } from "../support/lists.ts";
import { grouped, listed, quoted } from "../support/words.ts";
import { type FlagName, namesOf, RULE_FLAGS } from "./flags.ts";

const MOST_GAMES = 10_000_000;

/** The flags that were given, each with its text; a switch has none. */
export type GivenFlags = Partial<Record<FlagName, string>>;

/** What the command line asks for, checked. */
export interface Options {
  readonly operands: readonly string[];
  readonly rules: Rules;
  /** Whether any flag chose the rules. */
  readonly rulesGiven: boolean;
  readonly roundsGiven: boolean;
  readonly seed: number;
  readonly level?: LevelName;
  readonly consistent?: boolean;
  readonly secret?: string;
  readonly codes?: string;
  readonly guesses?: string;
  readonly save?: string;
  readonly adversary: boolean;
  readonly games?: number;
  readonly out?: string;
  readonly plain: boolean;
  readonly json: boolean;
}

/**
 * Checks the values of flags.
 * @throws {InputError} naming a wrong value and the valid ones.
 */
export function readOptions(given: GivenFlags, operands: string[]): Options {
  const { secret, codes, guesses, save, out } = given;
  const games = wholeNumber(given, "games");
  if (games === 0 || (games && games > MOST_GAMES)) {
    throw new InputError(`--games must be 1 to ${grouped(MOST_GAMES)}.`);
  }
  return {
    operands,
    rules: readRules(given),
    rulesGiven: namesOf(RULE_FLAGS).some((name) => name in given),
    roundsGiven: "rounds" in given,
    seed: wholeNumber(given, "seed") ?? Math.floor(Math.random() * 2 ** 48),
    level: oneOf(given, "ai", keysOf(LEVELS)),
    consistent: yesOrNo(given, "consistent"),
    secret,
    codes,
    guesses,
    save,
    adversary: "adversary" in given,
    games,
    out,
    plain: "plain" in given,
    json: "json" in given,
  };
}

/**
 * Reads a number of at most 15 digits, which is always exact.
 * @throws {InputError} for any other text.
 */
export function parseWholeNumber(subject: string, text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InputError(
    `${subject} must be a whole number of up to 15 digits, not ${
      quoted(text)
    }.`,
  );
}

function readRules(given: GivenFlags): Rules {
  const base = RULE_SETS[oneOf(given, "rules", RULE_SET_NAMES) ?? "bulls"];
  return new Rules({
    length: wholeNumber(given, "length") ?? base.length,
    symbols: given.symbols ?? base.symbols,
    repeats: yesOrNo(given, "repeats") ?? base.repeats,
    scoring: oneOf(given, "scoring", keysOf(SCORINGS)) ?? base.scoring,
    rounds: wholeNumber(given, "rounds") ?? base.rounds,
  });
}

function wholeNumber(given: GivenFlags, name: FlagName): number | undefined {
  const text = given[name];
  return text === undefined ? undefined : parseWholeNumber(`--${name}`, text);
}

function oneOf<T extends string>(
  given: GivenFlags,
  name: FlagName,
  choices: readonly T[],
): T | undefined {
  const text = given[name];
  if (text === undefined) return undefined;
  const choice = choices.find((choice) => choice === text.toLowerCase());
  if (choice) return choice;
  throw new InputError(
    `Unknown --${name} ${quoted(text)}. Choose ${listed(choices, "or")}.`,
  );
}

function yesOrNo(
  given: GivenFlags,
  name: "repeats" | "consistent",
): boolean | undefined {
  const [yes, no] = [name in given, `no-${name}` in given];
  if (yes && no) {
    throw new InputError(`Give --${name} or --no-${name}, not both.`);
  }
  return yes || no ? yes : undefined;
}
