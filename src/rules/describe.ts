import { keysOf, withoutGaps } from "../support/lists.ts";
import { counted, listed } from "../support/words.ts";
import { RULE_SETS, ruleSetOf, USUAL_RULES } from "./rule_sets.ts";
import type { RulesSpec } from "./rules.ts";
import { SCORINGS } from "./scoring/scorings.ts";
import { parseSymbols, symbolNoun, symbolRanges } from "./symbols.ts";

/** What a code looks like: "4 different digits (0-9)". */
export function describeCodes(rules: RulesSpec): string {
  const { length, symbols, repeats } = rules;
  const repeating = repeats && length > 1 ? ["may repeat"] : [];
  const notes = [symbolRanges(symbols), ...repeating, ...extrasOf(rules)];
  const different = repeats || length === 1 ? "" : "different ";
  const noun = different + symbolNoun(symbols);
  return `${counted(length, noun)} (${notes.join(", ")})`;
}

/** The same for a sentence: "4 different digits from 0 to 9". */
export function codesInWords(rules: RulesSpec): string {
  const { length, symbols, repeats, noLeadingZero, freeGuesses } = rules;
  const noun = symbolNoun(symbols);
  const different = repeats || length === 1 ? "" : "different ";
  const ranges = symbolRanges(symbols).match(/.-.|./g)!.map((range) =>
    range.replace("-", " to ")
  );
  return withoutGaps([
    `${counted(length, different + noun)} from ${listed(ranges, "and")}`,
    repeats && length > 1 && `A ${noun} may repeat`,
    noLeadingZero && "It never begins with 0",
    freeGuesses && !repeats && `A guess may repeat a ${noun}`,
  ]).join(". ");
}

/** All of the rules in one line, which `readRulesLine` reads back. */
export function rulesLine(rules: RulesSpec): string {
  const { repliesIn } = SCORINGS[rules.scoring];
  const rounds = counted(rules.rounds, "round");
  return `Rules: ${describeCodes(rules)}, replies in ${repliesIn}, ${rounds}`;
}

/** The rules of a line that `rulesLine` wrote, or undefined for any other. */
export function readRulesLine(line: string): RulesSpec | undefined {
  const form =
    /^Rules: (\d) (different )?\w+ \(([^,)]+)([^)]*)\), replies in (.+), (\d+) rounds?$/;
  const [, length, different, symbols, notes, replies, rounds] =
    form.exec(line) ?? [];
  const scoring = keysOf(SCORINGS).find((name) =>
    SCORINGS[name].repliesIn === replies
  );
  return scoring && {
    length: Number(length),
    symbols: parseSymbols(symbols),
    repeats: !different,
    scoring,
    rounds: Number(rounds),
    noLeadingZero: notes.includes(NO_LEADING_ZERO),
    freeGuesses: notes.includes(FREE_GUESSES),
  };
}

/** A short name for the codes and their scoring, whatever the rounds. */
export function codesTitle(rules: RulesSpec): string {
  const name = ruleSetOf(rules);
  const basics = name ? [RULE_SETS[name].title] : [
    `${rules.length} of ${symbolRanges(rules.symbols)}`,
    ...rules.repeats ? ["repeats"] : [],
    ...rules.scoring === USUAL_RULES.scoring ? [] : [rules.scoring],
  ];
  return [...basics, ...extrasOf(rules)].join(", ");
}

/** A short name that tells any two rules apart. */
export function rulesTitle(rules: RulesSpec): string {
  const name = ruleSetOf(rules);
  if (name && rules.rounds === RULE_SETS[name].rounds) return codesTitle(rules);
  return `${codesTitle(rules)}, ${counted(rules.rounds, "round")}`;
}

const NO_LEADING_ZERO = "no leading zero";
const FREE_GUESSES = "free guesses";

function extrasOf({ noLeadingZero, freeGuesses }: RulesSpec): string[] {
  return [
    ...noLeadingZero ? [NO_LEADING_ZERO] : [],
    ...freeGuesses ? [FREE_GUESSES] : [],
  ];
}
