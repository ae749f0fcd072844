import { InputError } from "../support/errors.ts";
import { printable } from "../support/words.ts";
import { PEG_SYMBOLS } from "./colors.ts";
import { RULE_SETS } from "./rule_sets.ts";
import { Rules, type RulesSpec } from "./rules.ts";
import { symbolRanges } from "./symbols.ts";

/** What a user asks to be different from some rules. */
export interface RuleChanges extends Partial<RulesSpec> {
  /** The pegs of a physical set. They also settle the symbols. */
  readonly colors?: readonly string[];
  readonly isTotalFirst?: boolean;
}

/**
 * Changes some rules: by default Bulls & Cows, or Mastermind if colours are named.
 * @throws {InputError} if the result is impossible or past a limit.
 */
export function changedRules(
  from: RulesSpec | undefined,
  changes: RuleChanges,
): Rules {
  const { colors } = changes;
  const base: RulesSpec = from ??
    (colors ? RULE_SETS.mastermind : RULE_SETS.bulls);
  const pegs = colors && PEG_SYMBOLS.slice(0, colors.length);
  const symbols = changes.symbols ?? pegs ?? base.symbols;
  if (pegs && pegs !== symbols) {
    const [own, given] = [pegs, printable(symbols)].map(symbolRanges);
    throw new InputError(
      `These colours name the symbols ${own}, not ${given}.`,
    );
  }
  const spec = {
    length: changes.length ?? base.length,
    symbols,
    repeats: changes.repeats ?? base.repeats,
    scoring: changes.scoring ?? base.scoring,
    rounds: changes.rounds ?? base.rounds,
    noLeadingZero: changes.noLeadingZero ?? base.noLeadingZero,
    freeGuesses: changes.freeGuesses ?? base.freeGuesses,
  };
  return new Rules(spec, colors, changes.isTotalFirst);
}

export function withRounds(rules: Rules, rounds = rules.rounds): Rules {
  return new Rules({ ...rules.spec, rounds }, rules.colors);
}
