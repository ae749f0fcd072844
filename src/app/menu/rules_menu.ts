import { type ModeName, MODES } from "../../game/modes.ts";
import { describeCodes, rulesTitle } from "../../rules/describe.ts";
import {
  RULE_SET_NAMES,
  RULE_SETS,
  type RuleSetName,
} from "../../rules/rule_sets.ts";
import { Rules } from "../../rules/rules.ts";
import { nounOf } from "../../rules/symbols.ts";
import { counted } from "../../support/words.ts";
import { ADDED, type Choice } from "../../terminal/screen.ts";
import { FLAGS, type Given } from "../cli/flags.ts";
import {
  flagsFor,
  type Options,
  optionsFrom,
  withFlags,
} from "../cli/options.ts";
import { askOrGoBack, chooseOrGoBack } from "../questions.ts";
import type { Session } from "../session.ts";
import { type DailyStatus, dailyStatus } from "./daily_status.ts";
import {
  APP_STEPS,
  askRuleSteps,
  CUSTOM_STEPS,
  type RuleStep,
  SCRIPTED_STEPS,
} from "./rule_steps.ts";

/** Gives the flags that an entry stands for, or undefined to show the menu again. */
type Answer = () => Promise<Given | undefined> | Given;

/** An entry that only changes a setting, after which the menu comes back. */
interface Setting {
  readonly change: Answer;
}

/** What the menu says of a rule set besides its codes, and whether it is a later addition. */
const NOTES: Partial<Record<RuleSetName, Partial<Choice<never>>>> = {
  hex: { detail: "In seven rounds, hex beats even Expert most of the time." },
  super: ADDED,
};

/** Adds the player's choice of rules to the options, unless flags chose them. */
export async function askRules(
  given: Options,
  session: Session,
  mode?: ModeName,
): Promise<Options | undefined> {
  if (given.rulesGiven) return given;
  const dailies = mode && await dailyStatus(mode, session);
  let settings: Given = {};
  let lastSetting: string | undefined;
  while (true) {
    const choices: Choice<Answer | Setting>[] = [
      ...ruleSetChoices(settings, mode, dailies),
      ...ownRulesChoices(session, mode),
      ...mode
        ? settingChoices({ ...given.given, ...settings }, mode, session)
        : [],
    ].map((choice) => ({ ...choice, preferred: choice.name === lastSetting }));
    const chosen = await chooseOrGoBack(
      session,
      "Which code?",
      choices,
      lastSetting ? undefined : "rules",
    );
    if (!chosen) return undefined;
    const name = choices.find(({ value }) => value === chosen)?.name ?? "";
    if (typeof chosen !== "function") {
      settings = { ...settings, ...await chosen.change() };
      lastSetting = name;
      continue;
    }
    const flags = await chosen();
    if (!flags) continue;
    if (session.screen.live) session.preferences.noteChoice("rules", name);
    // With no rules named beside it, --codes replaces the built-in hex list.
    const dropsCodes = given.codes && flags.rules !== "hex";
    if (dropsCodes) {
      session.warn(
        "--codes applies only to six-digit hex, unless flags give other rules.",
      );
    }
    return withFlags(given, {
      ...flags,
      ...settings,
      ...dropsCodes && { codes: undefined },
    });
  }
}

function ruleSetChoices(
  settings: Given,
  mode?: ModeName,
  dailies?: DailyStatus,
): Choice<Answer>[] {
  const { mostSecrets = Infinity, hasRounds = true } = mode ? MODES[mode] : {};
  return RULE_SET_NAMES.flatMap((name) => {
    const rules = new Rules({
      ...RULE_SETS[name],
      rounds: settings.rounds ?? RULE_SETS[name].rounds,
    });
    if (rules.secrets.count > mostSecrets) return [];
    const { scoring, spec, colors, length, rounds } = rules;
    const codes = colors
      ? `${length} pegs of ${colors.length} colours`
      : scoring.inSigns
      ? `${counted(length, nounOf(rules))}, replies in ${scoring.repliesIn}`
      : describeCodes(spec);
    const description = dailies?.of(spec) ??
      (hasRounds ? `${codes}, ${counted(rounds, "round")}` : codes);
    return {
      ...NOTES[name],
      name: RULE_SETS[name].title,
      description,
      value: () => ({ rules: name }),
    };
  });
}

function ownRulesChoices(session: Session, mode?: ModeName): Choice<Answer>[] {
  const { rules: remembered } = session.preferences;
  const asking = (steps: readonly RuleStep[]): Answer => async () => {
    const rules = await askRuleSteps(steps, session);
    if (rules) session.preferences.rules = rules;
    return rules && flagsFor(rules);
  };
  const fromFile = async (): Promise<Given | undefined> => {
    const guesses = await askOrGoBack(
      session,
      "File with a guess a line",
      String,
    );
    return guesses ? { guesses } : undefined;
  };
  const takesFile = !!mode && MODES[mode].flags.includes("codes");
  return [
    ...remembered
      ? [{
        ...ADDED,
        plainRank: ADDED.plainRank + 1,
        name: "Your own",
        description: rulesTitle(remembered.spec),
        value: () => flagsFor(remembered),
      }]
      : [],
    {
      ...ADDED,
      name: "Match an app",
      description: "A few questions about its rules",
      value: asking(APP_STEPS),
    },
    {
      name: "Custom",
      description: "Your own symbols, length and scoring",
      value: asking(session.isAttended ? CUSTOM_STEPS : SCRIPTED_STEPS),
    },
    ...takesFile
      ? [{
        name: "From a file",
        description: "Bulls & Cows, guesses from a file",
        value: fromFile,
      }]
      : [],
  ];
}

function settingChoices(
  settings: Given,
  mode: ModeName,
  session: Session,
): Choice<Setting>[] {
  const { flags, hasHardMode, hasRounds } = MODES[mode];
  const toggle = (
    flag: "consistent" | "even",
    name: string,
    meaning: string,
  ): Choice<Setting> => ({
    ...ADDED,
    name,
    description: `${settings[flag] ? "On" : "Off"}: ${meaning}`,
    value: { change: () => ({ [flag]: !settings[flag] }) },
  });
  const askRounds = async (): Promise<Given> => ({
    rounds: await askOrGoBack(
      session,
      "Number of rounds",
      (text) =>
        optionsFrom({ rounds: FLAGS.rounds.parse(text, "The number") }).rounds,
    ),
  });
  const rounds = {
    ...ADDED,
    name: "Rounds",
    description: settings.rounds
      ? `${settings.rounds}`
      : "As usual for each code",
    value: { change: askRounds },
  };
  return [
    ...hasHardMode
      ? [toggle("consistent", "Hard mode", "guesses must fit all replies")]
      : [],
    ...flags.includes("even")
      ? [toggle("even", "Equal turns", "the computer gets a last turn")]
      : [],
    ...hasRounds ? [rounds] : [],
  ];
}
