import { type ModeName, MODES } from "../../game/modes.ts";
import { describeCodes, rulesTitle } from "../../rules/describe.ts";
import {
  RULE_SET_NAMES,
  RULE_SETS,
  type RuleSetName,
} from "../../rules/rule_sets.ts";
import { Rules } from "../../rules/rules.ts";
import { nounOf } from "../../rules/symbols.ts";
import { present } from "../../support/lists.ts";
import { counted } from "../../support/words.ts";
import type { Choice } from "../../terminal/screen.ts";
import { wholeNumber } from "../cli/values.ts";
import { PLAIN_MENUS } from "../plain_menus.ts";
import { askOrGoBack, chooseOrGoBack } from "../questions.ts";
import type { Session } from "../session.ts";
import { type Settings, withRules } from "../settings.ts";
import { type DailyStatus, dailyStatus } from "./daily_status.ts";
import {
  APP_STEPS,
  askRuleSteps,
  CUSTOM_STEPS,
  type RuleStep,
  SCRIPTED_STEPS,
} from "./rule_steps.ts";

/** What the menu has been told so far. */
interface Picks {
  readonly settings: Settings;
  /** The number of rounds, if it is to differ from the usual one. */
  readonly rounds?: number;
}

/** What an entry does. One that chooses rules ends the menu, and one that changes an option does not. */
type Entry =
  | { choose(): Promise<Partial<Settings> | undefined> | Partial<Settings> }
  | { change(): Promise<Picks> | Picks };

/** What the menu says of a rule set besides its codes. */
const DETAILS: Partial<Record<RuleSetName, string>> = {
  hex: "In seven rounds, hex beats even Expert most of the time.",
};

/** Adds the player's choice of rules to the settings, unless flags chose them. */
export async function askRules(
  settings: Settings,
  session: Session,
  mode?: ModeName,
): Promise<Settings | undefined> {
  if (settings.areRulesChosen) return settings;
  const dailies = mode && await dailyStatus(mode, session);
  let picks: Picks = { settings };
  let lastChanged: string | undefined;
  while (true) {
    const choices: Choice<Entry>[] = [
      ...ruleSetChoices(picks, mode, dailies),
      ...ownRulesChoices(session, mode),
      ...mode ? optionChoices(picks, mode, session) : [],
    ].map((choice) => ({ ...choice, preferred: choice.id === lastChanged }));
    const entry = await chooseOrGoBack(session, {
      message: "Which code?",
      choices,
      plainOrder: PLAIN_MENUS.rules,
      memory: lastChanged ? undefined : "rules",
    });
    if (!entry) return undefined;
    const { id, name } = choices.find(({ value }) => value === entry)!;
    if ("change" in entry) {
      picks = await entry.change();
      lastChanged = id;
      continue;
    }
    const chosen = await entry.choose();
    if (!chosen) continue;
    if (session.screen.live) session.preferences.noteChoice("rules", name);
    // With no rules named beside it, --codes replaces the built-in hex list.
    const dropsCodes = settings.codes && id !== "hex";
    if (dropsCodes) {
      session.warn(
        "--codes applies only to six-digit hex, unless flags give other rules.",
      );
    }
    const { rules, ...rest } = { ...picks.settings, ...chosen };
    return withRules({
      ...rest,
      rules,
      codes: dropsCodes ? undefined : rest.codes,
    }, withRounds(rules, picks.rounds));
  }
}

function withRounds(rules: Rules, rounds = rules.rounds): Rules {
  return new Rules({ ...rules.spec, rounds }, rules.colors);
}

function ruleSetChoices(
  picks: Picks,
  mode?: ModeName,
  dailies?: DailyStatus,
): Choice<Entry>[] {
  const { mostSecrets = Infinity, hasRounds = true } = mode ? MODES[mode] : {};
  return RULE_SET_NAMES.flatMap((id) => {
    const rules = withRounds(new Rules(RULE_SETS[id]), picks.rounds);
    if (rules.secrets.count > mostSecrets) return [];
    const { scoring, spec, colors, length, rounds } = rules;
    const codes = colors
      ? `${length} pegs of ${colors.length} colours`
      : scoring.inSigns
      ? `${counted(length, nounOf(rules))}, replies in ${scoring.repliesIn}`
      : describeCodes(spec);
    return {
      id,
      name: RULE_SETS[id].title,
      description: dailies?.of(spec) ??
        (hasRounds ? `${codes}, ${counted(rounds, "round")}` : codes),
      detail: DETAILS[id],
      value: { choose: () => ({ rules }) },
    };
  });
}

function ownRulesChoices(session: Session, mode?: ModeName): Choice<Entry>[] {
  const { rules: remembered } = session.preferences;
  const asking = (steps: readonly RuleStep[]): Entry => ({
    async choose() {
      const rules = await askRuleSteps(steps, session);
      if (rules) session.preferences.rules = rules;
      return rules && { rules };
    },
  });
  const fromFile: Entry = {
    async choose() {
      const guesses = await askOrGoBack(
        session,
        "File with a guess a line",
        String,
      );
      return guesses ? { guesses } : undefined;
    },
  };
  return present([
    remembered &&
    {
      id: "own",
      name: "Your own",
      description: rulesTitle(remembered.spec),
      value: { choose: () => ({ rules: remembered }) },
    },
    {
      id: "app",
      name: "Match an app",
      description: "A few questions about its rules",
      value: asking(APP_STEPS),
    },
    {
      id: "custom",
      name: "Custom",
      description: "Your own symbols, length and scoring",
      value: asking(session.isAttended ? CUSTOM_STEPS : SCRIPTED_STEPS),
    },
    mode && MODES[mode].flags.includes("codes") &&
    {
      id: "file",
      name: "From a file",
      description: "Bulls & Cows, guesses from a file",
      value: fromFile,
    },
  ]);
}

function optionChoices(
  picks: Picks,
  mode: ModeName,
  session: Session,
): Choice<Entry>[] {
  const { flags, hasHardMode, hasRounds } = MODES[mode];
  const { settings, rounds } = picks;
  const toggle = (
    id: "consistent" | "even",
    name: string,
    meaning: string,
  ): Choice<Entry> => ({
    id,
    name,
    description: `${settings[id] ? "On" : "Off"}: ${meaning}`,
    value: {
      change: () => ({
        rounds,
        settings: { ...settings, [id]: !settings[id] },
      }),
    },
  });
  const askRounds = async (): Promise<Picks> => ({
    settings,
    rounds: await askOrGoBack(
      session,
      "Number of rounds",
      (text) =>
        withRounds(settings.rules, wholeNumber(text, "The number")).rounds,
    ),
  });
  return present([
    hasHardMode &&
    toggle("consistent", "Hard mode", "guesses must fit all replies"),
    flags.includes("even") &&
    toggle("even", "Equal turns", "the computer gets a last turn"),
    hasRounds &&
    {
      id: "rounds",
      name: "Rounds",
      description: `${rounds ?? "As usual for each code"}`,
      value: { change: askRounds },
    },
  ]);
}
