import { symbolNoun, symbolRanges } from "./describe.ts";
import { InputError } from "./errors.ts";
import type { Code, Rules } from "./rules.ts";
import { counted, quoted } from "./words.ts";

const SPACING = /[\s,]/;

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
  if (code === undefined) throw new InputError(whyInvalid(rules, text));
  return code;
}

/** Like `parseCode`, but quick to say no: a list may hold millions of lines. */
export function readCode(rules: Rules, text: string): Code | undefined {
  const symbols: number[] = [];
  for (let i = 0; i < text.length; i++) {
    const symbol = rules.indexOf(text[i]);
    if (symbol < 0 && SPACING.test(text[i])) continue;
    if (symbol < 0 || symbols.length === rules.length) return undefined;
    if (!rules.repeats && symbols.includes(symbol)) return undefined;
    symbols.push(symbol);
  }
  return symbols.length === rules.length ? rules.pack(symbols) : undefined;
}

/** The rule that is broken by a text that is no code. */
export function whyInvalid(rules: Rules, text: string): string {
  let count = 0;
  for (const character of text) {
    if (rules.indexOf(character) >= 0) count++;
    else if (!SPACING.test(character)) {
      return `${quoted(text)} has ${quoted(character)}, ` +
        `which is not one of ${symbolRanges(rules)}.`;
    }
  }
  const noun = symbolNoun(rules);
  return count === rules.length
    ? `${quoted(text)} repeats ${/([^\s,]).*\1/is.exec(text)![1]}; ` +
      `the ${noun}s must all be different.`
    : `${quoted(text)} has ${
      counted(count, noun)
    }; a code has ${rules.length}.`;
}
