// The accuracy of the player's own games, which is worked out once and then kept.
import type { Log } from "../game/log.ts";
import { formatMove } from "../rules/move.ts";
import type { Session } from "../session/session.ts";
import { Candidates } from "../solver/mod.ts";
import {
  Accuracies,
  type Accuracy,
  type PlayedGame,
} from "../storage/accuracies.ts";
import { accuracyOf } from "./accuracy.ts";
import { type GradedGame, gradeMoves } from "./grading.ts";
import { loadJudge } from "./judge.ts";

/** Keeps the accuracy of a game that has just been graded. */
export function keepAccuracy(
  log: Log,
  graded: GradedGame,
  accuracies: Accuracies,
): Accuracy {
  const accuracy = accuracyOf(graded);
  accuracies.keep(playedIn(log), accuracy);
  return accuracy;
}

/** The accuracy of a finished game that has one. */
export async function gameAccuracy(
  log: Log,
  session: Session,
  accuracies: Accuracies = new Accuracies(session.folder),
): Promise<Accuracy> {
  const known = accuracies.of(playedIn(log));
  if (known) return known;
  const judge = await loadJudge(log.rules, log.consistent);
  const end = Candidates.of(log.rules, log.playerMoves);
  return keepAccuracy(
    log,
    await session.pace(gradeMoves(end, judge)),
    accuracies,
  );
}

function playedIn({ rules, consistent, playerMoves = [] }: Log): PlayedGame {
  const written = playerMoves.map((move) => formatMove(rules, move));
  return { rules: rules.spec, consistent, playerMoves: written };
}
