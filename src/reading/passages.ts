// The second step of reading: the guesses are found. That needs no knowledge of the language.
import { readCode, readSymbols } from "../rules/code.ts";
import {
  type Parts,
  partsOfMove,
  withoutLabel,
  withoutMarkup,
} from "../rules/move_text.ts";
import { isReply } from "../rules/reply.ts";
import type { Rules } from "../rules/rules.ts";
import { isSentence } from "../rules/scoring/sentences.ts";
import { InputError } from "../support/errors.ts";
import { withCommas } from "../support/words.ts";
import { holdsAnything, joinCells } from "./file_rows.ts";
import type { Line } from "./lines.ts";
import {
  hasCount,
  isExample,
  isLabel,
  MARKED_COUNTS,
  withoutOtherNumbers,
} from "./wording.ts";

/** A sentence, or as much of one as has a single guess in it. */
export interface Passage extends Line {
  /** Its guess, the words before that as its label, and those after as its reply. */
  readonly parts?: Parts;
}

type Piece = Pick<Passage, "text" | "parts">;

/** Some symbols in a sentence, which may be a guess. */
interface Run {
  readonly start: number;
  readonly end: number;
  readonly guess: string;
  readonly size: number;
  /** What stands between its symbols, if they are set apart. */
  readonly gap?: string;
}

/** A text is searched for guesses this far. Lines that are plain moves do not count. */
const MOST_CHARACTERS = 100_000;

/** Shorter codes can't be told from the counts in a sentence. */
const SHORTEST_IN_PROSE = 3;

/** Scripts without spaces run straight into a number. */
const WORD = /[\p{LC}\d]+|\p{Lo}+/gu;

const GAP_IN_CODE = /^[\s,;、|"'()[\]{}-]{1,5}$/;

const SENTENCE_END = new RegExp(
  [
    /(?<=[.!](?<!\be\.g\.|^[a-hA-H]\.))\s+|(?<=。)/,
    // A question stays with the count that answers it.
    /(?<=\?)\s+(?!\s|\d\b(?!\W\d\W\d))/,
    // Text that has lost its line breaks runs on without a full stop.
    /(?<=[a-z]{3})[ -]+(?=(?:So|What|Which|Can|Find|Now|I|(?:Clue|Hint) ?#?\d)\b)/,
  ].map(({ source }) => source).join("|"),
);

/** What closes a guess, and then sets off its reply. */
const AFTER_GUESS =
  /^["')\]}]*\s*(?:[-=]+>\s|[=-]\s|-(?=\p{L})|[:,;|.?!→–—])?\s*/u;

/** The words before a secret that is given away, as opposed to a prompt that asks for a guess. */
const REVEAL =
  /^(?!.*(?:guess|enter|your|\?)).*(?:(?:secret|answer|solution|target)(?: \w+)?(?: is| was)?|(?:code|number|combination) (?:is|was))\W*$/i;

/**
 * Divides lines so that each passage has at most one guess.
 * @throws {InputError} if there is too much to search.
 */
export function passagesOf(rules: Rules, lines: readonly Line[]): Passage[] {
  let searched = 0;
  return lines.flatMap((line): Passage | Passage[] => {
    if (line.kind === "comment") return line;
    const parts = line.kind === "row"
      ? partsOfRow(line.text)
      : partsOfMove(rules, joinCells(line.text));
    if (parts) return { ...line, parts };
    if ((searched += line.text.length) > MOST_CHARACTERS) {
      const most = withCommas(MOST_CHARACTERS);
      throw new InputError(
        `Give at most ${most} characters besides the clues.`,
      );
    }
    return sentencesOf(line.text).flatMap((text) => divided(rules, text))
      .map((passage) => ({ ...line, ...passage }));
  });
}

function partsOfRow(row: string): Parts {
  const [guess, ...reply] = row.split(":");
  return { label: "", guess, reply: reply.join(":") };
}

function sentencesOf(line: string): string[] {
  return withoutMarkup(line)
    // Text that is copied from a page may lose the space after a guess.
    .replace(/(?<=\d)(?=\p{Lu}\p{Ll}+\b)/gu, " ")
    // A long row of dashes says no more than a short one, and would slow every pattern.
    .replace(/([^\p{L}\d]{40})[^\p{L}\d]+/gu, "$1")
    .split(SENTENCE_END).filter(holdsAnything);
}

function divided(rules: Rules, text: string): Piece[] {
  const parts = partsOfMove(rules, text) ?? loneGuess(rules, text) ??
    loneGuess(rules, joinCells(text));
  if (parts) return [{ text, parts }];
  const runs = isExample(text) || isReply(rules, text)
    ? []
    : guessesIn(rules, text);
  if (runs.length === 0) return [{ text }];
  const endsInGuess = !/[\p{L}\d]/u.test(text.slice(runs.at(-1)!.end));
  if (
    runs.length > 1 && endsInGuess && isSentence(text.slice(0, runs[0].start))
  ) {
    return repliesThenGuesses(text, runs);
  }
  return runs.map(({ start, end, guess }, i) => {
    const label = i === 0 ? text.slice(0, start) : "";
    const after = text.slice(end, runs[i + 1]?.start);
    const reply = after.replace(AFTER_GUESS, "");
    const isLast = i === runs.length - 1;
    const own = isLast ? reply : withoutNextLabel(reply);
    const parts = withWholeReply({ label, guess, reply: own });
    return { text: (label + text.slice(start, end) + after).trim(), parts };
  });
}

/** Divides a list such as "Clues: one is in place in 127, and none is right in 345". */
function repliesThenGuesses(text: string, runs: readonly Run[]): Piece[] {
  return runs.flatMap(({ start, guess }, i) => [
    ...text.slice(runs[i - 1]?.end ?? 0, start)
      .replace(/^[\s,;"')\]]*(?:and )?|(?: in| for)?[\s:"'([–—-]*$/g, "")
      .split(/(?<=\p{L}:) /u).filter(Boolean).map((text) => ({ text })),
    { text: guess, parts: { label: "", guess, reply: "" } },
  ]);
}

function loneGuess(rules: Rules, text: string): Parts | undefined {
  const guess = withoutLabel(rules, text).replace(/:$/, "");
  const label = text.slice(0, text.lastIndexOf(guess));
  return readCode(rules, guess) === undefined
    ? undefined
    : { label, guess, reply: "" };
}

/** Each run with as many symbols as a code, unless the words before it show that it is no guess. */
function guessesIn(rules: Rules, text: string): Run[] {
  if (rules.length < SHORTEST_IN_PROSE) return [];
  const runs = runsIn(rules, text);
  return runs.filter(({ start, size, guess }, i) => {
    const lead = text.slice(Math.max(0, start - 80), start);
    const before = lead.slice((runs[i - 1]?.end ?? 0) - start);
    // Where the symbols are letters, any word of the right length is a code.
    const isWord = /^\p{Ll}+$/u.test(guess) && /\p{L} $/u.test(lead) &&
      !isLabel(lead);
    return size === rules.length && !isWord && !REVEAL.test(before);
  });
}

/** Each word that is made of symbols, and each row of single symbols with even gaps. */
function runsIn(rules: Rules, text: string): Run[] {
  const runs: Run[] = [];
  for (const { 0: word, index } of withoutOtherNumbers(text).matchAll(WORD)) {
    const symbols = readSymbols(rules, word);
    if (typeof symbols === "string" || MARKED_COUNTS.test(word)) continue;
    const last = runs.at(-1);
    const end = index + word.length;
    const gap = text.slice(last?.end, index);
    const goesOn = last && symbols.length === 1 && GAP_IN_CODE.test(gap) &&
      (last.gap ? last.gap === gap : last.size === 1) &&
      // The digits after some colours are counts.
      (!rules.colors || /\d/.test(word) === /\d/.test(last.guess));
    if (goesOn) {
      const guess = `${last.guess} ${word}`;
      runs[runs.length - 1] = { ...last, end, guess, size: last.size + 1, gap };
    } else runs.push({ start: index, end, guess: word, size: symbols.length });
  }
  return runs;
}

/** In "127 - two cows, clue 2: 345", the first reply ends at its comma. */
function withoutNextLabel(reply: string): string {
  return reply.replace(
    /(?:\b(?:clue|hint|guess) ?#?\d\d?[.:)]?|[,;] \(?\w[.)]|^\(?[a-h][.)])?(?:[\s,;:"'([–—]|(?<!\+-*)-)*$/i,
    "",
  );
}

/** A reply may begin before its guess, as in "two digits of 127 are misplaced". */
function withWholeReply({ label, guess, reply }: Parts): Parts {
  const isReplyBegun = hasCount(label) &&
    (isSentence(label) || /\b(?:of|in|from)\W*$/.test(label));
  if (!isReplyBegun) return { label, guess, reply };
  const begun = label.replace(
    /^\s*(?:clue|hint) ?#?\d\d?[.:)]|[\s:=>"'([→–—-]+$/gi,
    "",
  );
  return { label: "", guess, reply: `${begun} this guess ${reply}`.trim() };
}
