import type { Rules } from "../../rules/rules.ts";
import { SCORINGS } from "../../rules/scoring/scorings.ts";
import { keysOf } from "../../support/lists.ts";
import { ADDED } from "../../terminal/screen.ts";
import { FLAGS, type Given } from "../cli/flags.ts";
import { optionsFrom } from "../cli/options.ts";
import { askOrGoBack, chooseOrGoBack } from "../questions.ts";
import type { Session } from "../session.ts";

/** Asks one thing about the rules. It gives the rules so changed, "skip", or undefined to go back. */
export type RuleStep = (
  session: Session,
  change: (flags: Given) => Rules,
  rules: Rules,
) => Promise<Rules | undefined> | "skip";

/** Any symbols make valid rules with this, so each answer is checked alone. */
const START: Given = { symbols: "01", repeats: true, length: 1, rounds: 1 };

const askSymbols: RuleStep = (session, change) =>
  askOrGoBack(
    session,
    "Symbols, such as 123456, 1-9 or ABCDE",
    (text) => change({ symbols: FLAGS.symbols.parse(text, "The symbols") }),
  );

const askKind: RuleStep = async (session, change, rules) => {
  const askColors = (): Promise<Rules | undefined> =>
    askOrGoBack(
      session,
      "The colours, such as red white blue",
      (text) =>
        change({
          colors: FLAGS.colors.parse(text, "The colours"),
          symbols: undefined,
        }),
    );
  while (true) {
    const ask = await chooseOrGoBack<() => ReturnType<RuleStep> | Rules>(
      session,
      "What are its codes made of?",
      [
        {
          name: "Digits",
          description: "0 to 9",
          value: () => change({ symbols: "0123456789" }),
        },
        {
          name: "Digits from 1",
          description: "1 to 9",
          value: () => change({ symbols: "123456789" }),
        },
        {
          name: "Colours",
          description: "Name the pegs of your set",
          value: askColors,
        },
        {
          name: "Other",
          description: "Type the symbols",
          value: () => askSymbols(session, change, rules),
        },
      ],
    );
    const changed = await ask?.();
    if (!ask || typeof changed === "object") {
      return changed as Rules | undefined;
    }
  }
};

const askRepeats: RuleStep = (session, change) =>
  chooseOrGoBack(session, "May a code repeat a symbol?", [
    {
      name: "No",
      description: "As in Bulls & Cows",
      value: change({ repeats: false }),
    },
    {
      name: "Yes",
      description: "As in Mastermind",
      value: change({ repeats: true }),
    },
    {
      ...ADDED,
      name: "Only a guess",
      description: "1111 is a guess, but never the secret",
      value: change({ repeats: false, "free-guesses": true }),
    },
  ]);

const askZero: RuleStep = (session, change, { symbols, colors }) =>
  !symbols.includes("0") || colors
    ? "skip"
    : chooseOrGoBack(session, "May a code begin with 0?", [
      { name: "Yes", description: "0123 is a code", value: change({}) },
      {
        name: "No",
        description: "As in many apps",
        value: change({ "no-leading-zero": true }),
      },
    ]);

const askLength: RuleStep = (session, change) =>
  askOrGoBack(
    session,
    "Length of a code",
    (text) => change({ length: FLAGS.length.parse(text, "The length") }),
  );

const askScoring: RuleStep = (session, change) =>
  chooseOrGoBack(
    session,
    "How are guesses scored?",
    keysOf(SCORINGS).map((scoring) => {
      const { title, description, since } = SCORINGS[scoring];
      return {
        ...since > 1 && ADDED,
        name: title,
        description,
        value: change({ scoring }),
      };
    }),
  );

const askRounds: RuleStep = (session, change) =>
  askOrGoBack(
    session,
    "Number of rounds",
    (text) => change({ rounds: FLAGS.rounds.parse(text, "The number") }),
  );

/** Custom rules for piped input, whose scripts answer just these. */
export const SCRIPTED_STEPS: readonly RuleStep[] = [
  askSymbols,
  askRepeats,
  askLength,
  askScoring,
  askRounds,
];

/** Custom rules for a person. */
export const CUSTOM_STEPS: readonly RuleStep[] = [
  askSymbols,
  askRepeats,
  askZero,
  askLength,
  askScoring,
  askRounds,
];

/** The rules of a game that is played elsewhere. */
export const APP_STEPS: readonly RuleStep[] = [
  askKind,
  ...CUSTOM_STEPS.slice(1),
];

/** Asks step by step; undefined if the player backs all the way out. */
export async function askRuleSteps(
  steps: readonly RuleStep[],
  session: Session,
): Promise<Rules | undefined> {
  const flagsOfRules = new WeakMap<Rules, Given>();
  const make = (flags: Given): Rules => {
    const { rules } = optionsFrom({ rules: "bulls", ...flags });
    flagsOfRules.set(rules, flags);
    return rules;
  };
  const trail = [make(START)];
  for (
    let isGoingBack = false;
    trail.length > 0 && trail.length <= steps.length;
  ) {
    const rules = trail[trail.length - 1];
    const answer = await steps[trail.length - 1](
      session,
      (flags) => make({ ...flagsOfRules.get(rules), ...flags }),
      rules,
    );
    if (answer !== "skip") isGoingBack = !answer;
    if (isGoingBack) trail.pop();
    else trail.push(typeof answer === "object" ? answer : rules);
  }
  return trail.at(-1);
}
