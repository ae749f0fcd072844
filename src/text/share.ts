import { type Challenge, formatChallenge } from "../game/challenge.ts";
import type { Log } from "../game/log.ts";
import { MODES } from "../game/modes.ts";
import { codesTitle, rulesTitle } from "../rules/describe.ts";
import { endsInWin } from "../rules/move.ts";
import { type Reply, replyMarks } from "../rules/reply.ts";
import type { Rules } from "../rules/rules.ts";

/** How a game went, as a grid without any of its codes. A star marks hard mode. */
export function shareLines(log: Log, streak: number): string[] {
  const { rules, date, difficulty, playerMoves: moves = [] } = log;
  const { title, sharedAs = title, earnsReplies, wording } = MODES[log.mode];
  const isFound = endsInWin(rules, moves);
  const result = earnsReplies
    ? `${
      isFound && moves.length <= rules.rounds ? moves.length : "X"
    }/${rules.rounds}`
    : `${difficulty}, ${
      isFound ? `${wording.guess} ${moves.length}` : "unsolved"
    }`;
  return [
    `codebreaker ${sharedAs}${date ? ` ${date}` : ""}`,
    `${rulesTitle(rules.spec)}: ${result}${log.consistent ? "*" : ""}${
      log.helped ? ", with help" : ""
    }`,
    ...earnsReplies ? moves.map(({ reply }) => replyGlyphs(rules, reply)) : [],
    ...streak > 0 ? [`Streak ${streak}`] : [],
  ];
}

/** Invites a friend to a secret, and says how the sender fared if they have played it. */
export function challengeLines(
  challenge: Challenge,
  guesses?: number,
): string[] {
  const boast = guesses ? `I did it in ${guesses}. ` : "";
  return [
    `${boast}Can you break my ${codesTitle(challenge.rules.spec)} code?`,
    `codebreaker solo --challenge ${formatChallenge(challenge)}`,
  ];
}

function replyGlyphs(rules: Rules, reply: Reply): string {
  return replyMarks(rules, reply).map(([{ glyph }, count]) =>
    glyph.repeat(count)
  ).join("").padEnd(rules.length, "·");
}
