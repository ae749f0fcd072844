// Plays a game of any mode from its start to its ending, and then whatever follows it.
import {
  createGame,
  type GameLog,
  type ModeName,
  modeOf,
} from "../../game/modes.ts";
import { COMMANDS } from "../../play/commands.ts";
import type { GameActivity, GameSetting } from "../../play/game_activity.ts";
import type { GameStore } from "../../play/game_keeper.ts";
import { GuessingActivity } from "../../play/guessing_activity.ts";
import {
  asItNowStands,
  nextStart,
  resumed,
  startOf,
} from "../../play/start.ts";
import type { Session } from "../../session/session.ts";
import type { Settings } from "../../session/settings.ts";
import { loadBookFor } from "../../storage/books.ts";
import { Ownership } from "../../storage/ownership.ts";
import { type Origin, Recorder } from "../../storage/recorder.ts";
import type { UnfinishedGame } from "../../storage/unfinished.ts";
import { Table } from "../../table/table.ts";
import { Interrupted } from "../../ui/device/terminal.ts";

type ActivityClass = new (
  game: never,
  session: Session,
  setting?: GameSetting,
) => GameActivity;

/** How each mode is shown, unless it is a plain game of guessing. */
const ACTIVITIES: Partial<
  Record<ModeName, () => Promise<{ default: ActivityClass }>>
> = {
  duel: () => import("../duel/duel_activity.ts"),
  reverse: () => import("../duel/reverse_activity.ts"),
  puzzle: () => import("../puzzles/puzzle_activity.ts"),
  "daily-puzzle": () => import("../puzzles/puzzle_activity.ts"),
  solver: () => import("../solver_board/solver_activity.ts"),
};

/** Begins a game of a mode, and plays it. */
export async function playMode(
  mode: ModeName,
  settings: Settings,
  session: Session,
): Promise<void> {
  await play(await startOf(mode, settings, session), settings, session);
}

/** Goes on with a game that was left. */
export async function playOn(
  game: UnfinishedGame,
  settings: Settings,
  session: Session,
): Promise<void> {
  await play(await resumed(game, settings, session), settings, session);
}

/** Plays a game, and then as many more of its kind as the player asks for. */
export async function play(
  start: Origin,
  settings: Settings,
  session: Session,
): Promise<void> {
  // Someone who comes back to a game with one attempt first sees that attempt.
  const isLookingBack = start.firstAttempt && !start.resumed && !start.said &&
    session.audience.canBeAsked;
  const table = isLookingBack
    ? await lookBackOn(start.firstAttempt, session)
    : await playAndStore(start, settings, session);
  if (!table || !session.audience.staysAfterAGame) return;

  const { activity, activity: { record: { log } } } = table;
  const { nextOfMatch, settingsForAnother } = await import("./sequel.ts");
  const following = settingsForAnother(log, settings, session);
  const rematch = await nextOfMatch(activity, following, session);
  const next = await (await import("./after_game.ts")).offerNext(
    table,
    settings,
  );
  if (!next) return;
  const chosen = { ...following, level: next.level ?? log.level };
  const another = rematch ?? await nextStart(next.mode, chosen, session);
  // In a new match the computer may repeat itself, or it would run out of things to say.
  const hasEndedMatch = !!log.match && !rematch;
  const said = hasEndedMatch ? new Set<string>() : activity.said;
  return play({ ...another, said }, chosen, session);
}

/** Shows the ending of a game that was played earlier. */
async function lookBackOn(
  log: GameLog,
  session: Session,
): Promise<Table<GameActivity>> {
  const table = await open(log, session);
  await table.run();
  await (await import("./after_game.ts")).showEnding(table, log);
  return table;
}

/** Plays a game in this window, and shows its ending. Undefined if the player leaves before that. */
async function playAndStore(
  asked: Origin,
  settings: Settings,
  session: Session,
): Promise<Table<GameActivity> | undefined> {
  const ownership = new Ownership(session.folder, asked.log.id, "game");
  try {
    const start = await asItNowStands(asked, session);
    if (start.firstAttempt && !start.log.playedOn) {
      session.screen.say(
        "You have played this one before, so this time is only practice.",
      );
    }
    const store = new Recorder(session, start, ownership);
    const table = await open(start.log, session, { store, said: start.said });
    try {
      await playToEnd(table, store, settings);
      if (!table.activity.isOver) return undefined;
      await (await import("./after_game.ts")).showEnding(
        table,
        start.firstAttempt,
      );
      return table;
    } finally {
      await saveIfAsked(table, ownership, settings);
    }
  } finally {
    ownership.release();
  }
}

async function open(
  log: GameLog,
  session: Session,
  setting?: GameSetting,
): Promise<Table<GameActivity>> {
  const book = await loadBookFor(log.level, log.rules, log.consistent);
  const game = createGame(log, book);
  const Shown = (await ACTIVITIES[log.mode]?.())?.default ?? GuessingActivity;
  return Table.open(
    new Shown(game as never, session, setting),
    session,
    COMMANDS,
  );
}

/** Plays until the game has ended for good, or until the player leaves it. */
async function playToEnd(
  table: Table<GameActivity>,
  store: GameStore,
  settings: Settings,
): Promise<void> {
  const { activity, session, view } = table;
  const takesFile = modeOf(activity.game.setup).flags.includes("guesses");
  const guesses = takesFile && settings.guesses
    ? await guessesFrom(settings.guesses, table)
    : undefined;
  const sayIfKept = (): void => {
    if (store.isKept) {
      session.screen.say("Your game is saved, so you can resume it later.");
    }
  };
  try {
    while (await table.run(guesses)) {
      if (
        session.audience.canBeAsked && await activity.offerSecondChance(view)
      ) {
        continue;
      }
      // A game that could still have been corrected is finished only now.
      activity.keeper?.store();
      break;
    }
  } catch (error) {
    if (error instanceof Interrupted) sayIfKept();
    throw error;
  }
  sayIfKept();
}

/** Writes the game to the file of `--save`, if there is one. A game that another window has taken over is left to that. */
async function saveIfAsked(
  { activity: { game }, session }: Table<GameActivity>,
  ownership: Ownership,
  { save }: Settings,
): Promise<void> {
  if (
    !save || !modeOf(game.setup).flags.includes("save") || !ownership.isHeld
  ) {
    return;
  }
  await (await import("./saving.ts")).saveWithoutAsking(game, save, session);
}

async function guessesFrom(
  file: string,
  { activity: { game }, session }: Table<GameActivity>,
): Promise<Iterator<string, void>> {
  const { guessesIn } = await import("../../storage/code_list.ts");
  const report = (line: string): void => session.screen.say(line);
  return guessesIn(game.log, await session.read(file), file, report);
}
