import type { Mode } from "../game/game_log.ts";
import { describeCodes } from "../rules/describe.ts";
import {
  RULE_SET_NAMES,
  RULE_SETS,
  type RuleSetName,
} from "../rules/rule_sets.ts";
import { Rules } from "../rules/rules.ts";
import { counted } from "../support/words.ts";
import type { Choice } from "../terminal/prompts.ts";
import type { Screen } from "../terminal/screen.ts";
import { askCustomRules } from "./custom_rules.ts";
import type { Options } from "./options.ts";
import { askOrGoBack, chooseOrGoBack } from "./questions.ts";

type RulesChoice = RuleSetName | "custom" | "file";

/** Adds the player's choice of rules to the options, unless flags chose them. */
export async function askRules(
  given: Options,
  screen: Screen,
  mode?: Mode,
): Promise<Options | undefined> {
  if (given.rulesGiven) return given;
  while (true) {
    const choice = await chooseOrGoBack(screen, "Which code?", choices(mode));
    if (!choice) return undefined;
    // With no rules named beside it, --codes replaces the built-in hex list.
    const options = {
      ...given,
      codes: choice === "hex" ? given.codes : undefined,
    };
    if (choice === "custom") {
      const rules = await askCustomRules(screen);
      if (rules) return { ...options, rules };
    } else if (choice === "file") {
      const guesses = await askOrGoBack(screen, "File with a guess a line");
      if (guesses) return { ...options, guesses };
    } else return { ...options, rules: new Rules(RULE_SETS[choice]) };
  }
}

function choices(mode?: Mode): Choice<RulesChoice>[] {
  const entries: Choice<RulesChoice>[] = RULE_SET_NAMES.map((name) => {
    const rules = RULE_SETS[name];
    const signs = rules.scoring === "order" ? ", replies in < = >" : "";
    return {
      name: rules.title,
      description: `${describeCodes(rules)}${signs}, ` +
        counted(rules.rounds, "round"),
      value: name,
    };
  });
  entries.push({
    name: "Custom",
    description: "Your own symbols, length, scoring and rounds",
    value: "custom",
  });
  if (mode === "solo" || mode === "duel") {
    entries.push({
      name: "From a file",
      description: "Bulls & Cows, with your guesses read from a file",
      value: "file",
    });
  }
  return entries;
}
