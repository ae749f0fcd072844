// The phrases that a sentence about a reply is made of.
import { keysOf } from "../../support/lists.ts";
import { NUMBER_WORDS } from "../../support/words.ts";

/** The words that riddles use for a place in the code, as a pattern. */
export const PLACE =
  "(?:place|position|spot|location|slot|space|hole|column|placement|order)s?";
const IN_THE = "(?:(?:in|at|on) )?(?:(?:the|a|an|its|their) )?";
const PUT = "(?:placed|positioned|located)";
const SYMBOL =
  "(?:digit|number|letter|peg|pin|piece|item|key|colou?r|symbol|value)s?";
const THE_CODE =
  "(?:the|my) (?:(?:secret|hidden|real) )?(?:code|secret|number|word|answer|solution|combination|combo|pass(?:word|code)|lock)(?: of the (?:safe|lock))?";
const ITS_PLACE_IS = `(?:the |its |their )?${PLACE} (?:is |are )`;

const COUNT_WORDS = [...NUMBER_WORDS, "zero", "none", "nothing", "neither"];
/** A count, in digits or in words. */
export const NUMBER = `(?:\\d+|${COUNT_WORDS.join("|")})`;

/** Each kind of phrase, and its spellings. The first that fits is taken, so the longer ones come first. */
const SPELLINGS = {
  placed: [
    `${IN_THE}(?:exact )?(?:right|correct|proper|own|exact|rightful) ${PLACE}`,
    `(?:right|correct) (?:in )?(?:both )?${SYMBOL} and ${PLACE}`,
    `in (?:(?:its|their|that|this|those|these) )?${PLACE}|${ITS_PLACE_IS}(?:right|correct)`,
    `(?:well|rightly|correctly|properly|perfectly) ${PUT}`,
    `${PUT} (?:well|right|correctly|properly|perfectly)`,
    "(?:right )?where (?:it|they) (?:belongs?|(?:should|needs? to) be|should go)",
    "(?:exactly|fully|completely|perfectly) (?:right|correct)|spot on",
    "(?:exact|perfect)(?: match(?:es)?| hits?)?|bulls?|blacks?|reds?|strikes?",
  ],
  misplaced: [
    `${IN_THE}(?:wrong|incorrect|different|another|other) ${PLACE}`,
    `out of ${PLACE}|${ITS_PLACE_IS}(?:wrong|incorrect)`,
    "in the wrong(?: ones?|$)|misplaced|displaced|partial(?: match(?:es)?)?",
    `(?:wrong|wrongly|incorrectly|badly) ${PUT}`,
    `${PUT} (?:wrong|wrongly|incorrectly)`,
    `(?:${PUT} |go(?:es)? |belongs? )?(?:elsewhere|somewhere else)`,
    `(?:needs? to|must) (?:move|be moved|(?:swap|change) ${PLACE})|swapped`,
    "cows?|whites?|balls?",
  ],
  right: [
    "right|correct|correctly|present|match(?:es|ing)?",
    `(?:belongs? to|part of|(?:(?:appear|occur|belong)s? |used |present )?in|in common with) ${THE_CODE}`,
    "appears?|occurs?|belongs?|used|in (?:there|it|common)|opens? the lock",
  ],
  wrong: ["wrong|incorrect|absent"],
  low: ["too low"],
  high: ["too high"],
  total: ["in (?:total|all)|total|altogether|overall"],
  ofThem: ["of (?:them|which|these|those)"],
  outOf: [`(?:out )?of (?:the |these |those |your )?${NUMBER}`],
  noOther: ["(?:no|none of the) others?|nothing else"],
  more: [
    `(?:the other|the remaining|another|a further) ${NUMBER}`,
    `${NUMBER} (?:more|others?|further)|another|a second`,
    `the (?:other|remaining)(?! ${SYMBOL}(?<=s))`,
  ],
  rest: ["(?:all )?the (?:rest|others?|remaining)|all others?|everything else"],
  ofAll: [`(?:all|but only|but just|of which|including) ${NUMBER}|both`],
  number: [`(?:no|neither) one|${NUMBER}|a (?:single|pair of)|an?`],
  all: ["all|everything|(?:every|each) one|every"],
  not: [`not(?! (?:${SYMBOL}|is|are|bad)\\b)`],
  but: ["but"],
  filler: [
    `(?:of (?:the |these |those |your |my )?)?${SYMBOL}|(?:(?:in|of|from|for) )?(?:this|that|your) guess`,
    "is|are|was|were|do|does|has|have|had|got|guessed|contains|sits?|stands?",
    "and|though|although|however|yet|while|plus|with|also|each|at all",
    `${THE_CODE} (?:contains|has|includes)|found|put|gets?|earns?`,
    "how many|only|just|exactly|completely|there|here|it|they|them|you(?! w[io]n)|that|which|these|those|the",
    "already|still|currently|now|this time|so far|unfortunately|sadly",
    "(?:good|nice) (?:try|guess)|ok|okay|so|hmm|oh|sorry|nope|nice|close|not bad|try again|you (?:win|won)|keep \\w+ing",
  ],
};

/** What a phrase does in a sentence. */
export type PhraseKind = keyof typeof SPELLINGS;

/** A few words that belong together. They have no kind if they are not understood. */
export interface Phrase {
  readonly kind?: PhraseKind;
  readonly words: string;
}

let patterns: [PhraseKind, RegExp][] | undefined;

/** Splits plain words into phrases, as far as the first that is not understood. */
export function* phrasesOf(words: string): Generator<Phrase, void> {
  patterns ??= keysOf(SPELLINGS).map((
    kind,
  ) => [kind, new RegExp(`(?:${SPELLINGS[kind].join("|")})(?: |$)`, "y")]);
  for (let at = 0; at < words.length;) {
    const [kind, pattern] = patterns.find(([, pattern]) => {
      pattern.lastIndex = at;
      return pattern.test(words);
    }) ?? [];
    if (!pattern) {
      return yield { words: words.slice(at).split(" ", 2).join(" ") };
    }
    const end = pattern.lastIndex;
    yield { kind, words: words.slice(at, end).trim() };
    at = end;
  }
}

/** The count that a phrase gives: "two more" gives 2, and "another" gives 1. */
export function countIn(words: string): number {
  const [word] = new RegExp(`\\b${NUMBER}\\b`).exec(words) ??
    [/both|pair/.test(words) ? "2" : "1"];
  return /^\d/.test(word)
    ? Number(word)
    : Math.max(0, NUMBER_WORDS.indexOf(word));
}
