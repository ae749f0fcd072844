import { describeAccuracy } from "../../coach/accuracy.ts";
import { hasAccuracy } from "../../coach/form.ts";
import { gameAccuracy } from "../../coach/game_accuracy.ts";
import {
  type Challenge,
  type ChallengeResult,
  formatChallenge,
} from "../../game/challenge.ts";
import { codeSentence } from "../../game/how_to_play.ts";
import type { Log } from "../../game/log.ts";
import { datedModes, modeOf } from "../../game/modes.ts";
import { loadDays } from "../../records/days.ts";
import { rulesTitle } from "../../rules/describe.ts";
import { endsInWin } from "../../rules/move.ts";
import { type Reply, replyMarks } from "../../rules/reply.ts";
import type { Rules } from "../../rules/rules.ts";
import type { Session } from "../../session/session.ts";
import { toLog } from "../../storage/stored_game.ts";
import { unlessRefused } from "../../support/errors.ts";
import { range, withoutGaps } from "../../support/lists.ts";

/** The text to share of some games, with the accuracy of each. */
export async function sharedText(
  logs: readonly Log[],
  streak: number,
  session: Session,
): Promise<string[]> {
  const lines: string[] = [];
  for (const log of logs) {
    lines.push(...resultLines(log));
    if (!hasAccuracy(log)) continue;
    lines.push(
      `Accuracy ${describeAccuracy(await gameAccuracy(log, session))}`,
    );
  }
  return streak > 0 ? [...lines, `Streak ${streak}`] : lines;
}

/** How a game went, without any of its codes. A star marks hard mode. */
function resultLines(log: Log): string[] {
  const { rules, date, difficulty, playerMoves: moves = [] } = log;
  const { title, sharedAs = title } = modeOf(log);
  const own = resultOf(log);
  const tries = endsInWin(rules, moves) ? `try ${moves.length}` : "unsolved";
  const result = !log.clues
    ? `${own === "lost" ? "X" : own}/${rules.rounds}`
    : `${difficulty}, ${tries}`;
  const name = withoutGaps([log.challenge ? "challenge" : sharedAs, date]).join(
    " ",
  );
  const notes = (log.consistent ? "*" : "") + (log.helped ? ", with help" : "");
  return [
    `codebreaker ${name}${log.late ? ", played late" : ""}`,
    `${rulesTitle(rules.spec)}: ${result}${notes}`,
    ...!log.clues ? moves.map(({ reply }) => replySquares(rules, reply)) : [],
  ];
}

/** Invites a friend to a secret, and says how the sender fared if they have played it. */
export function challengeLines(
  challenge: Challenge,
  result?: ChallengeResult,
): string[] {
  const feat = result === "lost" ? "It beat me. " : `I did it in ${result}. `;
  const boast = result ? feat : "";
  return [
    `${boast}Can you break my code? ${codeSentence(challenge.rules)}`,
    `codebreaker solo --challenge ${formatChallenge(challenge)}`,
  ];
}

/** How the player did at a secret. */
export function resultOf(
  { rules, playerMoves: moves = [] }: Log,
): ChallengeResult {
  return endsInWin(rules, moves) && moves.length <= rules.rounds
    ? moves.length
    : "lost";
}

/** Sets the player's result at a challenge beside its sender's. */
export function comparisonWithRival(
  own: ChallengeResult,
  rival: ChallengeResult,
): string {
  if (own === "lost" && rival === "lost") return "A tie: it beat you both.";
  if (own === rival) return `A tie: you both took ${own}.`;
  const [you, they] = [own, rival].map((result) =>
    result === "lost" ? "missed it" : `took ${result}`
  );
  const winner = rival === "lost" || (own !== "lost" && own < rival)
    ? "you"
    : "them";
  return `You ${you} and your friend ${they}, so the challenge goes to ${winner}.`;
}

const SQUARES = {
  exact: "🟩",
  near: "🟦",
  rest: "🟪",
  elsewhere: "🟨",
  none: "⬜",
};

/** A reply as a row of squares. They are sorted as its marks are, so they give no place away. */
function replySquares(rules: Rules, reply: Reply): string {
  const squares = replyMarks(rules, reply).flatMap(([mark, count]) =>
    range(count).map(() =>
      SQUARES[mark.meansElsewhere ? "elsewhere" : mark.counts]
    )
  );
  return range(rules.length).map((i) => squares[i] ?? SQUARES.none).join("");
}

/** The text to share for all the games of one day. */
export async function dayShareLines(
  rules: Rules,
  date: string,
  session: Session,
): Promise<string[]> {
  const days = await loadDays(rules, session);
  const logs = withoutGaps(
    datedModes(rules).map((mode) => {
      const game = days.on(date, mode);
      return game && unlessRefused(() => toLog(game));
    }),
  );
  const streak = logs.some(({ late }) => !late)
    ? days.streaks(session.today).streak
    : 0;
  return sharedText(logs, streak, session);
}
