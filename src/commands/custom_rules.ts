import { Rules, type RulesSpec } from "../rules/rules.ts";
import type { Screen } from "../terminal/screen.ts";
import { parseWholeNumber } from "./options.ts";
import { askOrGoBack, chooseOrGoBack } from "./questions.ts";

type Change = (change: Partial<RulesSpec>) => Rules;
type Step = (screen: Screen, change: Change) => Promise<Rules | undefined>;

/** Any symbols make valid rules with this, so each answer is checked alone. */
const START: RulesSpec = {
  symbols: "01",
  repeats: true,
  length: 1,
  scoring: "bulls",
  rounds: 1,
};

const STEPS: readonly Step[] = [
  (screen, change) =>
    askOrGoBack(
      screen,
      "Symbols, such as 123456 or ABCDE",
      (text) => change({ symbols: text.replace(/[\s,]/g, "") }),
    ),
  (screen, change) =>
    chooseOrGoBack(screen, "May a code repeat a symbol?", [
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
    ]),
  (screen, change) =>
    askOrGoBack(
      screen,
      "Length of a code",
      (text) => change({ length: parseWholeNumber("The length", text) }),
    ),
  (screen, change) =>
    chooseOrGoBack(screen, "How are guesses scored?", [
      {
        name: "Bulls and cows",
        description: "Right place, wrong place",
        value: change({ scoring: "bulls" }),
      },
      {
        name: "Order",
        description: "Too low, right, too high: < = >",
        value: change({ scoring: "order" }),
      },
    ]),
  (screen, change) =>
    askOrGoBack(
      screen,
      "Number of rounds",
      (text) => change({ rounds: parseWholeNumber("The number", text) }),
    ),
];

/** Asks for rules field by field; undefined if the player backs all the way out. */
export async function askCustomRules(
  screen: Screen,
): Promise<Rules | undefined> {
  const trail = [new Rules(START)];
  while (trail.length > 0 && trail.length <= STEPS.length) {
    const rules = await STEPS[trail.length - 1](
      screen,
      (change) => new Rules({ ...trail.at(-1)!.toJSON(), ...change }),
    );
    if (rules) trail.push(rules);
    else trail.pop();
  }
  return trail.at(-1);
}
