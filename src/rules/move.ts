import { formatCode, parseCode } from "./code.ts";
import { InputError } from "./errors.ts";
import { formatReply, parseReply } from "./reply.ts";
import type { Code, Rules } from "./rules.ts";
import { type Reply, score, winningReply } from "./scoring.ts";
import { quoted } from "./words.ts";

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

/**
 * Reads a move written as GUESS:REPLY.
 * @throws {InputError} if either half is missing or invalid.
 */
export function parseMove(rules: Rules, text: string): Move {
  const colon = text.indexOf(":");
  if (colon < 0) {
    const example = formatMove(rules, { guess: rules.codeAt(0), reply: 1 });
    throw new InputError(
      `${quoted(text)} is not a move. Write GUESS:REPLY, as in '${example}'.`,
    );
  }
  return {
    guess: parseCode(rules, text.slice(0, colon)),
    reply: parseReply(rules, text.slice(colon + 1)),
  };
}
