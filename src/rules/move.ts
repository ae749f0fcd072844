import { type Code, formatCode } from "./code.ts";
import type { Reply } from "./reply.ts";
import { describeReply, formatReply, winningReply } from "./reply.ts";
import { LIMITS, type Rules } from "./rules.ts";

const unmatched = new Uint8Array(LIMITS.symbols);

/** The reply that a guess earns against a secret. */
export function score(rules: Rules, guess: Code, secret: Code): Reply {
  const { length, scoring } = rules;
  let reply = 0;
  for (let i = 0; i < length; i++) {
    const guessed = rules.symbolAt(guess, i);
    reply += scoring.placeScore(guessed, rules.symbolAt(secret, i), length);
  }
  return scoring.countsShared
    ? reply + sharedSymbols(rules, guess, secret)
    : reply;
}

/** How many symbols two codes have in common, each matched at most once. */
function sharedSymbols(rules: Rules, guess: Code, secret: Code): number {
  let shared = 0;
  for (let i = 0; i < rules.length; i++) unmatched[rules.symbolAt(secret, i)]++;
  for (let i = 0; i < rules.length; i++) {
    const guessed = rules.symbolAt(guess, i);
    if (unmatched[guessed] === 0) continue;
    unmatched[guessed]--;
    shared++;
  }
  for (let i = 0; i < rules.length; i++) {
    unmatched[rules.symbolAt(secret, i)] = 0;
  }
  return shared;
}

/** A guess and the reply that it earned. */
export interface Move {
  readonly guess: Code;
  readonly reply: Reply;
}

/** The move that a guess makes against a known secret. */
export function moveAgainst(rules: Rules, guess: Code, secret: Code): Move {
  return { guess, reply: score(rules, guess, secret) };
}

/** Whether a code, were it the secret, would have given the move's reply. */
export function fits(rules: Rules, move: Move, code: Code): boolean {
  return score(rules, move.guess, code) === move.reply;
}

/** Whether the last of some moves found the secret. */
export function endsInWin(rules: Rules, moves: readonly Move[]): boolean {
  return moves.at(-1)?.reply === winningReply(rules);
}

/** Writes a move as "1234:1b2c". */
export function formatMove(rules: Rules, { guess, reply }: Move): string {
  return `${formatCode(rules, guess)}:${formatReply(rules, reply)}`;
}

/** Writes a move for JSON. */
export function moveJson(rules: Rules, { guess, reply }: Move): object {
  return { guess: formatCode(rules, guess), reply: formatReply(rules, reply) };
}

/** Writes a move for a sentence: "1234: 1 bull and 2 cows". */
export function describeMove(rules: Rules, { guess, reply }: Move): string {
  return `${formatCode(rules, guess)}: ${describeReply(rules, reply)}`;
}
