import type { Move } from "../rules/move.ts";
import { type Code, Rules } from "../rules/rules.ts";
import { placeScore, winningReply } from "../rules/scoring.ts";
import { allCodes } from "./all_codes.ts";
import { BulkScorer } from "./bulk_scorer.ts";
import { sortedSymbols } from "./families.ts";
import { groupOf, type GroupSizes, groupSizes } from "./partition.ts";

/** The codes that agree with a first move, found without listing all codes. */
export function openingGroup(rules: Rules, move: Move): Uint32Array {
  const tailBits = rules.symbolBits * tailLength(rules);
  const runs = scoreByHead(
    rules,
    move.guess,
    (codes, replies) => groupOf(codes, replies, move.reply),
  );
  const size = runs.reduce((sum, [, run]) => sum + run.length, 0);
  const group = new Uint32Array(size);
  let index = 0;
  for (const [head, run] of runs) {
    if (run.length > 0) index = copyUnder(head, tailBits, run, group, index);
  }
  return group;
}

/** How many codes give each reply to a first guess. */
export function openingGroupSizes(rules: Rules, guess: Code): GroupSizes {
  const total = new Int32Array(winningReply(rules) + 1);
  const runs = scoreByHead(
    rules,
    guess,
    (_, replies) => groupSizes(rules, replies),
  );
  for (const [, sizes] of runs) {
    for (let reply = 0; reply < total.length; reply++) {
      total[reply] += sizes[reply];
    }
  }
  return total;
}

/**
 * Sums up each run of codes that share a head, beside that head.
 * Heads with the same symbols and the same place scores have the same tails
 * and draw the same replies, so only the first of them is scored.
 */
function scoreByHead<T>(
  rules: Rules,
  guess: Code,
  sumUp: (codes: Uint32Array, replies: Uint8Array) => T,
): [head: number, summary: T][] {
  const length = rules.length - tailLength(rules);
  const headRules = new Rules({ ...rules.toJSON(), length });
  const scorer = new BulkScorer(rules, guess);
  const known = new Map<number, T>();
  return Array.from(allCodes(headRules), (head) => {
    const symbols = headRules.unpack(head);
    let placed = 0;
    for (let i = 0; i < length; i++) {
      placed += placeScore(rules, rules.symbolAt(guess, i), symbols[i]);
    }
    const key = headRules.pack(sortedSymbols(headRules, head)) * 64 + placed;
    if (!known.has(key)) {
      const codes = allCodes(rules, symbols);
      known.set(key, sumUp(codes, scorer.replies(codes)));
    }
    return [head, known.get(key)!];
  });
}

/** Copies codes, giving each another head; returns the next index. */
function copyUnder(
  head: number,
  tailBits: number,
  codes: Uint32Array,
  target: Uint32Array,
  index: number,
): number {
  const change = ((codes[0] >>> tailBits) ^ head) << tailBits;
  for (let i = 0; i < codes.length; i++) target[index++] = codes[i] ^ change;
  return index;
}

function tailLength(rules: Rules): number {
  return rules.length >> 1;
}
