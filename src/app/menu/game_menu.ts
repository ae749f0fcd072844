import { parseChallenge } from "../../game/challenge.ts";
import { createGame, hasOneAttempt, type ModeName } from "../../game/modes.ts";
import { Recorder } from "../../storage/records/recorder.ts";
import type { UnfinishedGame } from "../../storage/records/unfinished.ts";
import { unlessRefused } from "../../support/errors.ts";
import { counted } from "../../support/words.ts";
import type { Choice } from "../../terminal/screen.ts";
import { gameTitle } from "../../text/narration.ts";
import { play } from "../play/play.ts";
import { resumed, startOf } from "../play/start.ts";
import { askOrGoBack, chooseFromList, chooseOrGoBack } from "../questions.ts";
import type { Session } from "../session.ts";
import { setChallenge } from "../set_challenge.ts";
import { type Settings, withRules } from "../settings.ts";
import { askDifficulty, askLevel } from "./level_menu.ts";
import { askRules } from "./rules_menu.ts";

/** Asks for whatever the flags leave open about a game, and plays it. */
export async function playFromMenu(
  mode: ModeName,
  asked: Settings,
  session: Session,
): Promise<void> {
  do {
    const ruled = await askRules(asked, session, mode);
    if (!ruled) return;
    const withLevel = await askLevel(mode, ruled, session);
    const settings = withLevel && await askDifficulty(mode, withLevel, session);
    if (settings) {
      return await play(
        await startOf(mode, settings, session),
        settings,
        session,
      );
    }
  } while (!asked.areRulesChosen);
}

/** Goes on with the unfinished game, asking which if there are several. */
export async function resumeFromMenu(
  games: readonly UnfinishedGame[],
  settings: Settings,
  session: Session,
): Promise<void> {
  const game = games.length > 1
    ? await chooseFromList(session, "Which game?", gameChoices(games))
    : games[0];
  if (game) {
    await play(await resumed(game, settings, session), settings, session);
  }
}

/** Asks which unfinished game to throw away. One with a single attempt counts as lost, or it would earn a fresh try. */
export async function discardFromMenu(
  games: readonly UnfinishedGame[],
  session: Session,
): Promise<void> {
  const choices = gameChoices(games).map((choice) => ({
    ...choice,
    detail: hasOneAttempt(choice.value.log) ? "It counts as lost." : undefined,
  }));
  const chosen = await chooseFromList(
    session,
    "Which game is to be thrown away?",
    choices,
  );
  if (!chosen) return;
  // Another terminal may have played on since the menu was shown.
  const latest = session.unfinished.find(chosen.file);
  if (latest && hasOneAttempt(latest.log)) {
    new Recorder(session, { log: latest.log, resumed: latest }).finish(
      createGame({ ...latest.log, gaveUp: true }),
    );
  } else session.unfinished.remove(chosen.file);
  session.screen.say(`${gameTitle(chosen.stored)} is discarded.`);
}

/** Sets a secret for a friend, or plays one's token. */
export async function challengeFromMenu(
  asked: Settings,
  session: Session,
): Promise<void> {
  const isSetting = await chooseOrGoBack(session, {
    message: "Whose secret?",
    choices: [
      {
        name: "Mine",
        description: "Type a secret for a friend to find",
        value: true,
      },
      {
        name: "Theirs",
        description: "Play a token that you were sent",
        value: false,
      },
    ],
  });
  if (isSetting) {
    const settings = await askRules(asked, session);
    if (settings) await setChallenge(settings, session);
  } else if (isSetting === false) {
    // A pasted message may arrive a line at a time, with the result before the token.
    let earlier = "";
    const challenge = await askOrGoBack(
      session,
      "Paste the token, or the whole message",
      (line) => {
        const both = `${earlier} ${line}`;
        earlier = line;
        return unlessRefused(() => parseChallenge(both)) ??
          parseChallenge(line);
      },
    );
    if (!challenge) return;
    const settings = { ...withRules(asked, challenge.rules), challenge };
    await play(await startOf("solo", settings, session), settings, session);
  }
}

function gameChoices(
  games: readonly UnfinishedGame[],
): Choice<UnfinishedGame>[] {
  return games.map((game) => ({
    name: gameTitle(game.stored),
    description: `${
      counted(
        Math.max(
          game.stored.playerMoves.length,
          game.stored.computerMoves.length,
        ),
        "round",
      )
    } played`,
    value: game,
  }));
}
