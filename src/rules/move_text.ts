// The one place that decides which part of a line is a label, a code and a reply.
import { InputError, refusalOf, unlessRefused } from "../support/errors.ts";
import { quoted } from "../support/words.ts";
import { readCode, readSymbols, whyInvalid } from "./code.ts";
import { formatMove, type Move, moveAgainst } from "./move.ts";
import {
  formatReply,
  isReply,
  makeReply,
  parseReply,
  type Reply,
  whyImpossible,
} from "./reply.ts";
import type { Rules } from "./rules.ts";
import { isSentence } from "./scoring/sentences.ts";

/** One way to divide a line. */
export interface Parts {
  readonly label: string;
  readonly guess: string;
  readonly reply: string;
}

/** No move is longer than this, even with its colours and pegs spelt out. */
const LONGEST_MOVE = 200;

/** What a page uses for emphasis, quotation, a line break or a digit on a key. */
const MARKUP =
  /\*\*|`|<br ?\/?>|[“”\u200b]|\ufe0f|\u20e3|"(?=\p{L}+ )|(?<=\p{L}[.!]?)"$/gu;
/** Only the codes that set a colour. Other escapes would take the digit after them along. */
// deno-lint-ignore no-control-regex
const COLOR_CODE = /\x1b\[[\d;]*m/g;
/** An = may also be the first sign of a reply, so each gap is tried both ways. */
const GAPS = [/[\s,;|]+/g, /\s*(?:[-=]>|[=→|–—]|-(?![+-]+(?:\s|$)))\s*/g];
/** Two counts, with nothing to say what each counts. */
export const BARE_COUNTS = /^[\s([]*(\d)[\s,/-]*(\d)[\s.)\]]*$/;

const LABEL_END = "[\\s:.)|–—-]";
const LABEL_WORD = new RegExp(
  `^(?:(?:you|i|computer) guessed|clue|guess|round|move|turn|try|attempt|hint|code)(?:${LABEL_END}+|(?=#?\\d))`,
  "i",
);
const LABEL_NUMBER = new RegExp(`^#?\\d{1,2}${LABEL_END}+`);

/** "(1)", "A)", "1st", or a prompt. */
const LABEL_MARK =
  /^(?:\(\d\d?\)|[a-z](?:\)|\.(?= \d))|\d\d?(?:st|nd|rd|th)\b|[>»]+)[\s:.]*/i;

/**
 * Reads a move: perhaps a label, then a guess, a gap and its reply.
 * @throws {InputError} that names the part at fault.
 */
export function parseMove(rules: Rules, text: string): Move {
  const parts = partsOfMove(rules, text);
  if (!parts) throw whyNoMove(rules, text);
  return moveOf(rules, parts)!;
}

/** How a line divides, if it is a move and nothing more. */
export function partsOfMove(rules: Rules, text: string): Parts | undefined {
  return waysToDivide(rules, withoutMarkup(text)).find((parts) =>
    moveOf(rules, parts)
  );
}

/** A sentence that shows the plain form of a move. */
export function howToWriteMove(rules: Rules): string {
  const { secrets } = rules;
  const middle = secrets.at(secrets.count >> 1);
  const move = moveAgainst(rules, secrets.at(0), middle);
  return `Write GUESS:REPLY, as in '${formatMove(rules, move)}'.`;
}

/** A line without its markup, and without the longest label that it may have. */
export function withoutLabel(rules: Rules, text: string): string {
  const line = withoutMarkup(text);
  return line.slice(labelsOf(rules, line).at(-1)!.length);
}

/** What a reply would be if its first count took in all the right symbols, and its second those in place. */
export function asTotalThenPlaced(
  rules: Rules,
  [total, placed]: readonly number[],
): Reply | undefined {
  return total < placed || whyImpossible(rules, placed, total - placed)
    ? undefined
    : makeReply(rules, placed, total - placed);
}

/** A line as it would be typed, without the colours and marks of a page. */
export function withoutMarkup(text: string): string {
  return text.replace(COLOR_CODE, "").normalize("NFKC").replace(MARKUP, "")
    .trim();
}

function waysToDivide(rules: Rules, line: string): Parts[] {
  if (line.length > LONGEST_MOVE) return [];
  return labelsOf(rules, line).flatMap((label) =>
    waysToSplit(rules, line, label)
  );
}

/** Each start of a line that may be its label, from the shortest, which is usually none. */
function labelsOf({ length }: Rules, line: string): string[] {
  // Nobody writes the code 1234 as "1 234".
  const labels = /^\d \d{3}/.test(line) ? [] : [""];
  for (let label = ""; label.length < LONGEST_MOVE;) {
    const rest = line.slice(label.length);
    const [piece] = LABEL_WORD.exec(rest) ?? LABEL_NUMBER.exec(rest) ??
      (label ? null : LABEL_MARK.exec(rest)) ?? [];
    if (!piece || mayStartCode(piece, rest.slice(piece.length))) break;
    const isShortCode = length < 3 && !label && /^\d+\s+$/.test(piece) &&
      labels.length > 0;
    // In "12:01 34:01", the two numbers are a whole move of their own.
    const isShortMove = length < 3 && /^#?\d/.test(piece) &&
      /\d\W*$/.test(label);
    if (isShortCode || isShortMove) break;
    labels.push(label += piece);
  }
  return labels;
}

/** A number before a single symbol may be the first of a code, unless a dash sets just that one apart. */
function mayStartCode(piece: string, after: string): boolean {
  const isSetApart = /\s[–—-]\s/.test(piece) && !/^\w\s[–—-]\s/.test(after);
  return /^\d+[\s–—-]+$/.test(piece) && /^\w\b/.test(after) && !isSetApart;
}

function waysToSplit({ length }: Rules, line: string, label: string): Parts[] {
  const text = line.slice(label.length);
  const at = ({ index, 0: gap }: RegExpExecArray): Parts => ({
    label,
    guess: text.slice(0, index),
    reply: text.slice(index + gap.length),
  });
  // A guess is one word, or has a gap after each symbol: "123 1 2" must not give 1231.
  const isOneGuess = ({ guess }: Parts): boolean =>
    [1, length].includes(guess.split(/[\s,;]+/).length) ||
    /^[\p{L}\s,;]+$/u.test(guess);
  // In a row of single digits, nothing would show that the last is a third count.
  const runsOn = ({ guess, reply }: Parts): boolean =>
    /^\w(\W+\w)*$/.test(guess) && /^\d\W+\d\W+\d$/.test(reply) &&
    guess[1] === reply[1];
  const atGaps = GAPS.flatMap((gap) => [...text.matchAll(gap)]).map(at)
    .filter((parts) => isOneGuess(parts) && !runsOn(parts));
  return [...[...text.matchAll(/:/g)].map(at), ...atGaps];
}

function moveOf(rules: Rules, parts: Parts): Move | undefined {
  const guess = readCode(rules, parts.guess);
  return guess === undefined
    ? undefined
    : unlessRefused(() => ({ guess, reply: parseReply(rules, parts.reply) }));
}

/** What is wrong with a line that is no move. */
export function whyNoMove(rules: Rules, text: string): InputError {
  const line = withoutMarkup(text);
  const ways = waysToDivide(rules, line);
  const withGuess = ways.filter(({ guess }) =>
    readCode(rules, guess) !== undefined
  );
  // "1234 - one is right" also splits at its first space, which would blame the dash.
  const afterGuess =
    withGuess.find(({ reply }) => !/^[:=→|–—-]\S? /.test(reply)) ??
      withGuess[0];
  if (afterGuess) return whyNoReply(rules, afterGuess.reply);

  const likely = ways.filter(({ label }) => label === ways.at(-1)!.label);
  const beforeReply = likely.find(({ reply }) => isReply(rules, reply));
  if (beforeReply) return whyInvalid(rules, beforeReply.guess.trim());
  const beforeSentence = likely.find(({ guess, reply }) =>
    /^[\d\s]+$/.test(guess) && /^\s*\p{L}/u.test(reply) && isSentence(reply)
  );
  if (beforeSentence) return whyNoReply(rules, beforeSentence.reply);
  const [{ guess = "" } = {}] = likely;
  if (
    /\d/.test(guess) || (guess && typeof readSymbols(rules, guess) !== "string")
  ) return whyInvalid(rules, guess.trim());

  return new InputError(
    `${quoted(line)} isn't a guess with its reply. ${howToWriteMove(rules)}`,
  );
}

/** Why some words were not taken as the reply to a guess. */
export function whyNoReply(rules: Rules, text: string): InputError {
  const { message } = refusalOf(() => parseReply(rules, text.trim())) ??
    {
      message: `It is not clear which guess ${quoted(text.trim())} belongs to.`,
    };
  const counts = BARE_COUNTS.exec(text)?.slice(1).map(Number);
  const other = counts &&
    unlessRefused(() => rules.scoring.read(text, rules)) &&
    asTotalThenPlaced(rules, counts);
  if (other === undefined) return new InputError(message);
  const [right, placed] = counts!;
  const advice = `write ${formatReply(rules, other)} or use --total-first`;
  const condition = `If ${right} are right, ${placed} of them in place`;
  return new InputError(`${message} ${condition}, ${advice}.`);
}
