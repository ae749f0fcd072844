import { LEVELS } from "../ai/levels.ts";
import { formatCode } from "../rules/code.ts";
import type { Code } from "../rules/code_set.ts";
import { fits, type Move } from "../rules/move.ts";
import { formatReply } from "../rules/reply.ts";
import type { Rules } from "../rules/rules.ts";
import { score } from "../rules/score.ts";
import type { Candidates, Suspect } from "../solver/mod.ts";
import { listed } from "../support/words.ts";
import type { Game } from "./game.ts";
import type { Setup } from "./game_log.ts";

/** Names the first move that rules a code out, if any does. */
export function whyRuledOut(
  { rules, moves }: Candidates,
  code: Code,
): string | undefined {
  const index = moves.findIndex((move) => !fits(rules, move, code));
  if (index < 0) return undefined;
  const { guess, reply } = moves[index];
  return `Move ${index + 1} ruled out ${formatCode(rules, code)}: ` +
    `${formatCode(rules, guess)} would have earned ` +
    `${formatReply(rules, score(rules, guess, code))}, ` +
    `not ${formatReply(rules, reply)}.`;
}

/** What is worth saying about the guesses of the last round. */
export function remarksOnRound(game: Game): string[] {
  const remarks = game.guessers.map((guesser) => {
    const { previous, moves } = game.candidatesOf(guesser);
    // In reverse, a guess is remarked on while it awaits its reply.
    if (!previous || game.setup.mode === "reverse") return undefined;
    const { guess } = moves.at(-1)!;
    return guesser === "player"
      ? remarkOnRepeat(previous, guess) ?? whyRuledOut(previous, guess)
      : remarkOnProbe(game.setup, previous, guess);
  });
  return remarks.filter((remark) => remark !== undefined);
}

/** Explains a guess of the computer's that it knows can't win. */
export function remarkOnProbe(
  { level }: Setup,
  before: Candidates,
  guess: Code,
): string | undefined {
  if (!LEVELS[level!].looksAhead || before.has(guess)) return undefined;
  return `${formatCode(before.rules, guess)} is a probe: ` +
    "the computer knows it is wrong, but it tells more.";
}

/** Says which moves may have caused a contradiction, and what would fit. */
export function describeSuspects(
  { rules, moves }: Candidates,
  suspects: readonly Suspect[],
): string[] {
  if (suspects.length === 0) {
    return ["No single move explains it, so at least two are wrong."];
  }
  const lines = suspects.map(({ index, fitting }) => {
    const replies = fitting.map((reply) => formatReply(rules, reply));
    return `${nameMove(rules, moves[index], index)} would fit as ` +
      `${listed(replies, "or")}.`;
  });
  return ["If just one reply is wrong:", ...lines];
}

/** Says which replies were wrong for a secret, and what was right. */
export function describeCorrections(
  { rules, moves }: Candidates,
  secret: Code,
): string[] {
  return moves.flatMap((move, index) => {
    if (fits(rules, move, secret)) return [];
    const right = formatReply(rules, score(rules, move.guess, secret));
    return `${nameMove(rules, move, index)} should have been ${right}.`;
  });
}

function nameMove(rules: Rules, { guess, reply }: Move, index: number): string {
  return `Move ${index + 1} (${formatCode(rules, guess)}, ` +
    `scored ${formatReply(rules, reply)})`;
}

function remarkOnRepeat(before: Candidates, guess: Code): string | undefined {
  const earlier = before.guesses.indexOf(guess);
  if (earlier < 0) return undefined;
  return `You already tried ${formatCode(before.rules, guess)} ` +
    `in move ${earlier + 1}; the repeat still counts.`;
}
