import { RULE_SETS, ruleSetOf } from "./rule_sets.ts";
import type { RulesSpec } from "./rules.ts";
import { counted } from "./words.ts";

/** What a player would call one symbol: "digit", "letter" or "symbol". */
export function symbolNoun({ symbols }: RulesSpec): string {
  if (/^\d+$/.test(symbols)) return "digit";
  return /\d/.test(symbols) ? "symbol" : "letter";
}

/** The symbols with their runs shortened: "0-9a-f". */
export function symbolRanges({ symbols }: RulesSpec): string {
  const runs: string[] = [];
  for (let i = 0; i < symbols.length; i++) {
    const follows = symbols.charCodeAt(i) === symbols.charCodeAt(i - 1) + 1;
    runs.push((follows ? runs.pop() : "") + symbols[i]);
  }
  return runs.map((run) => run.length > 3 ? `${run[0]}-${run.at(-1)}` : run)
    .join("");
}

/** What a code looks like: "4 different digits (0-9)". */
export function describeCodes(rules: RulesSpec): string {
  const [noun, ranges] = [symbolNoun(rules), symbolRanges(rules)];
  if (rules.length === 1) return `1 ${noun} (${ranges})`;
  return rules.repeats
    ? `${rules.length} ${noun}s (${ranges}, may repeat)`
    : `${rules.length} different ${noun}s (${ranges})`;
}

/** A short name for the codes and their scoring, whatever the rounds. */
export function codesTitle(rules: RulesSpec): string {
  const name = ruleSetOf(rules);
  if (name) return RULE_SETS[name].title;
  const repeats = rules.repeats ? ", repeats" : "";
  const order = rules.scoring === "order" ? ", order" : "";
  return `${rules.length} of ${symbolRanges(rules)}${repeats}${order}`;
}

/** A short name that tells any two rules apart. */
export function rulesTitle(rules: RulesSpec): string {
  const name = ruleSetOf(rules);
  if (name && rules.rounds === RULE_SETS[name].rounds) return codesTitle(rules);
  return `${codesTitle(rules)}, ${counted(rules.rounds, "round")}`;
}
