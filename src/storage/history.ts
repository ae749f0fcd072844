import type { GameLog } from "../game/game_log.ts";
import { Failure, InputError } from "../support/errors.ts";
import { LineSplitter } from "../support/lines.ts";
import { counted, listed, printable } from "../support/words.ts";
import { dataPath } from "./data_folder.ts";
import { reasonOf } from "./files.ts";
import {
  parseStored,
  type StoredGame,
  toLog,
  type Unusable,
} from "./stored_game.ts";

const FILE = "history.jsonl";
const MOST_NAMED = 5;

/** Adds a finished game to the history, and waits until it is on the disk. */
export function appendToHistory(game: StoredGame): void {
  Deno.mkdirSync(dataPath(""), { recursive: true });
  // One append keeps two programs' records apart, and the first line break
  // parts this one from a line that a crash has left unfinished.
  const record = `\n${JSON.stringify(game)}\n`;
  Deno.writeTextFileSync(dataPath(FILE), record, { append: true });
  const file = Deno.openSync(dataPath(FILE), { append: true });
  try {
    file.syncSync();
  } finally {
    file.close();
  }
}

/**
 * Yields the finished games, oldest first, and then reports any skipped lines.
 * @throws {Failure} if there is a history but it can't be read.
 */
export function* readHistory(
  warn: (message: string) => void,
): Generator<StoredGame, void> {
  const skipped: Record<Unusable, number[]> = { damaged: [], newer: [] };
  let number = 0;
  for (const line of historyLines()) {
    number++;
    if (!line.trim()) continue;
    const game = parseStored(line);
    if (typeof game === "string") skipped[game].push(number);
    else if (!game.outcome) skipped.damaged.push(number);
    else yield game;
  }
  const report = (numbers: number[], kind: string): void => {
    if (numbers.length === 0) return;
    const named = numbers.slice(0, MOST_NAMED).map(String);
    if (numbers.length > MOST_NAMED) named.push("more");
    warn(
      `Skipped ${counted(numbers.length, "line")} ${kind}, left as found in ` +
        `${printable(dataPath(FILE))} (line ${listed(named, "and")}).`,
    );
  };
  report(skipped.damaged, "of damaged history");
  report(skipped.newer, "from a newer version of codebreaker");
}

/** The first game with an id. Trouble with the history is reported, not thrown. */
export function findInHistory(
  id: string,
  warn: (message: string) => void,
): GameLog | undefined {
  try {
    for (const game of readHistory(warn)) {
      if (game.id === id) return toLog(game);
    }
  } catch (error) {
    if (!(error instanceof Failure || error instanceof InputError)) throw error;
    warn(error.message);
  }
}

/** Reads piece by piece: a long history need not fit in memory. */
function* historyLines(): Generator<string, void> {
  let file: Deno.FsFile | undefined;
  try {
    file = Deno.openSync(dataPath(FILE));
    const splitter = new LineSplitter();
    const buffer = new Uint8Array(1 << 16);
    for (let size; (size = file.readSync(buffer)) !== null;) {
      yield* splitter.add(buffer.subarray(0, size));
    }
    yield splitter.rest;
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return;
    throw new Failure(`Can't read the history: ${reasonOf(error)}.`);
  } finally {
    file?.close();
  }
}
