// The short ways in which people and programs write bulls and cows.
import { InputError } from "../../support/errors.ts";
import { withoutGaps } from "../../support/lists.ts";
import { folded, quoted } from "../../support/words.ts";
import { readSentence } from "./bulls_sentences.ts";
import type { ScoredCodes } from "./scoring.ts";
import { isSentence, OpenSentence, unclear } from "./sentences.ts";

const BULL = "bulls?|blacks?|reds?|strikes?|hits?|스트라이크";
const COW = "c|w|cows?|whites?|balls?|blows?|볼";

/** B is a bull beside C or W, and a cow beside A, S (strike) or H (hit). */
const COUNTS = [
  /^(?<exact>\d) ?[ash] ?(?<near>\d) ?b$/,
  /^(?<near>\d) ?b ?(?<exact>\d) ?[ash]$/,
  /^[ash] ?(?<exact>\d) ?b ?(?<near>\d)$/,
  new RegExp(`^(?<exact>\\d) ?(b|r|${BULL}) ?(?<near>\\d) ?(${COW})$`),
  new RegExp(`^(?<near>\\d) ?(${COW}) ?(?<exact>\\d) ?(b|r|${BULL})$`),
  new RegExp(`^(?<exact>\\d) ?([ashr]|${BULL})$`),
  new RegExp(`^(?<near>\\d) ?(${COW})$`),
  new RegExp(`^(b|${BULL}) ?(?<exact>\\d) ?(${COW}) ?(?<near>\\d)$`),
  new RegExp(`^(${COW}) ?(?<near>\\d) ?(b|${BULL}) ?(?<exact>\\d)$`),
  new RegExp(`^(${BULL}) (${COW})[ ?]+(?<exact>\\d) (?<near>\\d)$`),
  new RegExp(`^(${COW}) (${BULL})[ ?]+(?<near>\\d) (?<exact>\\d)$`),
  /^(0 ?b?|none|nothing|out|bagels?|아웃|낫싱|0 bulls n?or cows)$/,
];

/** Two counts with nothing to say what they count, and perhaps a third, of what is wrong. */
const BARE = /^(\d)(?: ?(\d)| (\d) (\d))$/;

/** Plus for bulls and minus for cows. */
const SIGNED = /^(?=[+-])(?:\+(?<exact>\d))?[ ,]*(?:-(?<near>\d))?$/;

/** A plus for each bull and a minus for each cow. Without a plus, dashes may as well mean nothing. */
const PLUSES_AND_MINUSES = /^-*\+[+-]*$/;

const FILLER =
  /(?:\(s\)|[\s,、;:&|()[\]]|(?<=\w ?)[-/]|(?<=[a-z] ?)=|\.$|(?<=[a-z])!+$|and|pegs?)+/g;

/** Coloured squares, or the initials of their colours, as Wordle gives them. */
const FOR_EACH_PLACE = /^(?:[🟩🟨⬜⬛🟥]\ufe0f?)+$|^(?=.*[gy])[gyxb_.-]{3,8}$/u;

/**
 * Reads bulls and cows in any of their spellings.
 * @throws {InputError} if the text is no reply, or is unclear.
 */
export function readBullsAndCows(
  text: string,
  rules: ScoredCodes,
): [bulls: number, cows: number] {
  const words = folded(text).replace(FILLER, " ").trim()
    .replace(/\bno\b/g, "0");
  const match = SIGNED.exec(folded(text)) ??
    COUNTS.map((form) => form.exec(words)).find(Boolean);
  if (match) {
    const { exact = 0, near = 0 } = match.groups ?? {};
    return [Number(exact), Number(near)];
  }
  if (PLUSES_AND_MINUSES.test(folded(text))) {
    return readSigns(folded(text), rules);
  }
  const bare = withoutGaps(BARE.exec(words)?.slice(1) ?? []).map(Number);
  if (bare.length > 0) return readBare(text, bare, rules);
  const pegs = readPegs(text, words.replaceAll(" ", ""));
  if (pegs) return pegs;
  if (isSentence(text)) return readSentence(text, rules);
  const form = rules.isTotalFirst
    ? "all that are right, then those in place: 3 1"
    : "bulls, then cows: 1b2c or 1 2";
  const fault = `I don't understand ${quoted(text)} as a reply.`;
  throw new InputError(`${fault} Give ${form}.`);
}

function readBare(
  text: string,
  [first, second, wrong]: readonly number[],
  { length, isTotalFirst }: ScoredCodes,
): [number, number] {
  const right = isTotalFirst ? first : first + second;
  if (wrong !== undefined && right + wrong !== length) {
    throw unclear(text, `its three counts do not add up to ${length}`);
  }
  if (!isTotalFirst) return [first, second];
  if (second <= first) return [second, first - second];
  const why = "with --total-first, the second count is part of the first";
  throw unclear(text, why);
}

function readSigns(signs: string, { length }: ScoredCodes): [number, number] {
  const pluses = signs.replaceAll("-", "").length;
  if (signs.length < length || pluses === signs.length) {
    return [pluses, signs.length - pluses];
  }
  const doubt = "is ambiguous: a minus is a cow to some and a miss to others";
  throw new OpenSentence(`${quoted(signs)} ${doubt}.`);
}

/** Reads a reply that has a mark for each bull and each cow. */
function readPegs(text: string, pegs: string): [number, number] | undefined {
  const count = (marks: RegExp): number => pegs.match(marks)?.length ?? 0;
  if (/^(fermi|pico)+$/.test(pegs)) return [count(/fermi/g), count(/pico/g)];
  const [onlyB, many = pegs.length] = /^(?:(\d)b|b+)$/.exec(pegs) ?? [];
  if (onlyB) {
    const doubt = "is ambiguous: B is a bull to some and a cow to others";
    const advice = `Type ${many}b0c or 0b${many}c.`;
    throw new OpenSentence(`${quoted(text)} ${doubt}. ${advice}`);
  }
  if (FOR_EACH_PLACE.test(pegs)) {
    throw new OpenSentence(
      `${quoted(text)} has a mark for each place, as in Wordle. That is ` +
        "another game: here a reply only counts, and does not say which.",
    );
  }
  return /^[brk●wc○·]{1,8}$/.test(pegs)
    ? [count(/[brk●]/g), count(/[wc○]/g)]
    : undefined;
}
