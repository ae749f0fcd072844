// Tells apart the kinds of words that stand around guesses.
import { readSymbols } from "../rules/code.ts";
import { NO_SYMBOL } from "../rules/code_set.ts";
import { isReply, parseReply } from "../rules/reply.ts";
import type { Rules } from "../rules/rules.ts";
import { NUMBER } from "../rules/scoring/phrases.ts";
import { isSentence, OpenSentence } from "../rules/scoring/sentences.ts";
import { refusalOf } from "../support/errors.ts";
import { range } from "../support/lists.ts";
import { folded } from "../support/words.ts";

const COUNT = new RegExp(`\\b(?:${NUMBER}|all|both|another|rest|others?)\\b`);

/** "A 3-digit code" counts nothing in a reply. */
const CODE_SIZE = new RegExp(
  `\\b${NUMBER}[ -](?:digit|letter|peg) (?=code|key|number|lock|pass|comb|secret)`,
  "g",
);

/** Numbers that would pass for codes or counts: a date, a time, a puzzle's number, the secret, the range of the digits, or how many turns or codes there are. */
const OTHER_NUMBERS = new RegExp(
  [
    /\b(?:\d{4}([-./])\d\d?\1\d\d?|\d\d?([-./])\d\d?\2\d{2,4})(?:,? \d\d?:\d\d(?::\d\d)?)?\b/,
    /\b(?:\d\d?\w{0,2} )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?(?: \d\d?\w{0,2})?,? (?:[\d:]{5,8} \w* ?)?(?:19|20)\d\d\b/,
    /\b\d+(?:[.,]\d+)? (?:sec|min|ms\b)/,
    /(?<=(?:cows|mastermind|puzzle|game|riddle|daily) )#\d+/,
    /\bthe (?:(?:correct|right|secret) )?(?:answer|secret|code|solution) (?:is|was):? \d{3,}/,
    /\b\d\d?:\d\d(?::\d\d)?\s*[ap]m\b/,
    /(?<!\d\W{0,3})\b[01] ?(?:-|to|and) ?9\b(?!\W{0,3}\d)/,
    /\b\d+ (?:guess|tries|try|attempt|turn|move|round)/,
    /\b\d+ (?:possib|candidates|remain|left|options|choices|points|codes|combinations|permutations)/,
    /(?:\(from|possibilities|candidates|remaining|left):? \d+\b/,
  ].map(({ source }) => source).join("|"),
  "gi",
);

const LABEL_PIECES =
  /\b(?:(?:you|i|computer) guessed|(?:my|your|next|the) guess(?: is| was)?|clue|guess|round|move|turn|try|attempt|hint|code|row|step|first|second|third|fourth|fifth|sixth|last|(?:of )?\d\d?(?:st|nd|rd|th)?|[a-z](?=[.):]))\b|[^\p{L}\d]/gu;

const WIN =
  /(?:^|[,:!*-] ?)(?:congrat|well done|(?:you|i)(?: have|'ve)? (?:win|won|got it|did it|(?:found|cracked|solved|broke|guessed) (?:it|the|my|right|correctly)))|^(?:that(?:'s| is) |is )?(?:correct|right|bingo|winner)\W*$/;

/** All the words that news of a win may have. With any other, such as "if", it may only be a rule of the game. */
const WORDS_OF_A_WIN = new RegExp(
  `\\b(?:${
    [
      "congrat\\w+|well done|bingo|winner|yes|yay|wow|hooray|great|nice",
      "you|i|have|ve|that|s|is|was|it|the|my|secret|code|number|game",
      "win|won|got|did|found|cracked|solved|broke|guessed",
      "(?:right|correct|correctly)(?! (?:code|number))",
      "in|on|with|after|just|only|\\d+",
      "tr(?:y|ies)|guess(?:es)?|(?:attempt|turn|move|round|step|second)s?",
    ].join("|")
  })\\b|[^\\p{L}\\d]`,
  "gu",
);

/** An example has a guess and a reply, but for another secret. */
const EXAMPLE =
  /\b(?:example|for instance|e\.g\b|(?:if|suppose) (?:the|my) (?:secret|code|number|answer))/;

/** What a riddle or a program says besides its replies. */
const REMARKS = [
  WIN,
  /^\p{L}.*\?[*_]*$/u,
  /\b(?:find|enter|crack|solve|open|guess|work out|figure out|determine) (?:out )?(?:it|the|a|my)\b/,
  /\b(?:guess|guesses|attempts?|tr(?:y|ies)|turns?|moves?|lives|chances?) (?:left|remaining)|\bremaining (?:guess|attempt|tries|turn)|\b(?:\d+|one) more (?:guess|attempt|tr|turn|chance)/,

  /^(?:sorry|nope|wrong|incorrect|not quite)\b(?!.*(?:\d|place|position|spot))/,
  /^(?:\p{L}+:)?[\s_?]+$|^([-=*~])\1{2,}$/u,
];

/** A text with spaces in place of the numbers that are plainly no codes. */
export function withoutOtherNumbers(text: string): string {
  return text.replace(OTHER_NUMBERS, ({ length }) => " ".repeat(length));
}

/** Whether some words have a number of things in them. */
export function hasCount(text: string): boolean {
  return COUNT.test(withoutOtherNumbers(folded(text)).replace(CODE_SIZE, ""));
}

/** Whether some words are meant as a reply, though it may be a faulty one. */
export function resemblesReply(rules: Rules, text: string): boolean {
  return (isSentence(text) && hasCount(text)) || isReply(rules, text);
}

/** Whether every word is known to be about a reply, even if they leave it open. */
export function isAboutReply(rules: Rules, text: string): boolean {
  const refusal = refusalOf(() => parseReply(rules, text));
  return !refusal || refusal instanceof OpenSentence;
}

/** Whether some words only name or number a move, as "2nd clue:" does. */
export function isLabel(text: string): boolean {
  const numbers = text.match(/(?<!of |\/|\d)\d+/g) ?? [];
  return numbers.length <= 1 && !folded(text).replace(LABEL_PIECES, "");
}

/** Whether some words say that the secret has been found. */
export function isWin(text: string): boolean {
  const words = folded(text);
  const hasCounts = /\b\d\W+\d\b/.test(withoutOtherNumbers(words));
  return WIN.test(words) && !hasCounts && !words.replace(WORDS_OF_A_WIN, "");
}

/** Whether a sentence shows how the game works. */
export function isExample(text: string): boolean {
  return EXAMPLE.test(folded(text));
}

/** Whether a sentence speaks of the secret, by any of its names. */
export function namesSecret(text: string): boolean {
  return /\b(?:secret|code|number|answer|target|against)\b/i.test(text);
}

/** Whether a sentence is a question, a call to solve, or news of how the game stands. */
export function isRemark(text: string): boolean {
  return REMARKS.some((remark) => remark.test(folded(text)));
}

const GAP = /[\s,;:|?!()[\]"'*]+/;

/** Nobody writes such counts except as a reply. */
export const MARKED_COUNTS = /(?<![a-z])\d ?[abhs] ?\d ?[bcw]\b/;

/** Three digits, which may have a space or a slip of the finger between them. */
const STARTS_LIKE_CODE = /^\d(?:[ \p{L}]?\d){2}/u;

const LONGEST_REPLY_WORDS = 8;

/** Whether words that can't be read as a move may still have been meant as one. */
export function mayHideMove(rules: Rules, line: string): boolean {
  const text = withoutOtherNumbers(folded(line));
  const [digits, letters] = digitsAndLetters(text);
  if (digits > Math.max(2, letters) || STARTS_LIKE_CODE.test(text)) return true;
  if (MARKED_COUNTS.test(text) || mayHaveBareCounts(rules, text)) return true;
  const hasGuess = digits >= Math.max(3, rules.length - 1);
  if (hasGuess && resemblesReply(rules, text)) return true;
  const words = text.split(GAP).filter(Boolean);
  const end = endOfCode(rules, words);
  return end !== undefined && endsInReply(rules, words.slice(end));
}

/** Whether a few words have the digits for a guess, and two more that stand alone. */
export function mayHaveBareCounts({ length }: Rules, text: string): boolean {
  const [digits, letters] = digitsAndLetters(text);
  return digits >= length + 2 && letters <= 4 * digits &&
    /\D\d\D+\d(?!\d)/.test(text);
}

function digitsAndLetters(text: string): number[] {
  return [/\d/g, /\p{L}/gu].map((kind) => text.match(kind)?.length ?? 0);
}

/** The index after the first words that make a code, give or take one mistyped symbol. */
function endOfCode(rules: Rules, words: readonly string[]): number | undefined {
  const enough = Math.max(1, rules.length - 1);
  let inARow = 0;
  for (const [index, word] of words.entries()) {
    const size = sizeOf(rules, word);
    if (size === 1) inARow++;
    // Among colours, a word that is no colour may be a mistyped one.
    else if (!rules.colors) inARow = 0;
    if (inARow >= enough || (size >= enough && size <= rules.length + 1)) {
      return index + 1;
    }
  }
}

/** How many symbols a word has. One stray character is passed over, unless the word is as short as "and". */
function sizeOf(rules: Rules, word: string): number {
  const symbols = readSymbols(rules, word);
  if (typeof symbols !== "string") return symbols.length;
  const known = [...word].filter((character) =>
    rules.indexOf(character) !== NO_SYMBOL
  );
  return known.length >= 3 && known.length === [...word].length - 1
    ? known.length
    : 0;
}

function endsInReply(rules: Rules, words: readonly string[]): boolean {
  return resemblesReply(rules, words.join(" ")) ||
    range(LONGEST_REPLY_WORDS).some((i) =>
      isReply(rules, words.slice(-1 - i).join(" "))
    );
}
