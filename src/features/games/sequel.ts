// Sets up the game that follows another.
import type { Log } from "../../game/log.ts";
import type { ModeName } from "../../game/modes.ts";
import type { GameActivity } from "../../play/game_activity.ts";
import { newLogFor } from "../../play/start.ts";
import { rulesKey } from "../../rules/rule_sets.ts";
import type { Session } from "../../session/session.ts";
import type { Settings } from "../../session/settings.ts";
import { Ownership } from "../../storage/ownership.ts";
import { type Origin, Recorder } from "../../storage/recorder.ts";
import { Random } from "../../support/random.ts";

/** Settings for another game of the kind, with a new seed and without whatever fixed the last one. */
export function settingsForAnother(
  log: Log,
  settings: Settings,
  session: Session,
): Settings {
  const { rules, consistent, level, even, date } = log;
  const isSameRules = rulesKey(rules.spec) === rulesKey(settings.rules.spec);
  return {
    rules,
    areRulesChosen: true,
    consistent,
    level,
    even,
    date,
    difficulty: log.difficulty ?? settings.difficulty ??
      (date ? session.preferences.today.difficulty : undefined),
    codes: isSameRules ? settings.codes : undefined,
    seed: new Random(settings.seed, "again").below(2 ** 32),
    isSeedGiven: settings.isSeedGiven,
    save: settings.save,
  };
}

/** The next game of a match that goes on. It is stored at once, so that leaving between games keeps the score. */
export async function nextOfMatch(
  { game, matchSoFar: match }: GameActivity,
  settings: Settings,
  session: Session,
): Promise<Origin | undefined> {
  if (!match) return undefined;
  const fresh = await newLogFor(game.setup.mode as ModeName, settings, session);
  const log = { ...fresh, match };
  // Someone who has played only one game may never have meant to play a match.
  if (match.length === 1) return { log };
  const ownership = new Ownership(session.folder, log.id, "game");
  const file = session.unfinished.fileFor(log.id);
  new Recorder(session, { log }, ownership).store({
    log,
    outcome: undefined,
    stage: "underWay",
  });
  ownership.release();
  return { log, resumed: session.unfinished.find(file) };
}
