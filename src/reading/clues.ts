// The third step of reading: each guess is given the words of its reply. Whatever
// is left over is prose, unless it looks like part of a move.
import { readCode } from "../rules/code.ts";
import type { Parts } from "../rules/move_text.ts";
import { isReply } from "../rules/reply.ts";
import type { Rules } from "../rules/rules.ts";
import { isSentence } from "../rules/scoring/sentences.ts";
import { range, takeWhile } from "../support/lists.ts";
import { isCondition } from "./conditions.ts";
import type { Row } from "./file_rows.ts";
import type { Passage } from "./passages.ts";
import { namingCounts } from "./score_sheet.ts";
import {
  hasCount,
  isAboutReply,
  isExample,
  isLabel,
  isRemark,
  isWin,
  mayHaveBareCounts,
  mayHideMove,
  namesSecret,
  resemblesReply,
} from "./wording.ts";

/** A guess and the words of its reply. Either may be missing, if the text is faulty. */
export interface Clue {
  /** The line of its reply, or else of its guess. */
  readonly number: number;
  readonly guess?: string;
  readonly label: string;
  /** The words that seem to be its reply. */
  readonly reply: string;
  /** All the words up to the next guess. In an unknown language, any of them may belong to the reply. */
  readonly wording: string;
  /** Whether the text says only that it was the secret. */
  readonly isWin?: boolean;
  /** Why its reply can't be taken at its word. */
  readonly objection?: string;
  /** The line that may say which of its two bare counts is which. */
  readonly keyLine?: Row;
}

/** A guess, and the passages that follow it. */
interface Group {
  readonly head: Passage;
  readonly parts: Parts;
  /** The rest of its own passage, if there is any, and then the others. */
  readonly all: readonly Passage[];
  /** Those of them that seem to be its reply. */
  readonly reply: readonly Passage[];
}

const FIRST_LABEL = /^[\p{L} ]{0,20}#?1\W*$/u;

/** "A cow is a right digit in the wrong place" has all the words of a reply, but says what a cow is. */
const DEFINITION = /^an? (?:bull|cow) (?:is|means) an? /i;

const OPTION_LABEL = /^\(?a[.)]/i;
const ALL_DIFFER = /\b(?:digits|numbers) (?:in the code )?are different\W*$/i;

/** Pairs guesses with replies, and gives the passages that are neither. */
export function cluesIn(
  rules: Rules,
  passages: readonly Passage[],
): { clues: Clue[]; prose: Passage[] } {
  const asides = new Set(
    passages.filter((passage, i) => isAside(rules, passage, passages[i + 1])),
  );
  const kept = passages.filter((passage) => !asides.has(passage));
  const told = withoutLabels(rules, kept);
  const isReversed = repliesComeFirst(rules, told);
  const groups = withoutOptions(
    groupsOf(rules, isReversed ? told.toReversed() : told),
  );
  const textOf = (said: readonly Passage[]): string =>
    joined(isReversed ? said.toReversed() : said);
  const isRead = ({ reply }: Group): boolean => isReply(rules, textOf(reply));
  const winner = winnerIn(rules, groups, passages);

  const used = new Set<Passage>();
  const clues = meantAsClues(rules, groups, groups.some(isRead), winner).map(
    (group): Clue => {
      const { head, parts: { guess, label }, all, reply } = group;
      const isWin = group === winner;
      const said = isRead(group) || isWin ? reply : all;
      for (const passage of [head, ...said]) used.add(passage);
      const { number } = reply[0] ?? all[0] ?? head;
      const wording = `${isLabel(label) ? "" : label}${textOf(said)}`.trim();
      const text = textOf(reply.length > 0 ? reply : all);
      return { number, guess, label, reply: text, wording, isWin };
    },
  );
  if (isReversed) clues.reverse();

  const rest = told.filter((passage) => !used.has(passage));
  const strays = rest.filter(({ text, parts }) =>
    !parts && isStray(rules, text)
  );
  for (const { number, text } of strays) {
    clues.push({ number, label: "", reply: text, wording: text });
  }
  const prose = new Set([...asides, ...rest]);
  for (const stray of strays) prose.delete(stray);
  return {
    clues: withoutFalseLabels(clues).sort((a, b) => a.number - b.number),
    prose: passages.filter((passage) => prose.has(passage)),
  };
}

/** A number that looks like a label may be part of a guess: before single digits if no other move has one, or in "4.271" if it is out of turn. */
function withoutFalseLabels(clues: readonly Clue[]): Clue[] {
  const numbered = clues.filter(({ label }) => /\d/.test(label));
  return clues.map((clue, i) => {
    const { label, guess = "" } = clue;
    const isLone = numbered.length === 1 && numbered[0] === clue &&
      clues.length > 1 && /\W/.test(guess) &&
      !/\p{L}{2}|\b\d[.):]/u.test(label);
    const isThousands = /^\d\.\d{3}$/.test(label + guess) &&
      numbered.length === clues.length && label !== `${i + 1}.`;
    return isLone || isThousands
      ? { ...clue, label: "", guess: label + guess }
      : clue;
  });
}

/** Whether words with no guess seem to be part of a move. A line of prose may wrap onto a word such as "out". */
function isStray(rules: Rules, text: string): boolean {
  const mayEndProse = /^\p{Ll}+\.$/u.test(text) && !hasCount(text);
  return (isAboutReply(rules, text) && !mayEndProse) ||
    mayHideMove(rules, text);
}

function joined(said: readonly Passage[]): string {
  const words = said.map(({ text }) => text).join(" ").trim();
  return namingCounts(words, said[0]?.firstCount);
}

/** Whether a passage is surely no part of a reply, wherever it stands. */
function isAside(
  rules: Rules,
  { text, parts, kind }: Passage,
  next?: Passage,
): boolean {
  if (parts) return false;
  if (DEFINITION.test(text)) return true;
  if (kind === "comment" || (isExample(text) && namesSecret(text))) return true;
  // A question that a number answers says what that number counts.
  if (text.endsWith("?") && next && !next.parts && /^\W*\d/.test(next.text)) {
    return false;
  }
  const isOther = isRemark(text) || (isExample(text) && !hasCount(text)) ||
    (isCondition(text) &&
      (!resemblesReply(rules, text) || ALL_DIFFER.test(text)));
  return isOther && !isReply(rules, text) && !mayHideMove(rules, text);
}

/** Drops labels that stand alone. In any language, "Xyz 1" before the first guess makes labels of "Xyz 2" and so on. */
function withoutLabels(rules: Rules, passages: readonly Passage[]): Passage[] {
  const first = passages.findIndex(({ parts }) => parts);
  const firstLabel = [passages[first]?.parts?.label, passages[first - 1]?.text]
    .find((text = "") => FIRST_LABEL.test(text) && !isReply(rules, text));
  let guesses = 0;
  return passages.flatMap((passage, i) => {
    const { text, parts } = passage;
    const expected = firstLabel?.replace("1", `${guesses + 1}`);
    if (parts) {
      const label = `${++guesses}.`;
      return parts.label === expected && !isLabel(expected)
        ? { ...passage, parts: { ...parts, label } }
        : passage;
    }
    const isExpected = text === expected && passages[i + 1]?.parts;
    // A number alone may be a count.
    const isKnown = /[\p{L}.:)]/u.test(text) && isLabel(text) &&
      !isReply(rules, text) && !mayHideMove(rules, text);
    return isExpected || isKnown ? [] : passage;
  });
}

/** Whether the first guess has words above it, and the last has none below. */
function repliesComeFirst(rules: Rules, passages: readonly Passage[]): boolean {
  const guesses = passages.filter(({ parts }) => parts);
  const above = passages[passages.indexOf(guesses[0]) - 1];
  if (!above || guesses.some(({ parts }) => parts!.reply)) return false;
  const below = passages.slice(passages.indexOf(guesses.at(-1)!) + 1);
  const isReplyLike = ({ text }: Passage): boolean =>
    resemblesReply(rules, text);
  return passages.some(isReplyLike)
    ? isAboutReply(rules, above.text) && !below.some(isReplyLike)
    : below.length === 0;
}

function groupsOf(rules: Rules, passages: readonly Passage[]): Group[] {
  const starts = range(passages.length).filter((i) => passages[i].parts);
  return starts.map((start, i) => {
    const head = passages[start];
    const parts = head.parts!;
    const own = parts.reply ? [{ ...head, text: parts.reply }] : [];
    const following = [...own, ...passages.slice(start + 1, starts[i + 1])];
    // A line with a mistyped guess begins a clue of its own.
    const all = takeWhile(
      following,
      ({ text }, i) =>
        i === 0 || isReply(rules, text) || !mayHideMove(rules, text),
    );
    return { head, parts, all, reply: replyAmong(rules, all) };
  });
}

/** Drops the answers to choose from that may follow the clues: "A) 062 B) 602". */
function withoutOptions(groups: readonly Group[]): readonly Group[] {
  const start = groups.findLastIndex(({ parts }) =>
    OPTION_LABEL.test(parts.label)
  );
  const options = groups.slice(start);
  const areOptions = start > 0 && options.length > 1 &&
    options.slice(0, -1).every(({ all }) => all.length === 0) &&
    options.at(-1)!.reply.length === 0;
  return areOptions ? groups.slice(0, start) : groups;
}

/** The first passage that looks like a reply, with those around it that may add to it. */
function replyAmong(rules: Rules, all: readonly Passage[]): Passage[] {
  // A move with both counts is whole, and takes nothing from the next line.
  const own = all[0]?.parts ? all[0].text : "";
  if (/\d\D*\d/.test(own) && isReply(rules, own)) return [all[0]];
  // Only the words before a number on its own can say what it counts.
  const lastCount = all.findLastIndex(({ text }) => /^\d$/.test(text));
  if (lastCount > 0) return all.slice(0, lastCount + 1);
  const start = all.findIndex(({ text }) => resemblesReply(rules, text));
  if (start < 0) return isReply(rules, joined(all)) ? [...all] : [];
  const from = all.findIndex(({ text }) =>
    hasCount(text) || isSentence(text) || text === all[start].text
  );
  const more = takeWhile(all.slice(start + 1), (next, i) => {
    const before = all[start + i];
    // A reply that is whole takes nothing from across an empty line.
    const isEnded = next.number > before.number + 1 &&
      isReply(rules, joined(all.slice(from, start + i + 1)));
    return !isEnded && mayAdd(rules, before, next);
  });
  return [...all.slice(from, start + 1), ...more];
}

/** A word that may change a count is never skipped, so this errs towards yes. */
function mayAdd(
  rules: Rules,
  before: Passage,
  { text, number }: Passage,
): boolean {
  const isClose = number === before.number ||
    (text.split(/\s+/).length <= 3 && !/ one\W*$/.test(text)) ||
    /^(?:[\p{Ll}\d]|(?:It|Its|They|Their|But|And|However)\b)/u.test(text);
  return resemblesReply(rules, text) ||
    (isClose && (hasCount(text) || isSentence(text)));
}

/** The last guess, if it has no reply but is followed by words such as "You win". */
function winnerIn(
  rules: Rules,
  groups: readonly Group[],
  passages: readonly Passage[],
): Group | undefined {
  const last = groups.at(-1);
  if (!last || last.reply.length > 0 || isRepeated(groups, groups.length - 1)) {
    return undefined;
  }
  const after = passages.filter(({ number }) => number > last.head.number);
  const same = passages.filter(({ number, parts }) =>
    number === last.head.number && !parts
  );
  const near = [...same, ...after.slice(0, 2)].map(({ text }) => text);
  const texts = [last.parts.label, last.parts.reply, ...near];
  const isScored = mayHaveBareCounts(rules, last.head.text) ||
    texts.some((text) => resemblesReply(rules, text));
  return texts.some(isWin) && !isScored ? last : undefined;
}

/**
 * Leaves out what only looks like a clue: a year in a title, a guess that a program
 * echoes, or one that it refuses. If no reply is understood, nothing can be told to be prose.
 */
function meantAsClues(
  rules: Rules,
  groups: readonly Group[],
  isUnderstood: boolean,
  winner?: Group,
): Group[] {
  const promptOf = ({ parts }: Group): string => parts.label.replace(/\d/g, "");
  const prompts = new Set(
    groups.filter(({ reply }) => reply.length > 0).map(promptOf),
  );
  const isSure = (group: Group): boolean =>
    group === winner || prompts.has(promptOf(group)) ||
    isLabel(group.parts.label) ||
    mayHideMove(rules, group.head.text);
  const first = groups.findIndex(isSure);
  const last = groups.findLastIndex(isSure);
  const lastAnswered = new Map(
    groups.flatMap(({ parts, reply }, i) =>
      reply.length > 0 ? [[parts.guess, i]] : []
    ),
  );
  return groups.filter((group, i) => {
    const { head, parts, all, reply } = group;
    if (reply.length > 0 || head.kind === "row") return true;
    const isEchoed = isRepeated(groups, i) ||
      (lastAnswered.get(parts.guess) ?? 0) > i ||
      (all.length === 0 && parts.guess === groups[i + 1]?.parts.guess);
    if (isEchoed) return false;
    const isBesideNext = all.length === 0 &&
      head.number === groups[i + 1]?.head.number;
    if (!isUnderstood || isBesideNext) return true;
    return readCode(rules, parts.guess) === undefined
      ? isSure(group) &&
        (seemsScored(parts) || mayHaveBareCounts(rules, head.text))
      : i >= first && i <= last;
  });
}

/** Whether a guess is the one that has just had its reply. */
function isRepeated(groups: readonly Group[], i: number): boolean {
  const before = groups[i - 1];
  return before?.parts.guess === groups[i].parts.guess &&
    before.reply.length > 0;
}

/** A program answers an invalid guess in words. Counts or marks mean that the guess is mistyped, or from other rules. */
function seemsScored({ reply }: Parts): boolean {
  return hasCount(reply) ||
    (!!reply && !/\p{L}{3}/u.test(reply));
}
