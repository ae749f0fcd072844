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
import { cellsOf, type Row } from "./file_rows.ts";
import { headingIn } from "./score_sheet.ts";

/** Some clues, and a sentence for each change that was made to them. */
interface Adjusted {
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
  withKnownKey,
  withoutGuessingTheOrder,
];

/** The names of the two counts in a key. The first group has those that usually mean the right place. */
const NAME =
  /(\b(?:[Bb]ull|BULL|[Bb]lack|[Rr]ed|[Ss]trike|[Ff]ermi|[Pp]lus(?= \w+s\b)|[ASH](?= ?[=:]| means| counts))|(?<!\w ?)[+●](?= )|\(\+\))|\b(?:[Cc]ow|COW|[Ww]hite|[Bb]all|[Pp]ico|[CW](?= ?[=:]| means))|(?<!\w ?)○(?= )|\(-\)/g;
const MISPLACED =
  `(?:wrong|incorrect|different|other|(?:not|n't)[\\w ]{0,25}?) ${PLACE}|misplaced|(?:wrongly|badly) placed|elsewhere|somewhere else|(?:to|must) move`;
const IN_PLACE =
  `(?:right|correct|proper|same|exact|in|and) (?!order)${PLACE}|(?:well|correctly) placed|exactly right|\\b(?:perfect|exact)\\b`;
/** What a key says of a name. The first group has the words for the right place. */
const MEANING = RegExp(`${MISPLACED}|(${IN_PLACE})`, "gi");
/** The game's own name, and what is said of B, which has no usual meaning. */
const PASSED_OVER = /bulls (?:and|&) cows|\bB(?: ?[=:]| means| counts)[^,;]*/gi;
/** Words by which a line might say what a bare count counts. */
const NAMES_A_COUNT = RegExp(
  `\\b(?:${
    [
      "(?:bull|cow|peg|pin|black|white|strike|ball|hit)s?|miss(?:es)?|fermi|pico",
      `${PLACE}|\\w*placed|exact`,
      "backwards?|reversed?|swapped|(?:first|second) (?:number|count)",
    ].join("|")
  })\\b|[●○]`,
  "i",
);
/** Three words, which in any language may head a guess and its two counts. */
const THREE_NAMES = /^[\s|]*\p{L}+(?:[\s,;|]+\p{L}+){2}[\s|]*$/u;
/** Enough words, and no question, to say something about the replies. */
const SEVERAL_WORDS = /(?:\p{L}+\P{L}+){2}\p{L}[^?]*$|\p{Lo}{4}/u;
/** The names of the game, which say nothing of its replies. */
const GAME_NAME =
  /\bbulls? ?(?:and|&|n|'n') ?cows?|\bcows? ?(?:and|&) ?bulls?|\bpico,? fermi,? bagels?/gi;
/** The start of a key, whatever it goes on to say. Two names side by side are only a title. */
const KEY =
  /(?:\b(?<!(?:bull|cow|pico|fermi)s?\W{1,3}(?:and )?)(?:bull|cow|pico|fermi|black|white|plus)(?:s| pegs?)?|[●○]) ?(?:[=:-]|means?|says?|stands? for|is |are ) ?[a-z']+ [a-z]|(?<![\w)] )\b[AB] ?= ?[a-z]+ [a-z]|other way a?round|vice versa/i;
const TOTAL_OF_BOTH = /\bbulls included|\binclud\w+ (?:the )?bulls/i;

/** The clues of a text, as they would usually be written. */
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
    "Two sides guess in this text. I read your guesses, and ignored the computer's.";
  return { clues: own, notes: [note] };
}

/** Some programs print the whole board after each move: A, A B, A B C. */
function withoutRedrawing({ clues }: Found): Adjusted | undefined {
  const moves = clues.map(({ guess, reply }) => `${guess}:${reply}`);
  const [a, again, b, third] = moves;
  if (a !== again || a !== third || a === b) return undefined;
  return {
    clues: clues.filter((_, i) => moves.indexOf(moves[i]) === i),
    notes: ["The text repeats its board, so I read each guess only once."],
  };
}

/** A much-copied exercise says that cows are in place, and bulls are not. Any other unusual key is left to the user. */
function withUsualNames(found: Found): Adjusted | undefined {
  const unusual = found.prose.flatMap(({ text }) => namesIn(text))
    .flatMap(({ name, isUsual }) => isUsual ? [] : name);
  const hasTotal = found.prose.some(({ text }) => TOTAL_OF_BOTH.test(text));
  if (unusual.length === 0 && !hasTotal && !fitsSwapped(found)) return;
  const isSwap = [/bull/i, /cow/i].every((name) => name.test(`${unusual}`));
  const name = quoted(unusual[0] ?? "cow");
  const objection = `This text does not give ${name} its usual meaning.`;
  const note =
    "This text says that a cow is in the right place. So I read its cows as bulls, and its bulls as cows.";
  const adjusted = (clue: Clue): Clue =>
    isSwap && /bull|cow/i.test(clue.reply)
      ? { ...clue, reply: swapped(clue.reply) }
      : { ...clue, objection };
  return { clues: found.clues.map(adjusted), notes: isSwap ? [note] : [] };
}

/** Bare counts don't say which is which. Any prose that speaks of them might, so the user must be asked. */
function withoutGuessingTheOrder(
  { clues, prose, rules }: Found,
): Adjusted | undefined {
  if (rules.isTotalFirst || !rules.scoring.countsShared) return undefined;
  const labels = clues.map(({ number, label }) => ({ number, text: label }));
  const keyLine = [...prose, ...labels].find(({ number, text }) => {
    const words = text.replace(GAME_NAME, "");
    const mayBeHeading = number === clues[0].number - 1 && words === text &&
      THREE_NAMES.test(text) && !headingIn(rules, text);
    return mayBeHeading || NAMES_A_COUNT.test(words);
  });
  if (!keyLine) {
    // Prose in another language can't be checked, so the user is told what was assumed.
    const isAssumed = prose.some(({ text }) =>
      SEVERAL_WORDS.test(text.replace(GAME_NAME, ""))
    ) &&
      clues.some(({ reply }) =>
        BARE_COUNTS.test(reply)
      );
    const note =
      "I read the first number of each reply as the right places, and the second as the wrong places.";
    return { clues, notes: isAssumed ? [note] : [] };
  }
  const adjusted = (clue: Clue): Clue =>
    BARE_COUNTS.test(clue.reply) ? { ...clue, keyLine } : clue;
  return { clues: clues.map(adjusted), notes: [] };
}

/** Prose that speaks of places may be a key, and give the replies any meaning. It must be seen to follow custom. */
function withKnownKey({ clues, prose, rules }: Found): Adjusted | undefined {
  const key = prose.find(({ text }) =>
    (KEY.test(text) || text.match(MEANING)) &&
    !(cellsOf(text).length > 2 && headingIn(rules, text))
  );
  const isClear = !rules.scoring.countsShared ||
    clues.some(({ reply }) => reply.match(MEANING)) ||
    prose.some(({ text }) => namesIn(text).length > 0);
  if (!key || isClear) return undefined;

  const objection =
    `Line ${key.number} may explain the replies, but I don't understand it.`;
  const adjusted = (clue: Clue): Clue =>
    // Bare counts are left to the next convention.
    BARE_COUNTS.test(clue.reply) ? clue : { objection, ...clue };
  return { clues: clues.map(adjusted), notes: [] };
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

/** Pairs the names in a sentence with its meanings, in their order. */
function namesIn(sentence: string): { name: string; isUsual: boolean }[] {
  const text = sentence.replace(PASSED_OVER, "");
  const meanings = [...text.matchAll(MEANING)];
  const names = [...text.matchAll(NAME)];
  if (names.length !== meanings.length) {
    return /[;/]/.test(text) ? text.split(/[;/]/).flatMap(namesIn) : [];
  }
  return names.map(([name, isExact], i) => ({
    name,
    isUsual: !isExact === !meanings[i][1],
  }));
}
