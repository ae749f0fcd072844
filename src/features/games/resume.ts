import { createGame, hasOneAttempt } from "../../game/modes.ts";
import { gameTitle } from "../../game/narration.ts";
import { choose, chooseOrGoBack } from "../../session/questions.ts";
import type { Session } from "../../session/session.ts";
import type { Settings } from "../../session/settings.ts";
import { Ownership } from "../../storage/ownership.ts";
import { Recorder } from "../../storage/recorder.ts";
import type { StoredGame } from "../../storage/schemas.ts";
import type { UnfinishedGame } from "../../storage/unfinished.ts";
import { dayAndTime } from "../../support/dates.ts";
import { Failure } from "../../support/errors.ts";
import { BACK } from "../../ui/screen.ts";
import { playOn } from "./play.ts";

/** Goes on with the game that was left last. */
export default async function resume(
  settings: Settings,
  session: Session,
): Promise<void> {
  const [latest] = await session.unfinishedGames();
  if (!latest) throw new Failure("There is no unfinished game to resume.");
  await session.goLive();
  await playOn(latest, settings, session);
}

/** Goes on with the unfinished game, asking which if there are several. */
export async function resumeFromMenu(
  games: readonly UnfinishedGame[],
  settings: Settings,
  session: Session,
): Promise<void> {
  if (games.length === 1) return playOn(games[0], settings, session);
  const choices = games.map((game) => ({
    name: gameTitle(game.stored),
    description: whereLeft(game.stored),
    value: () => playOn(game, settings, session),
    discarding: () => discardIfSure(game, session),
  }));
  const menu = {
    message: "Which game?",
    choices: [...choices, BACK],
    discardable: "a game",
  };
  const visit = await choose<(() => Promise<void>) | undefined>(session, menu);
  await visit?.();
}

/** Throws a game away, after asking once more. */
export async function discardIfSure(
  game: UnfinishedGame,
  session: Session,
): Promise<void> {
  const description = hasOneAttempt(game.log)
    ? "It counts as lost"
    : "It can't be resumed then";
  const question = `Discard ${gameTitle(game.stored)}?`;
  const choices = [{ name: "Discard", description, value: true }];
  const isSure = await chooseOrGoBack(session, question, choices);
  if (isSure) discard(game, session);
}

/** A game with a single attempt counts as lost, or discarding would earn a fresh one. */
function discard(chosen: UnfinishedGame, session: Session): void {
  const ownership = new Ownership(session.folder, chosen.log.id, "game");
  // Another window may have played on since the menu was shown.
  const latest = session.unfinished.find(chosen.file);
  if (latest) {
    const { log, outcome } = createGame({ ...latest.log, gaveUp: true });
    const stage = hasOneAttempt(log) ? "finished" : "notWorthKeeping";
    new Recorder(session, { log: latest.log, resumed: latest }, ownership)
      .store({ log, outcome, stage });
  }
  ownership.release();
  session.screen.say(
    `${gameTitle(chosen.stored)} is discarded.`,
  );
}

function whereLeft({ at, playerMoves, computerMoves }: StoredGame): string {
  const moves = playerMoves.length > 0 ? playerMoves : computerMoves;
  const [guess] = moves.at(-1)?.split(":") ?? [];
  const last = guess ? `guess ${moves.length} was ${guess}` : "no guess yet";
  return `${dayAndTime(new Date(at))}, ${last}`;
}
