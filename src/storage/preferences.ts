import * as v from "valibot";
import { parseColors } from "../rules/colors.ts";
import { USUAL_RULES } from "../rules/rule_sets.ts";
import { Rules, type RulesSpec } from "../rules/rules.ts";
import { DIFFICULTIES, type Difficulty } from "../solver/mod.ts";
import { unlessRefused } from "../support/errors.ts";
import { keysOf } from "../support/lists.ts";
import { DATA_FILES, type DataFolder } from "./data_folder.ts";
import { reasonOf, unlessItFails } from "./disk.ts";
import { STORED_RULES } from "./schemas.ts";

/** The name of the preferences in the data folder. */
const PREFERENCES_FILE = DATA_FILES.preferences.name;

/** What a player can turn on or off, and how each stands at first. */
export const SWITCHES = {
  colorBlind: false,
  motion: true,
  mouse: true,
  rowCheck: true,
  help: true,
  voices: true,
  explain: false,
};

/** The name of a preference that is either on or off. */
export type Switch = keyof typeof SWITCHES;

const VERSION = 2;

const REMEMBERED = v.object({
  version: v.picklist([1, VERSION]),
  switches: v.optional(v.record(v.string(), v.boolean())),
  /** By question, the name of the entry that was chosen last. */
  choices: v.record(v.string(), v.string()),
  rules: v.optional(STORED_RULES),
  colors: v.optional(v.string()),
  today: v.optional(
    v.object({
      rules: STORED_RULES,
      colors: v.optional(v.string()),
      difficulty: v.optional(v.picklist(keysOf(DIFFICULTIES))),
      consistent: v.optional(v.boolean()),
    }),
  ),
});

type Remembered = v.InferInput<typeof REMEMBERED>;

const NOTHING: Remembered = { version: VERSION, choices: {} };

/** How a player likes the games of the day. */
export interface TodaysChoice {
  readonly rules: Rules;
  readonly difficulty?: Difficulty;
  readonly consistent?: boolean;
}

/** The settings, and what the menu remembers between runs. A game goes on without them, so nothing here fails. */
export class Preferences {
  readonly #folder: DataFolder;
  readonly #warn: (message: string) => void;
  #remembered: Remembered;

  /** `warn` is told when a choice that the player has made on purpose can't be stored. */
  constructor(folder: DataFolder, warn: (message: string) => void = () => {}) {
    this.#warn = warn;
    this.#folder = folder;
    this.#remembered = this.#read() ?? NOTHING;
  }

  /** The rules that were last put together in the menu. */
  get rules(): Rules | undefined {
    return rulesIn(this.#remembered);
  }

  set rules(rules: Rules) {
    this.#change(() => storedRules(rules));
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

  /** Notes what has been changed on the screen Today. */
  noteToday({ rules, ...others }: Partial<TodaysChoice>): void {
    this.#change(({ today = storedRules(new Rules(USUAL_RULES)) }) => ({
      today: { ...today, ...rules && storedRules(rules), ...others },
    }));
  }

  /** How the player has set a switch, if they have. */
  switchAt(name: Switch): boolean | undefined {
    return this.#remembered.switches?.[name];
  }

  setSwitch(name: Switch, isOn: boolean): void {
    this.#change(({ switches }) => ({
      switches: { ...switches, [name]: isOn },
    }));
  }

  /** The name of the entry that was chosen last at a question. */
  choiceAt(question: string): string | undefined {
    return this.#remembered.choices[question];
  }

  /** Notes the entry that has been chosen at a question. */
  noteChoice(question: string, name: string): void {
    // Nobody asked for this to be remembered, so a failure is not worth a word.
    this.#tryToChange(({ choices }) => ({
      choices: { ...choices, [question]: name },
    }));
  }

  #change(changed: (old: Remembered) => Partial<Remembered>): void {
    const obstacle = this.#tryToChange(changed);
    if (!obstacle) return;
    this.#warn(
      `This choice can't be saved (${obstacle}), so it lasts only until you quit.`,
    );
  }

  /** Changes the file as it is now, since another terminal may have changed it too. Gives the reason if that fails. */
  #tryToChange(
    changed: (old: Remembered) => Partial<Remembered>,
  ): string | undefined {
    return this.#folder.exclusively(() => {
      const onDisk = this.#read();
      const old = !onDisk || onDisk === NOTHING ? this.#remembered : onDisk;
      this.#remembered = { ...old, ...changed(old), version: VERSION };
      if (!onDisk) {
        return `${PREFERENCES_FILE} in the data folder can't be read`;
      }
      try {
        const text = `${JSON.stringify(this.#remembered)}\n`;
        this.#folder.replace(PREFERENCES_FILE, text);
      } catch (error) {
        return reasonOf(error);
      }
    });
  }

  /** Undefined if the file can't be read, and so must be left as it is. */
  #read(): Remembered | undefined {
    const found = unlessItFails(() => {
      const text = [...this.#folder.lines(PREFERENCES_FILE)].join("\n");
      return text.trim() ? JSON.parse(text) : NOTHING;
    });
    return v.is(REMEMBERED, found) ? found : undefined;
  }
}

function storedRules(
  { spec, colors }: Rules,
): { rules: RulesSpec; colors?: string } {
  return { rules: spec, colors: colors?.join() };
}

function rulesIn(
  { rules, colors }: { rules?: RulesSpec; colors?: string },
): Rules | undefined {
  return rules &&
    unlessRefused(() =>
      new Rules(rules, colors ? parseColors(colors) : undefined)
    );
}
