import type { LevelName } from "../ai/levels.ts";
import { changedRules } from "../rules/rule_changes.ts";
import { RULE_SETS, rulesKey } from "../rules/rule_sets.ts";
import type { Rules, RulesSpec } from "../rules/rules.ts";
import { notBoth } from "../support/errors.ts";
import { keysOf } from "../support/lists.ts";
import { type Flags, RULE_FLAGS } from "./flags.ts";

/** How the player wants to play, as the flags or the menu have it. A mode supplies what is left open. */
export interface Settings extends Omit<Flags, "rules"> {
  readonly rules: Rules;
  /** False while the rules are only the default. */
  readonly areRulesChosen: boolean;
  /** Rules that flags gave, where the menu offers them beside the others. */
  readonly offeredRules?: Rules;
  readonly seed: number;
  /** Whether the player chose the seed, which must then always give the same puzzle. */
  readonly isSeedGiven?: boolean;
  readonly level?: LevelName;
}

/** The flags that say where a secret comes from. */
export const SECRET_FLAGS = ["secret", "codes", "challenge"] as const;

const SEEDS = 2 ** 48;

/** The settings that some flags ask for, unless those don't go together. */
export function settingsFrom(flags: Flags): Settings {
  const { challenge } = flags;
  const ruleFlags = keysOf(RULE_FLAGS).filter((name) =>
    flags[name] !== undefined
  );
  const clash = [
    ...challenge ? ruleFlags.filter((name) => name !== "colors") : [],
    ...SECRET_FLAGS.filter((name) => flags[name]),
  ];
  if (clash.length > 1) throw notBoth(clash[0], clash[clash.length - 1]);
  return {
    ...flags,
    rules: rulesFrom(flags),
    areRulesChosen: ruleFlags.length > 0 || !!challenge,
    seed: flags.seed ?? Math.floor(Math.random() * SEEDS),
    isSeedGiven: flags.seed !== undefined,
    level: flags.ai?.[0],
  };
}

/** The same settings under other rules. */
export function withRules(settings: Settings, rules: Rules): Settings {
  return { ...settings, rules, areRulesChosen: true };
}

/** Whether some rules are the chosen ones. Any will do if none are chosen. */
export function admitsRules(
  { rules, areRulesChosen }: Settings,
  spec: RulesSpec,
): boolean {
  return !areRulesChosen || rulesKey(spec) === rulesKey(rules.spec);
}

function rulesFrom(flags: Flags): Rules {
  const { challenge, colors } = flags;
  if (challenge) {
    const { rules } = challenge;
    return colors
      ? changedRules(rules.spec, { symbols: rules.symbols, colors })
      : rules;
  }
  return changedRules(flags.rules && RULE_SETS[flags.rules], {
    ...flags,
    noLeadingZero: flags["no-leading-zero"],
    freeGuesses: flags["free-guesses"],
    isTotalFirst: flags["total-first"],
  });
}
