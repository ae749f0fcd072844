import { unlessRefused } from "../support/errors.ts";
import { InputError } from "../support/input_error.ts";
import { quoted } from "../support/words.ts";
import { formatCode, parseCode, readCode } from "./code.ts";
import type { Code } from "./code_set.ts";
import { formatReply, parseReply, type Reply, winningReply } from "./reply.ts";
import type { Rules } from "./rules.ts";
import { score } from "./score.ts";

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

/** No move is longer than this, even with its colours and pegs spelt out. */
const LONGEST_MOVE = 200;
/** An = may also be the first sign of a reply, so each gap is tried both ways. */
const GAPS = [/[\s,;]+/g, /\s*(?:[-=]>|[=→-])\s*/g];

/**
 * Reads a move: a guess, then a colon, space, = or arrow, then its reply.
 * @throws {InputError} if either half is missing or invalid.
 */
export function parseMove(rules: Rules, text: string): Move {
  const read = ([guess, reply]: Halves): Move => ({
    guess: parseCode(rules, guess),
    reply: parseReply(rules, reply),
  });
  const ways = waysToSplit(rules, text.normalize("NFKC").trim());
  const withGuess = ways.filter(([guess]) =>
    readCode(rules, guess) !== undefined
  );
  for (const way of withGuess) {
    const move = unlessRefused(() => read(way));
    if (move) return move;
  }
  const likeliest = withGuess[0] ?? ways[0];
  if (likeliest) return read(likeliest);
  const example = formatMove(
    rules,
    moveAgainst(
      rules,
      rules.secrets.at(0),
      rules.secrets.at(rules.secrets.count >> 1),
    ),
  );
  throw new InputError(
    `${quoted(text)} is not a move. Write GUESS:REPLY, as in '${example}'.`,
  );
}

type Halves = [guess: string, reply: string];

function waysToSplit({ length }: Rules, text: string): Halves[] {
  if (text.length > LONGEST_MOVE) return [];
  const at = (
    { index, 0: gap }: RegExpExecArray,
  ): Halves => [text.slice(0, index), text.slice(index + gap.length)];
  // A guess is one word, or one for each symbol: "123 1 2" must not give 1231.
  const isOneGuess = ([guess]: Halves): boolean =>
    [1, length].includes(guess.split(/[\s,;]+/).length);
  const atGaps = GAPS.flatMap((gap) => [...text.matchAll(gap)]).map(at).filter(
    isOneGuess,
  );
  return [...[...text.matchAll(/:/g)].map(at), ...atGaps];
}
