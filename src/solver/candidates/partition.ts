import type { Code } from "../../rules/code.ts";
import type { Move } from "../../rules/move.ts";
import { type Reply, winningReply } from "../../rules/reply.ts";
import type { Rules } from "../../rules/rules.ts";
import { range } from "../../support/lists.ts";
import type { Steps } from "../../support/steps.ts";
import { BulkScorer } from "./bulk_scorer.ts";

/** How many codes give each reply to a guess, indexed by reply. */
export type GroupSizes = Int32Array;

/** Long lists are scored in pieces, which keeps their replies in the cache. */
const PIECE = 2 ** 18;

/** Counts the codes that give each reply to a guess. */
export function groupSizes(
  rules: Rules,
  codes: Uint32Array,
  guess: Code,
): GroupSizes {
  const scorer = new BulkScorer(rules, guess);
  const sizes = new Int32Array(winningReply(rules) + 1);
  for (const piece of piecesOf(codes)) {
    countReplies(scorer.replies(piece), sizes);
  }
  return sizes;
}

/** A text that is the same for two guesses if their groups have the same sizes, and both or neither can win. */
export function shapeOf(sizes: GroupSizes): string {
  return `${sizes.at(-1)} ${sizes.filter(Boolean).sort()}`;
}

/** The bits that a guess's reply can be expected to tell. */
export function expectedBits(sizes: GroupSizes, candidates: number): number {
  return sizes.reduce(
    (bits, size) => bits + (size && size * Math.log2(candidates / size)),
    0,
  ) / candidates;
}

/** Adds to the count of each reply that occurs. */
export function countReplies(
  replies: Uint8Array,
  sizes: GroupSizes,
): GroupSizes {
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
  const next = countReplies(replies, new Int32Array(winningReply(rules) + 1));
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

/** The codes that agree with a move: the same array, if all of them do. */
export function* groupOf(
  rules: Rules,
  codes: Uint32Array,
  move: Move,
): Steps<Uint32Array> {
  const scorer = new BulkScorer(rules, move.guess);
  if (codes.length <= PIECE) {
    return matchesOf(codes, scorer.replies(codes), move.reply);
  }
  const pieces = piecesOf(codes);
  // Counting first costs a second pass, but no memory beyond the group's own.
  let size = 0;
  for (const piece of pieces) {
    size += countOf(scorer.replies(piece), move.reply);
    yield;
  }
  if (size === codes.length) return codes;
  const group = new Uint32Array(size);
  let filled = 0;
  for (const piece of pieces) {
    const rest = group.subarray(filled);
    filled += copyMatches(piece, scorer.replies(piece), move.reply, rest);
    yield;
  }
  return group;
}

/** The codes that gave one reply: the same array, if all of them did. */
export function matchesOf(
  codes: Uint32Array,
  replies: Uint8Array,
  wanted: Reply,
): Uint32Array {
  const size = countOf(replies, wanted);
  if (size === codes.length) return codes;
  const group = new Uint32Array(size);
  copyMatches(codes, replies, wanted, group);
  return group;
}

function countOf(replies: Uint8Array, wanted: Reply): number {
  let count = 0;
  for (let i = 0; i < replies.length; i++) count += +(replies[i] === wanted);
  return count;
}

/** Copies the codes that gave one reply, and tells how many they are. */
function copyMatches(
  codes: Uint32Array,
  replies: Uint8Array,
  wanted: Reply,
  target: Uint32Array,
): number {
  let count = 0;
  // Every code is written, but only a match moves the count on. That avoids a slow branch.
  for (let i = 0; i < codes.length && count < target.length; i++) {
    target[count] = codes[i];
    count += +(replies[i] === wanted);
  }
  return count;
}

function piecesOf(codes: Uint32Array): Uint32Array[] {
  return range(Math.ceil(codes.length / PIECE)).map((i) =>
    codes.subarray(i * PIECE, (i + 1) * PIECE)
  );
}
