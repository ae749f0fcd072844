import { symbolNoun, symbolRanges } from "./describe.ts";
import { InputError } from "./errors.ts";
import type { Code, Rules } from "./rules.ts";
import { counted, quoted } from "./words.ts";

/** Writes a code in the rules' own symbols. */
export function formatCode(rules: Rules, code: Code): string {
  return rules.unpack(code).map((symbol) => rules.symbols[symbol]).join("");
}

/**
 * Reads a code in any letter case, with or without spaces or commas.
 * @throws {InputError} with the rule that the text breaks.
 */
export function parseCode(rules: Rules, text: string): Code {
  const code = readCode(rules, text);
  if (typeof code === "number") return code;
  throw new InputError(code());
}

/**
 * Like `parseCode`, but hands back a refusal that is put into words only when
 * called, since a code list may hold millions of invalid lines.
 */
export function readCode(rules: Rules, text: string): Code | (() => string) {
  const alphabet = rules.symbols.toLowerCase();
  const symbols: number[] = [];
  let count = 0;
  for (const character of text) {
    const symbol = alphabet.indexOf(character.toLowerCase());
    if (symbol >= 0) {
      if (count++ < rules.length) symbols.push(symbol);
    } else if (!/[\s,]/.test(character)) {
      return () =>
        `${quoted(text)} has ${quoted(character)}, ` +
        `which is not one of ${symbolRanges(rules)}.`;
    }
  }
  if (count !== rules.length) {
    return () =>
      `${quoted(text)} has ${counted(count, symbolNoun(rules))}; ` +
      `a code has ${rules.length}.`;
  }
  const twice = symbols.find((symbol, i) => symbols.indexOf(symbol) < i);
  if (twice !== undefined && !rules.repeats) {
    return () =>
      `${quoted(text)} repeats ${rules.symbols[twice]}; ` +
      `the ${symbolNoun(rules)}s must all be different.`;
  }
  return rules.pack(symbols);
}
