import { type LevelName, LEVELS } from "../ai/levels.ts";
import { formatCode } from "../rules/code.ts";
import type { Code } from "../rules/code_set.ts";
import type { Rules } from "../rules/rules.ts";
import type { Choice } from "../terminal/prompts.ts";
import type { Screen } from "../terminal/screen.ts";

/** The most entries that fit on a page with a banner and Back. */
export const MOST_LISTED = 16;

const LEVEL_DESCRIPTIONS = {
  easy: "Guesses at random",
  medium: "Guesses at random, but never the same code twice",
  hard: "Guesses only codes that fit every reply so far",
  expert: "Looks ahead, and plays the classic games perfectly",
} as const satisfies Partial<Record<LevelName, string>>;

/** Shows a menu that ends in Back, which gives undefined. */
export function chooseOrGoBack<T>(
  screen: Screen,
  message: string,
  choices: readonly Choice<T>[],
): Promise<T | undefined> {
  const back = { name: "Back", description: "One step back", value: undefined };
  return screen.choose<T | undefined>(message, [...choices, back]);
}

/** Asks until `parse` takes the answer. An empty line gives undefined. */
export function askOrGoBack<T = string>(
  screen: Screen,
  message: string,
  parse = (text: string): T => text as T,
): Promise<T | undefined> {
  return screen.askFor(
    `${message} (Enter to go back)`,
    (text) => /^(\/back|\/quit)?$/i.test(text) ? undefined : parse(text),
  );
}

/** Asks which level the computer plays at. */
export function askLevel(
  screen: Screen,
  usual: LevelName,
): Promise<LevelName | undefined> {
  const choices = Object.entries(LEVEL_DESCRIPTIONS).map((
    [level, description],
  ) => ({
    name: LEVELS[level as LevelName].title,
    description,
    value: level as LevelName,
    preferred: level === usual,
  }));
  return chooseOrGoBack(screen, "How well should the computer play?", choices);
}

/** The question that asks for the reply to a guess. */
export function replyPrompt(rules: Rules, guess: Code): string {
  const form = rules.spec.scoring === "order"
    ? "< = >, any order"
    : "bulls, then cows";
  return `Your reply to ${formatCode(rules, guess)} (${form})`;
}
