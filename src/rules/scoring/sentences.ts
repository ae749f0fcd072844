// Splits a reply that is a sentence into clauses, each a count and then what is
// said of so many symbols. A word that is not known here is never skipped,
// because it may be one such as "least" that changes the meaning.
import { InputError } from "../../support/errors.ts";
import {
  countInWords,
  folded,
  numberWord,
  quoted,
} from "../../support/words.ts";
import type { Phrase, PhraseKind } from "./phrases.ts";
import { countIn, NUMBER, phrasesOf } from "./phrases.ts";

/** What a clause can say of its symbols. Those that are "unplaced" may or may not be in the code. */
type Quality =
  | "right"
  | "wrong"
  | "placed"
  | "misplaced"
  | "unplaced"
  | "low"
  | "high";

/** So many symbols, and what is said of them. */
export interface Clause {
  /** "The rest" are all that the other clauses leave. */
  readonly count: number | "rest";
  readonly says: Set<Quality>;
  /** How many clauses come before it. */
  readonly index: number;
  /** Whether it is an entry in a list of counts, as programs and Mastermind players write them. */
  readonly isListed: boolean;
  /** The words that say it. */
  words: string;
  /** Whether it counts the same symbols as another clause, as "one of them" does, or others, as "another" does. */
  relation?: "same" | "others";
}

/** The refusal of a sentence whose every word is known, but which no one reply meets. */
export class OpenSentence extends InputError {}

const OPPOSITES: Partial<Record<Quality, Quality>> = {
  right: "wrong",
  placed: "unplaced",
};

/** "Digit 2 is right" speaks of the 2, and not of two digits. */
const NAMES_A_SYMBOL = new RegExp(
  `(?:^|\\b(?:the|and|but|only) |[,;:] ?)(?:digit|number|letter|peg|colou?r) ${NUMBER}\\b|\\b(?:the \\d|[02-9] is)\\b`,
);

/** "Bulls: 1, cows: 2" has each count after its words. */
const TALLY = /^(?:[^\d:=?]+[:=?] ?\d\b)+\W*$/;

const PUNCTUATION = /[\s,;:.!()"“”&|–—✅✔🙂😀🎉]+|(?<!\d ?)-(?! ?\d)/gu;

/** Whether a text has any word that a sentence about a reply could have. */
export function isSentence(text: string): boolean {
  return /\b(right|correct|wrong|incorrect|(mis|dis)?place|position|spot|too|bull|cow|black|white|match|exact|present|absent|appear|belong|(in|part of) (the|my) (code|secret|answer|number|pass|comb)|in common|slot)/
    .test(folded(text));
}

/** The refusal of a sentence, for some reason. */
export function unclear(text: string, reason: string): InputError {
  return new InputError(`${quoted(text)} is not a reply: ${reason}.`);
}

/**
 * Splits a sentence about a code of some length into its clauses.
 * @throws {InputError} naming the first word that is not understood.
 */
export function clausesOf(text: string, length: number): Clause[] {
  const written = folded(text).replaceAll("(s)", "").replace(/\s+/g, " ");
  const isListed = TALLY.test(written) ||
    /(right|correct) colou?r/.test(written);
  if (NAMES_A_SYMBOL.test(written)) {
    throw unclear(text, "it says which one is right, and a reply only counts");
  }
  const phrases = [...phrasesOf(plainWords(written))].filter(({ kind }) =>
    kind !== "filler"
  );
  const clauses: Clause[] = [];
  for (const [i, phrase] of phrases.entries()) {
    const before = phrases[i - 1]?.kind;
    // In "the other three are all misplaced", the "all" is no new count.
    if (/^(all|both)$/.test(phrase.words) && clauses.at(-1)?.says.size === 0) {
      continue;
    }
    const begun = clauseBegunBy(phrase, before, clauses[0], length);
    if (begun) {
      const index = clauses.length;
      clauses.push({ ...begun, index, isListed, says: new Set(), words: "" });
    } else if (!extend(clauses, phrase, before, length)) {
      const part = `${quoted(phrase.words)}`;
      throw unclear(text, `I don't understand ${part}`);
    }
    const isBareNot = phrase.kind === "not" &&
      !isQuality(phrases[i + 1]?.kind);
    if (isBareNot && !denyPrevious(clauses)) {
      throw unclear(text, 'it is not clear what the "not" denies');
    }
  }
  if (clauses.some(({ says }) => says.size === 0)) {
    throw unclear(text, "it has a number, but doesn't say what that counts");
  }
  return clauses;
}

/** A sentence with no punctuation or short forms, and each count before its words. */
function plainWords(written: string): string {
  const inOrder = TALLY.test(written)
    ? written.replace(/([^\d:=?]+)[:=?] ?(\d)/g, " $2 $1 ")
    : written;
  return inOrder
    .replace(/n['’]t\b/g, " not")
    .replace(/['’](s|re|ve)\b/g, " is")
    .replace(/\bnot (a single|one|any|a(?= (bull|cow)))\b/g, "no")
    .replace(new RegExp(`^of the (${NUMBER})(?= right| correct)`), "$1")
    .replace(/\bnothing else\W*$/, "nothing else is right")
    .replace(PUNCTUATION, " ").replace(/ +/g, " ").trim();
}

function clauseBegunBy(
  { kind, words }: Phrase,
  before: PhraseKind | undefined,
  first: Clause | undefined,
  length: number,
): Pick<Clause, "count" | "relation"> | undefined {
  switch (kind) {
    case "number":
      // In "two are right but one is misplaced", the one is among the two.
      return {
        count: countIn(words),
        relation: before === "but" && first?.says.size === 1 &&
            first.count !== 0 && first.says.has("right")
          ? "same"
          : undefined,
      };
    case "ofAll":
      return { count: countIn(words), relation: "same" };
    case "all":
      return {
        count: first?.says.has("right") ? first.count : length,
        relation: "same",
      };
    case "more":
    case "noOther":
      return { count: countIn(words), relation: "others" };
    case "rest":
      return { count: "rest", relation: "others" };
  }
}

/** Adds a phrase to the last clause, and tells whether it has a place there. */
function extend(
  clauses: readonly Clause[],
  { kind, words }: Phrase,
  before: PhraseKind | undefined,
  length: number,
): boolean {
  const clause = clauses.at(-1);
  if (!kind || !clause) return false;
  clause.words += ` ${words}`;
  if (kind === "outOf" && countIn(words) === length) return true;
  if (kind === "outOf" && countIn(words) !== clauses[0].count) return false;
  // "Two of them" may also be two of the guess, which only a later clause rules out.
  const isAmong = (kind === "ofThem" || kind === "outOf") && clauses.length > 1;
  if (isAmong || kind === "total") clause.relation ??= "same";
  if (!isQuality(kind)) return true;
  const said = before === "not" ? OPPOSITES[kind] : kind;
  if (said) clause.says.add(said);
  return !!said;
}

/** In "one is in place and one is not", the last clause takes its words from the one before. */
function denyPrevious(clauses: readonly Clause[]): boolean {
  const [previous, last] = clauses.slice(-2);
  if (!last || last.says.size > 0) return false;
  const denied = OPPOSITES[qualitiesOf(previous)[0]];
  if (denied) last.says.add(denied);
  return !!denied;
}

function isQuality(kind?: PhraseKind): kind is PhraseKind & Quality {
  return /^(right|wrong|placed|misplaced|low|high)$/.test(kind ?? "");
}

/** What a clause says, without a "right" that goes without saying. */
function qualitiesOf({ says }: Clause): Quality[] {
  const others = [...says].filter((said) => said !== "right");
  if (!says.has("right")) return others;
  const isOfPlaces = others.some((said) => said.endsWith("placed"));
  if (!isOfPlaces) return ["right", ...others];
  const read = others.map((said) => said === "unplaced" ? "misplaced" : said);
  return [...new Set(read)];
}

/**
 * Sorts clauses by which one of some qualities they say. "One and another" of the same quality are two.
 * @throws {InputError} if any clause says something else, or two count the same.
 */
export function clausesBy<Wanted extends Quality>(
  text: string,
  clauses: readonly Clause[],
  wanted: readonly Wanted[],
): Partial<Record<Wanted, Clause>> {
  const sorted: Partial<Record<Quality, Clause>> = {};
  for (const clause of clauses) {
    const [quality, another] = qualitiesOf(clause);
    if (another) {
      const why = `it calls the same symbols ${quality} and ${another}`;
      throw unclear(text, why);
    }
    if (!wanted.some((one) => one === quality)) {
      const why = `under these rules no reply counts what is ${quality}`;
      throw unclear(text, why);
    }
    const earlier = sorted[quality];
    const count = Number(earlier?.count) + Number(clause.count);
    if (earlier && (clause.relation !== "others" || isNaN(count))) {
      throw unclear(text, `it counts twice what is ${quality}`);
    }
    sorted[quality] = earlier ? { ...earlier, count } : clause;
  }
  return sorted;
}

/** The start of a clause: "two digits are", or with no noun "two are". */
export function soMany(count: number, noun?: string): string {
  const many = noun ? countInWords(count, noun) : numberWord(count);
  const subject = count > 0 ? many : noun ? `no ${noun}` : "none";
  return `${subject} ${count > 1 ? "are" : "is"}`;
}
