import type { GameLog } from "../game/game_log.ts";
import { printable } from "../support/words.ts";
import { dataPath } from "./data_folder.ts";
import {
  FORMAT_VERSION,
  parseStored,
  type StoredGame,
  toLog,
  type Unusable,
} from "./stored_game.ts";

const FOLDER = "unfinished";

/** A game that can be resumed, and the file that holds it. */
export interface UnfinishedGame {
  readonly file: string;
  readonly at: string;
  readonly log: GameLog;
}

/** Replaces a game's file in one step, so that a kill leaves the old or the new. */
export function writeUnfinished(file: string, game: StoredGame): void {
  // Base64 only keeps the secret from being read by accident.
  const envelope = {
    version: FORMAT_VERSION,
    game: btoa(JSON.stringify(game)),
  };
  const draft = `${pathOf(file)}.${Deno.pid}.tmp`;
  Deno.mkdirSync(dataPath(FOLDER), { recursive: true });
  try {
    Deno.writeTextFileSync(draft, `${JSON.stringify(envelope)}\n`);
    Deno.renameSync(draft, pathOf(file));
  } catch (error) {
    removeIfPossible(draft);
    throw error;
  }
}

/** Removes the file of a game that needs it no longer. */
export function removeUnfinished(file: string): void {
  removeIfPossible(pathOf(file));
}

/**
 * The games that can be resumed, the latest first. A game that was left
 * untouched is dropped once there is a later one.
 */
export function listUnfinished(
  warn: (message: string) => void,
): UnfinishedGame[] {
  const games: UnfinishedGame[] = [];
  for (const file of fileNames()) {
    const game = read(file);
    if (typeof game === "object") games.push(game);
    else if (game) {
      const kind = game === "newer" ? "from a newer version" : "damaged";
      warn(`${printable(pathOf(file))} is ${kind}, so it is left as it is.`);
    }
  }
  games.sort((a, b) => Date.parse(b.at) - Date.parse(a.at));
  const stale = games.slice(1).filter(({ log }) => isUntouched(log));
  for (const { file } of stale) removeUnfinished(file);
  return games.filter((game, i) => i === 0 || !isUntouched(game.log));
}

function isUntouched(log: GameLog): boolean {
  return !log.playerMoves?.length && !log.computerMoves?.length &&
    log.playerSecret === undefined && !log.helped;
}

function read(file: string): UnfinishedGame | Unusable | undefined {
  try {
    const { version, game } = JSON.parse(Deno.readTextFileSync(pathOf(file)));
    if (version > FORMAT_VERSION) return "newer";
    const stored = parseStored(atob(game));
    if (typeof stored === "string") return stored;
    return { file, at: stored.at, log: toLog(stored) };
  } catch (error) {
    // Another terminal may have finished the game just now.
    return error instanceof Deno.errors.NotFound ? undefined : "damaged";
  }
}

function fileNames(): string[] {
  try {
    return [...Deno.readDirSync(dataPath(FOLDER))].map(({ name }) => name)
      .filter((name) => name.endsWith(".json"));
  } catch {
    return [];
  }
}

function pathOf(file: string): string {
  return dataPath(`${FOLDER}/${file}`);
}

function removeIfPossible(path: string): void {
  try {
    Deno.removeSync(path);
  } catch {
    // A leftover does no harm: a game finished twice counts once.
  }
}
