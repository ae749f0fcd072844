import type { Log } from "../../game/log.ts";
import {
  createGame,
  type GameLog,
  type ModeName,
  modeOf,
} from "../../game/modes.ts";
import { rulesKey } from "../../rules/rule_sets.ts";
import type { Session } from "../../session/session.ts";
import type { Settings } from "../../session/settings.ts";
import { loadBookFor } from "../../storage/books.ts";
import { type Origin, Recorder } from "../../storage/recorder.ts";
import type { UnfinishedGame } from "../../storage/unfinished.ts";
import { Random } from "../../support/random.ts";
import { Table } from "../../table/table.ts";
import { Interrupted } from "../../ui/device/terminal.ts";
import { COMMANDS } from "../../play/commands.ts";
import type { GameActivity } from "../../play/game_activity.ts";
import { GuessingActivity } from "../../play/guessing_activity.ts";
import { nextStart, resumed, startOf } from "../../play/start.ts";

type Load = () => Promise<
  {
    default: new (
      game: never,
      session: Session,
      origin?: Origin,
    ) => GameActivity;
  }
>;

/** How each mode is shown, unless it is a plain game of guessing. */
const ACTIVITIES: Partial<Record<ModeName, Load>> = {
  duel: () => import("../duel/duel_activity.ts"),
  reverse: () => import("../duel/reverse_activity.ts"),
  puzzle: () => import("../puzzles/puzzle_activity.ts"),
  "daily-puzzle": () => import("../puzzles/puzzle_activity.ts"),
  solver: () => import("../solver_board/solver_activity.ts"),
};

export async function playMode(
  mode: ModeName,
  settings: Settings,
  session: Session,
): Promise<void> {
  await play(await startOf(mode, settings, session), settings, session);
}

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
  const { log, counted, resumed, said } = start;
  // Someone who comes back to a game with one attempt first sees that attempt.
  const isLookingBack = !!counted && !resumed && !said && session.isAttended;
  if (counted && !isLookingBack && !log.playedOn) {
    session.screen.say("You have played this one, so this is only practice.");
  }
  const origin = isLookingBack ? undefined : start;
  const table = await open(isLookingBack ? counted : log, session, origin);
  const isOver =
    await (isLookingBack ? table.run() : playToEnd(table, settings));
  if (!isOver) return;
  const { showEnding, offerNext } = await import("./after_game.ts");
  try {
    await showEnding(table, counted);
  } finally {
    if (!isLookingBack) await save(table, settings);
  }
  if (!session.isAttended && !session.hasMenu) return;
  const following = settingsForAnother(log, settings, session);
  const rematch = await nextOfMatch(table.activity, following, session);
  const next = await offerNext(table, settings);
  if (!next) return;
  const chosen = { ...following, level: next.level ?? log.level };
  const another = rematch ?? await nextStart(next.mode, chosen, session);
  const isAnyMatchOver = !!log.match && !rematch;
  const saidSoFar = isAnyMatchOver ? new Set<string>() : table.activity.said;
  return play({ ...another, said: saidSoFar }, chosen, session);
}

/** The next game of a match that goes on. It is stored at once, so that leaving between games keeps the score. */
async function nextOfMatch(
  { log, matchSoFar: match }: GameActivity,
  settings: Settings,
  session: Session,
): Promise<Origin | undefined> {
  if (!match) return undefined;
  const fresh = await nextStart(log.mode as ModeName, settings, session);
  const start = { ...fresh, log: { ...fresh.log, match } };
  // Someone who has played only one game may never have meant to play a match.
  if (match.length > 1) {
    new Recorder(session, start).saveProgress(createGame(start.log));
  }
  return start;
}

async function open(
  log: GameLog,
  session: Session,
  start?: Origin,
): Promise<Table<GameActivity>> {
  const book = await loadBookFor(log.level, log.rules, log.consistent);
  const game = createGame(log, book);
  const shown = (await ACTIVITIES[log.mode]?.())?.default ?? GuessingActivity;
  const activity = new shown(game as never, session, start);
  return Table.open(activity, session, COMMANDS);
}

/** False if the game is left unfinished. */
async function playToEnd(
  table: Table<GameActivity>,
  settings: Settings,
): Promise<boolean> {
  const { activity, session, view } = table;
  const file = modeOf(activity.log).flags.includes("guesses") &&
    settings.guesses;
  const guesses = file ? await guessesFrom(file, table) : undefined;
  const sayIfKept = (): void =>
    void (activity.isKept &&
      session.screen.say("The game is kept, so you can resume it."));
  try {
    do {
      while (
        await table.run(guesses) && session.isAttended &&
        await activity.offerSecondChance(view)
      );
    } while (activity.isOver && !activity.finish());
  } catch (error) {
    if (error instanceof Interrupted) sayIfKept();
    await save(table, settings);
    throw error;
  }
  sayIfKept();
  if (!activity.isOver) await save(table, settings);
  return activity.isOver;
}

async function save(
  { activity: { game }, session }: Table<GameActivity>,
  { save }: Settings,
): Promise<void> {
  if (!save || !modeOf(game.setup).flags.includes("save")) return;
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

/** Settings for another game of the kind, with a new seed and without whatever fixed the last one. */
function settingsForAnother(
  log: Log,
  settings: Settings,
  session: Session,
): Settings {
  const { rules, consistent, level, even, date } = log;
  const difficulty = log.difficulty ?? settings.difficulty ??
    (date ? session.preferences.today.difficulty : undefined);
  const seed = new Random(settings.seed, "again").below(2 ** 32);
  const codes = rulesKey(rules.spec) === rulesKey(settings.rules.spec)
    ? settings.codes
    : undefined;
  const { save, isSeedGiven } = settings;
  const kept = { rules, consistent, level, even, difficulty, date, codes };
  return { ...kept, areRulesChosen: true, seed, isSeedGiven, save };
}
