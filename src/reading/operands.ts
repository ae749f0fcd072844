import { readCode } from "../rules/code.ts";
import { partsOfMove } from "../rules/move_text.ts";
import { LIMITS, type Rules } from "../rules/rules.ts";
import { takeWhile } from "../support/lists.ts";
import type { Source } from "./reader.ts";

/** No move takes more words than this. */
const MOST_WORDS = 24;

/** The texts that some operands hold. One with line breaks is read as a file is. */
export function operandSources(
  rules: Rules,
  operands: readonly string[],
): Source[] {
  const sources: Source[] = [];
  for (
    let start = 0;
    start < operands.length && sources.length <= LIMITS.rounds;
  ) {
    if (/[\r\n]/.test(operands[start].trim())) {
      sources.push({ text: operands[start], name: `Argument ${++start}` });
      continue;
    }
    const words = wordsOfMove(rules, operands.slice(start, start + MOST_WORDS));
    sources.push({ text: words.join(" ") });
    start += words.length;
  }
  return sources;
}

/** A move that was not quoted arrives as several operands. This takes as many as make a move. */
function wordsOfMove(
  rules: Rules,
  words: readonly string[],
): readonly string[] {
  const moves = words.map((_, i) => words.slice(0, i + 1)).flatMap((start) => {
    const parts = partsOfMove(rules, start.join(" "));
    return parts ? { start, hasLabel: !!parts.label } : [];
  });
  // A label comes last, because a whole move of short codes can look like one.
  const move = moves.findLast(({ hasLabel }) => !hasLabel) ?? moves.at(-1);
  if (move) return move.start;
  if (/[:\s]/.test(words[0])) return [words[0]];
  const beginsMove = (word: string): boolean =>
    /^\d{3}|[\r\n]/.test(word) ||
    readCode(rules, word.split(/[:\s]/)[0]) !== undefined;
  return takeWhile(words, (word, i) => i === 0 || !beginsMove(word));
}
