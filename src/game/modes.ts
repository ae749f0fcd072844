import type { LevelName } from "../ai/levels.ts";
import type { Rules, RulesSpec } from "../rules/rules.ts";
import type { Book, Difficulty } from "../solver/mod.ts";
import { keysOf } from "../support/lists.ts";
import type { Steps } from "../support/steps.ts";
import type { Game } from "./game.ts";
import type { Basics, Log } from "./log.ts";
import type { Mode, Request } from "./mode.ts";
import { ADVERSARY } from "./modes/adversary.ts";
import { DUEL } from "./modes/duel.ts";
import { DAILY_PUZZLE, PUZZLE } from "./modes/puzzle.ts";
import { REVERSE } from "./modes/reverse.ts";
import { DAILY, SOLO } from "./modes/solo.ts";
import { SOLVER } from "./modes/solver.ts";

/** The modes, in the order of the menu and of `--help`. */
const TABLE = {
  solo: SOLO,
  duel: DUEL,
  reverse: REVERSE,
  daily: DAILY,
  adversary: ADVERSARY,
  puzzle: PUZZLE,
  "daily-puzzle": DAILY_PUZZLE,
  solver: SOLVER,
};

/** The name of a mode, as it is stored. */
export type ModeName = keyof typeof TABLE;

/** The log of a game of any mode, with all that its mode holds. */
export type GameLog = {
  [Name in ModeName]: Parameters<typeof TABLE[Name]["create"]>[0] & {
    readonly mode: Name;
  };
}[ModeName];

/** All that the program knows of each mode. */
export const MODES: Readonly<Record<ModeName, Mode>> = TABLE;

/** The mode of a game. */
export function modeOf({ mode }: Pick<Log, "mode">): Mode {
  return MODES[mode as ModeName];
}

/** Whether a log has all that its mode holds. */
export function isWhole(log: Log): log is GameLog {
  return modeOf(log).requiredFields.every((name) => log[name] !== undefined);
}

/** Sets up a new game. */
export function* newLog(basics: Basics, request: Request): Steps<GameLog> {
  const setup = modeOf(basics).setUp(request);
  return { ...basics, ...("next" in setup ? yield* setup : setup) } as GameLog;
}

/** Makes the game that a log describes. The book is for its computer player. */
export function createGame(log: GameLog, book?: Book): Game {
  return MODES[log.mode].create(log, book);
}

/** Whether a game can be played again under its id, as practice that does not count. */
export function hasOneAttempt(
  { date, challenge }: Pick<Log, "date" | "challenge">,
): boolean {
  return !!(date || challenge);
}

/** The modes that have a game for each day under some rules. */
export function datedModes({ secrets }: Rules): ModeName[] {
  return keysOf(MODES).filter((name) =>
    MODES[name].requiredFields.includes("date") &&
    secrets.count <= (MODES[name].mostSecrets ?? Infinity)
  );
}

/** What sets games apart in the statistics. Games of one kind are counted together. */
export interface GameKind {
  readonly rules: RulesSpec;
  readonly mode: string;
  readonly level?: LevelName;
  readonly difficulty?: Difficulty;
}

export function kindOf(log: Log): GameKind {
  return { ...log, rules: log.rules.spec };
}

/** Whether the player guessed in a game, and got replies. It takes a log, or a game as it is stored. */
export function isReviewable(game: {
  readonly secret?: unknown;
  readonly clues?: unknown;
  readonly playerMoves?: readonly unknown[];
}): boolean {
  return game.secret !== undefined && !game.clues && !!game.playerMoves?.length;
}
