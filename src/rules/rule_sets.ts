import { keysOf } from "../support/lists.ts";
import type { RulesSpec } from "./rules.ts";

/** Rules with a name. */
interface RuleSet extends RulesSpec {
  readonly title: string;
}

/** The rule sets that `--rules` and the menu offer. */
export const RULE_SETS = {
  bulls: {
    title: "Bulls & Cows",
    length: 4,
    symbols: "0123456789",
    repeats: false,
    scoring: "bulls",
    rounds: 7,
  },
  hex: {
    title: "Six-digit hex",
    length: 6,
    symbols: "0123456789abcdef",
    repeats: false,
    scoring: "bulls",
    rounds: 7,
  },
  letters: {
    title: "Letters",
    length: 4,
    symbols: "ABCD",
    repeats: true,
    scoring: "order",
    rounds: 6,
  },
  mastermind: {
    title: "Mastermind",
    length: 4,
    symbols: "123456",
    repeats: true,
    scoring: "bulls",
    rounds: 10,
  },
  super: {
    title: "Super Mastermind",
    length: 5,
    symbols: "12345678",
    repeats: true,
    scoring: "bulls",
    rounds: 12,
  },
} as const satisfies Record<string, RuleSet>;

/** The name of a rule set. */
export type RuleSetName = keyof typeof RULE_SETS;

/** The rules where none are named. */
export const USUAL_RULES: RuleSet = RULE_SETS.bulls;

/** The names of all rule sets. */
export const RULE_SET_NAMES = keysOf(RULE_SETS);

/** Whether two rules build their codes alike, before any option narrows them. */
export function sameCodes(a: RulesSpec, b: RulesSpec): boolean {
  return a.length === b.length && a.repeats === b.repeats &&
    a.symbols.toLowerCase() === b.symbols.toLowerCase();
}

/** The rule set that some rules are a variant of, if there is one. */
export function ruleSetOf(rules: RulesSpec): RuleSetName | undefined {
  return RULE_SET_NAMES.find((name) =>
    sameCodes(rules, RULE_SETS[name]) &&
    rules.scoring === RULE_SETS[name].scoring
  );
}

/** Equal for equal rules only. Daily puzzles depend on it, so it must not change. */
export function rulesKey(rules: RulesSpec): string {
  const { length, symbols, repeats, scoring, rounds } = rules;
  return `${length}/${symbols.toLowerCase()}/${repeats}/${scoring}/${rounds}` +
    (rules.noLeadingZero ? "/no-leading-zero" : "") +
    (rules.freeGuesses ? "/free-guesses" : "");
}

/** Whether two rules are written alike: quicker than comparing their keys. */
export function isSameSpec(a: RulesSpec, b: RulesSpec): boolean {
  return a.length === b.length && a.symbols === b.symbols &&
    a.repeats === b.repeats && a.scoring === b.scoring &&
    a.rounds === b.rounds && a.noLeadingZero === b.noLeadingZero &&
    a.freeGuesses === b.freeGuesses;
}
