import type { Code, Rules } from "../rules/rules.ts";
import { type Reply, winningReply } from "../rules/scoring.ts";
import { BulkScorer } from "./bulk_scorer.ts";

/** How many codes give each reply to a guess, indexed by reply. */
export type GroupSizes = Int32Array;

/** Counts how often each reply occurs. */
export function groupSizes(
  rules: Rules,
  replies: Uint8Array,
): GroupSizes {
  const sizes = new Int32Array(winningReply(rules) + 1);
  for (let i = 0; i < replies.length; i++) sizes[replies[i]]++;
  return sizes;
}

/** Groups codes by their reply to a guess. Codes and replies stay in order. */
export function partition(
  rules: Rules,
  codes: Uint32Array,
  guess: Code,
): Map<Reply, Uint32Array> {
  const replies = new BulkScorer(rules, guess).replies(codes);
  const next = groupSizes(rules, replies);
  const sorted = new Uint32Array(codes.length);
  const groups = new Map<Reply, Uint32Array>();
  for (let reply = 0, start = 0; reply < next.length; reply++) {
    const end = start + next[reply];
    if (end > start) groups.set(reply, sorted.subarray(start, end));
    next[reply] = start;
    start = end;
  }
  for (let i = 0; i < codes.length; i++) sorted[next[replies[i]]++] = codes[i];
  return groups;
}

/** The one group of a partition that gave the wanted reply. */
export function groupOf(
  codes: Uint32Array,
  replies: Uint8Array,
  wanted: Reply,
): Uint32Array {
  let size = 0;
  for (let i = 0; i < replies.length; i++) size += +(replies[i] === wanted);
  const group = new Uint32Array(size);
  // Each code is written, and kept by moving on: no branch to mispredict.
  for (let i = 0, count = 0; count < size; i++) {
    group[count] = codes[i];
    count += +(replies[i] === wanted);
  }
  return group;
}
