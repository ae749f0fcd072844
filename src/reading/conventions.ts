// What a whole text shows about how its clues are meant.
import { parseCode } from "../rules/code.ts";
import { score } from "../rules/move.ts";
import { BARE_COUNTS } from "../rules/move_text.ts";
import { parseReply } from "../rules/reply.ts";
import type { Rules } from "../rules/rules.ts";
import { PLACE } from "../rules/scoring/phrases.ts";
import { unlessRefused } from "../support/errors.ts";
import { quoted } from "../support/words.ts";
import type { Clue } from "./clues.ts";
import type { Row } from "./file_rows.ts";

/** Some clues, and a sentence for each change that was made to them. */
export interface Adjusted {
  readonly clues: readonly Clue[];
  readonly notes: readonly string[];
}

/** All that was found in one text. */
interface Found {
  readonly clues: readonly Clue[];
  readonly prose: readonly Row[];
  readonly rules: Rules;
}

const CONVENTIONS = [
  ofOnePlayer,
  withoutRedrawing,
  withUsualNames,
  inOrder,
  withKnownKey,
];

/** The names of the two counts in a key. The first group has those that usually mean the right place. */
const NAME =
  /(\b(?:[Bb]ull|BULL|[Bb]lack|[Rr]ed|[Ss]trike|[Ff]ermi|[Pp]lus(?= \w+s\b)|[ASH](?= ?[=:]| means))|(?<!\w ?)[+●](?= ))|\b(?:[Cc]ow|COW|[Ww]hite|[Bb]all|[Pp]ico|[CW](?= ?[=:]| means))|(?<!\w ?)○(?= )/g;
const MISPLACED =
  `(?:wrong|incorrect|different|other|(?:not|n't)[\\w ]{0,25}?) ${PLACE}|misplaced|(?:wrongly|badly) placed|elsewhere|somewhere else|(?:to|must) move`;
const IN_PLACE =
  `(?:right|correct|same|exact|in|and) (?!order)${PLACE}|(?:well|correctly) placed|\\b(?:perfect|exact)\\b`;
/** What a key says of a name. The first group has the words for the right place. */
const MEANING = RegExp(`${MISPLACED}|(${IN_PLACE})`, "gi");
/** Words that put the count of right places after the other one. */
const PLACES_SECOND =
  /\b(?:second|2nd)\b(?:(?!not|n't|wrong).){0,60}\b(?:right|correct|in) (?:place|position|spot)|\b(?:cow|white)s?(?:,|\/|,? then) ?(?:bull|black)/i;
/** The start of a key, whatever it goes on to say. */
const KEY =
  /\b(?:bull|cow|black|white|pico|fermi|plus)(?:s| pegs?)? ?(?:=|means?|says?|stands? for) ?[a-z]+ [a-z]|other way a?round|vice versa/i;

export function asUsuallyWritten({ clues, prose, rules }: Found): Adjusted {
  const notes: string[] = [];
  for (const convention of CONVENTIONS) {
    const change = convention({ clues, prose, rules });
    clues = change?.clues ?? clues;
    notes.push(...change?.notes ?? []);
  }
  return { clues, notes };
}

/** In a duel each side has a secret of its own, so their moves must not be mixed. */
function ofOnePlayer({ clues }: Found): Adjusted | undefined {
  const isYours = ({ label }: Clue): boolean =>
    /\b(?:your?|player|human)\b/i.test(label);
  const own = clues.filter((clue) =>
    isYours(clue) || !/\b(?:computer|cpu|ai|bot|opponent)\b/i.test(clue.label)
  );
  const isDuel = own.length < clues.length &&
    own.some((clue) => clue.reply && isYours(clue));
  if (!isDuel) return undefined;
  const note =
    "Two sides guess in this text. Your moves were read, and the computer's were left out.";
  return { clues: own, notes: [note] };
}

/** Some programs print the whole board after each move: A, A B, A B C. */
function withoutRedrawing({ clues }: Found): Adjusted | undefined {
  const moves = clues.map(({ guess, reply }) => `${guess}:${reply}`);
  const [a, again, b, third] = moves;
  if (a !== again || a !== third || a === b) return undefined;
  return {
    clues: clues.filter((_, i) => moves.indexOf(moves[i]) === i),
    notes: ["The text repeats its board. Each move was read once."],
  };
}

/** A much-copied exercise says that cows are in place, and bulls are not. Any other unusual key is left to the user. */
function withUsualNames(found: Found): Adjusted | undefined {
  const unusual = found.prose.flatMap(({ text }) => unusualNamesIn(text));
  if (unusual.length === 0 && !fitsSwapped(found)) return;
  const isSwap = [/bull/i, /cow/i].every((name) => name.test(`${unusual}`));
  const name = quoted(unusual[0] ?? "cow");
  const objection = `This text does not give ${name} its usual meaning.`;
  const note =
    "This text says that a cow is in the right place. Its cows were read as bulls, and its bulls as cows.";
  const adjusted = (clue: Clue): Clue =>
    isSwap && /bull|cow/i.test(clue.reply)
      ? { ...clue, reply: swapped(clue.reply) }
      : { ...clue, objection };
  return { clues: found.clues.map(adjusted), notes: isSwap ? [note] : [] };
}

/** A key may say that the second of two bare counts is the one of right places. */
function inOrder({ clues, prose, rules }: Found): Adjusted | undefined {
  const isKey = ({ text }: Row): boolean => {
    const [first, second] = text.matchAll(MEANING);
    return PLACES_SECOND.test(text) ||
      (!!second?.[1] && !first[1] && !text.match(NAME));
  };
  if (rules.isTotalFirst || !prose.some(isKey)) return undefined;
  const objection = "This text counts the right places second.";
  const adjusted = (clue: Clue): Clue =>
    BARE_COUNTS.test(clue.reply) ? { ...clue, objection } : clue;
  return { clues: clues.map(adjusted), notes: [] };
}

/** A key in words that are not known may give the names any meaning. */
function withKnownKey({ clues, prose }: Found): Adjusted | undefined {
  const key = prose.find(({ text }) => KEY.test(text));
  if (!key || prose.some(({ text }) => text.match(MEANING))) return undefined;
  const objection = `The key in line ${key.number} is not understood.`;
  return { clues: clues.map((clue) => ({ ...clue, objection })), notes: [] };
}

/** With no key, a secret that the text gives away may still show that the names are swapped. */
function fitsSwapped({ clues, prose, rules }: Found): boolean {
  const earns = (secret: string, guess = "", reply: string): unknown =>
    unlessRefused(() =>
      score(rules, parseCode(rules, guess), parseCode(rules, secret)) ===
        parseReply(rules, reply)
    );
  return prose.flatMap(({ text }) => text.match(/\w+/g) ?? []).some((word) =>
    clues.every(({ guess, reply }) => earns(word, guess, swapped(reply))) &&
    !clues.every(({ guess, reply }) => earns(word, guess, reply))
  );
}

function swapped(text: string): string {
  return text.replace(/(bull)|cow/gi, (_, bull) => bull ? "cow" : "bull");
}

/** Pairs the names in a sentence with its meanings, in their order. B is passed over, since it has no usual meaning. */
function unusualNamesIn(sentence: string): string[] {
  const text = sentence.replace(/bulls (?:and|&) cows|\bB ?[=:][^,;]*/gi, "");
  const meanings = [...text.matchAll(MEANING)];
  const names = [...text.matchAll(NAME)];
  if (names.length !== meanings.length) {
    return /[;/]/.test(text) ? text.split(/[;/]/).flatMap(unusualNamesIn) : [];
  }
  return names.flatMap((name, i) =>
    !name[1] === !meanings[i][1] ? [] : name[0]
  );
}
