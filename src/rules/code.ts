import { InputError } from "../support/errors.ts";
import { counted, folded, listed, quoted } from "../support/words.ts";
import { NO_SYMBOL } from "./code_set.ts";
import { colorsByInitial, readPegs } from "./colors.ts";
import type { Rules } from "./rules.ts";
import { nounOf, symbolRanges } from "./symbols.ts";

/**
 * A valid code: its symbols' indexes packed into 32 bits, the first position
 * highest, so that numeric order is dictionary order.
 */
export type Code = number;

/** Whether a code is meant as a secret or as a guess. */
export type Role = "secrets" | "guesses";

/** What may stand between two symbols. A dash before the first is a minus. */
const SPACING = /["'\])][\s,]*["'[(]|[\s,、]+|(?<=[^\s,])-(?=\S)/;
/** Brackets or quotes around a code, and the ="0567" of spreadsheets. */
const WRAPPING = /^(?:=?["']|[[({]["']?)|["']?["'\])}]$/g;
const HEX_PREFIX = /^(?:0x|#)(?=[0-9a-f])/;

/** Writes a code in the rules' own symbols. */
export function formatCode(rules: Rules, code: Code): string {
  return rules.unpack(code).map((symbol) => rules.symbols[symbol]).join("");
}

/** Writes a code, and after it the colours of its pegs if it has any. */
export function describeCode(rules: Rules, code: Code): string {
  return formatCode(rules, code) +
    (rules.colors ? ` = ${spellCode(rules, code)}` : "");
}

/** Writes a code with a word for each place: its colour, or else its symbol. */
export function spellCode(rules: Rules, code: Code): string {
  const names = rules.colors ?? rules.symbols;
  return rules.unpack(code).map((symbol) => names[symbol]).join(" ");
}

/**
 * Reads a code in any of its usual spellings.
 * @throws {InputError} with the rule that the text breaks.
 */
export function parseCode(
  rules: Rules,
  text: string,
  role: Role = "guesses",
): Code {
  const code = readCode(rules, text, role);
  if (code === undefined) throw whyInvalid(rules, text, role);
  return code;
}

/** Like `parseCode`, but without the cost of an error: a list may hold millions of invalid lines. */
export function readCode(
  rules: Rules,
  text: string,
  role: Role = "guesses",
): Code | undefined {
  const symbols = readSymbols(rules, text);
  return typeof symbols !== "string" && rules[role].has(symbols)
    ? rules.pack(symbols)
    : undefined;
}

/** Reads any number of symbols, or else gives the first piece that is none. */
export function readSymbols(rules: Rules, text: string): number[] | string {
  const plain = readPlain(rules, text);
  if (typeof plain !== "string") return plain;
  const symbols: number[] = [];
  const words = withPegsForNames(rules, unwrapped(rules, text)).split(SPACING);
  for (const word of words) {
    const read = readWord(rules, word);
    if (typeof read === "string") return read;
    for (const symbol of read) symbols.push(symbol);
  }
  return symbols;
}

/** The rule that is broken by a text that is no code. */
export function whyInvalid(
  rules: Rules,
  text: string,
  role: Role = "guesses",
): InputError {
  const refuse = (reason: string): InputError =>
    new InputError(`${quoted(text)} ${reason}.`);
  const symbols = readSymbols(rules, text);
  if (typeof symbols === "string") {
    return refuse(
      `has ${quoted(symbols)}, which ${whyNoSymbol(rules, symbols)}`,
    );
  }

  const noun = nounOf(rules);
  if (symbols.length !== rules.length) {
    return refuse(
      `has ${counted(symbols.length, noun)}; a code has ${rules.length}`,
    );
  }

  const twice = symbols.find((symbol, i) => symbols.indexOf(symbol) < i);
  const isRepeat = twice !== undefined && !rules[role].repeats;
  if (!isRepeat) return refuse("begins with 0, which these rules forbid");
  const rule = `the ${noun}s must all be different`;
  return refuse(`repeats ${rules.symbols[twice]}; ${rule}`);
}

/** Says why a piece of text is no symbol, as the end of a sentence. */
export function whyNoSymbol({ symbols, colors }: Rules, piece: string): string {
  const groups = [...piece].map((one) => colorsByInitial(colors ?? [], one));
  const meant = groups.find(({ length }) => length > 1);
  if (meant) return `could be ${listed(meant, "or")}`;
  return `is not one of ${symbolRanges(symbols)}` +
    (colors ? " or a colour of this set" : "");
}

function unwrapped(rules: Rules, text: string): string {
  const inner = folded(text).replace(WRAPPING, "");
  const isHex = rules.symbols.toLowerCase() === "0123456789abcdef";
  return isHex ? inner.replace(HEX_PREFIX, "") : inner;
}

/** A colour of two words would be split at its space, so it becomes its peg's symbol first. */
function withPegsForNames(
  { colors = [], symbols }: Rules,
  text: string,
): string {
  return colors.reduce(
    (rest, color, i) =>
      color.includes(" ") ? rest.replaceAll(color, symbols[i]) : rest,
    text,
  );
}

function readWord(rules: Rules, word: string): number[] | string {
  const { colors } = rules;
  if (!colors || !/\p{L}/u.test(word)) return readPlain(rules, word);
  // Digits may stand among initials, as when a row is typed both ways.
  const symbols: number[] = [];
  for (const [run] of word.matchAll(/\p{L}+|\P{L}+/gu)) {
    const read = readPegs(colors, run) ?? readPlain(rules, run);
    if (typeof read === "string") return /\p{L}/u.test(run) ? run : read;
    for (const symbol of read) symbols.push(symbol);
  }
  return symbols;
}

function readPlain(rules: Rules, text: string): number[] | string {
  const symbols: number[] = [];
  for (const character of text) {
    const symbol = rules.indexOf(character);
    if (symbol === NO_SYMBOL) return character;
    symbols.push(symbol);
  }
  return symbols;
}
