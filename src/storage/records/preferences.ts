import { parseColors } from "../../rules/colors.ts";
import { USUAL_RULES } from "../../rules/rule_sets.ts";
import { Rules, type RulesSpec } from "../../rules/rules.ts";
import { DIFFICULTIES, type Difficulty } from "../../solver/mod.ts";
import { unlessRefused } from "../../support/errors.ts";
import { keysOf } from "../../support/lists.ts";
import {
  among,
  fields,
  isBoolean,
  isText,
  optional,
  recordOf,
  type Shaped,
} from "../../support/shape.ts";
import { unlessItFails } from "../disk.ts";
import type { DataFolder } from "./data_folder.ts";
import { isRulesSpec } from "./schemas.ts";

/** The name of the preferences in the data folder. */
export const PREFERENCES_FILE = "preferences.json";

const isRemembered = fields({
  version: among([1]),
  /** By question, the name of the entry that was chosen last. */
  choices: recordOf(isText),
  rules: optional(isRulesSpec),
  colors: optional(isText),
  /** What was last chosen on the screen Today. */
  today: optional(
    fields({
      rules: isRulesSpec,
      colors: optional(isText),
      difficulty: optional(among(keysOf(DIFFICULTIES))),
      consistent: optional(isBoolean),
    }),
  ),
});

type Remembered = Shaped<typeof isRemembered>;

/** How a player likes the games of the day. */
export interface TodaysChoice {
  readonly rules: Rules;
  readonly difficulty?: Difficulty;
  readonly consistent?: boolean;
}

/** What the menu remembers between runs. Losing it does no harm, so nothing here fails. */
export class Preferences {
  readonly #folder: DataFolder;
  #remembered: Remembered = { version: 1, choices: {} };
  readonly #isNewer: boolean;

  constructor(folder: DataFolder) {
    this.#folder = folder;
    const found = unlessItFails(() =>
      JSON.parse([...folder.lines(PREFERENCES_FILE)].join("\n"))
    );
    this.#isNewer = found?.version > 1;
    if (isRemembered(found)) this.#remembered = found;
  }

  /** The rules that were last put together in the menu. */
  get rules(): Rules | undefined {
    return rulesIn(this.#remembered);
  }

  set rules(rules: Rules) {
    this.#save({ rules: rules.spec, colors: rules.colors?.join() });
  }

  /** What was last chosen on the screen Today. */
  get today(): TodaysChoice {
    const { today } = this.#remembered;
    return {
      rules: rulesIn(today ?? {}) ?? new Rules(USUAL_RULES),
      difficulty: today?.difficulty,
      consistent: today?.consistent,
    };
  }

  set today({ rules, difficulty, consistent }: TodaysChoice) {
    this.#save({
      today: {
        rules: rules.spec,
        colors: rules.colors?.join(),
        difficulty,
        consistent,
      },
    });
  }

  /** The name of the entry that was chosen last at a question. */
  choiceAt(question: string): string | undefined {
    return this.#remembered.choices[question];
  }

  /** Notes the entry that has been chosen at a question. */
  noteChoice(question: string, name: string): void {
    this.#save({ choices: { ...this.#remembered.choices, [question]: name } });
  }

  #save(change: Partial<Remembered>): void {
    this.#remembered = { ...this.#remembered, ...change };
    if (this.#isNewer) return;
    unlessItFails(() =>
      this.#folder.replace(
        PREFERENCES_FILE,
        `${JSON.stringify(this.#remembered)}\n`,
      )
    );
  }
}

function rulesIn(
  { rules, colors }: { rules?: RulesSpec; colors?: string },
): Rules | undefined {
  return rules &&
    unlessRefused(() =>
      new Rules(rules, colors ? parseColors(colors) : undefined)
    );
}
