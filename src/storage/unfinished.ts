import { type GameLog, hasOneAttempt } from "../game/modes.ts";
import { Failure } from "../support/errors.ts";
import { range } from "../support/lists.ts";
import type { Steps } from "../support/steps.ts";
import { printable } from "../support/words.ts";
import type { DataFolder } from "./data_folder.ts";
import type { History } from "./history.ts";
import { FORMAT_VERSION, type StoredGame } from "./schemas.ts";
import { parseStored, toLog, type Unusable } from "./stored_game.ts";

/** The subfolder of the data folder that holds the games under way. */
export const UNFINISHED_FOLDER = "unfinished";

/** A game that can be resumed, and the file that holds it. */
export interface UnfinishedGame {
  readonly file: string;
  readonly stored: StoredGame;
  readonly log: GameLog;
}

/** The games that are under way, each in a file of its own. */
export class Unfinished {
  readonly #folder: DataFolder;
  readonly #history: History;

  constructor(folder: DataFolder, history: History) {
    this.#folder = folder;
    this.#history = history;
  }

  /**
   * The file for a game. It is named by the id, so that two terminals that
   * begin the same day's game share it, unless that name holds something unreadable.
   */
  fileFor(id: string): string {
    const taken = this.#folder.list(UNFINISHED_FOLDER);
    const names = range(taken.length + 1).map((i) =>
      `${id.replaceAll("/", "_")}${i > 0 ? `.${i + 1}` : ""}.json`
    );
    return names.find((name) =>
      !taken.includes(name) || !this.#isUnreadable(name)
    )!;
  }

  /**
   * Replaces a game's file in one step, so that a kill leaves the old or the new.
   * @throws {Failure} if the file holds something that this program can't read.
   */
  write(file: string, game: StoredGame): void {
    if (
      this.#folder.list(UNFINISHED_FOLDER).includes(file) &&
      this.#isUnreadable(file)
    ) {
      throw new Failure(
        "its file now holds something that this version can't read",
      );
    }
    // Base64 only keeps the secret from being read by accident.
    const envelope = {
      version: game.version,
      game: btoa(JSON.stringify(game)),
    };
    this.#folder.replace(nameOf(file), `${JSON.stringify(envelope)}\n`);
  }

  /** The game that a file holds now, if it holds one that can be used. */
  find(file: string): UnfinishedGame | undefined {
    const game = this.#read(file);
    return typeof game === "object" ? game : undefined;
  }

  /** Removes the file of a game that needs it no longer. */
  remove(file: string): void {
    if (!this.#isUnreadable(file)) this.#folder.remove(nameOf(file));
  }

  /**
   * The games that can be resumed, the latest first. A game is removed if it
   * has been finished, or if nothing was played in it and there is a later one.
   */
  *list(warn?: (message: string) => void): Steps<UnfinishedGame[]> {
    const resumable: UnfinishedGame[] = [];
    for (const game of this.#all(warn)) {
      // Practice shares its id with the attempt that counted, and playing on with the loss.
      const isFinished = !hasOneAttempt(game.log) && !game.log.playedOn &&
        (yield* this.#history.find(game.log.id));
      if (isFinished || (resumable.length > 0 && isUntouched(game.stored))) {
        this.remove(game.file);
      } else resumable.push(game);
    }
    return resumable;
  }

  #all(warn?: (message: string) => void): UnfinishedGame[] {
    const games = this.#folder.list(UNFINISHED_FOLDER).flatMap((file) => {
      const game = file.endsWith(".json") && this.#read(file);
      if (typeof game !== "string") return game || [];
      const kind = game === "newer" ? "from a newer version" : "damaged";
      const path = printable(this.#folder.pathOf(nameOf(file)));
      warn?.(`${path} is ${kind}, so it is left as it is.`);
      return [];
    });
    return games.sort((a, b) =>
      Date.parse(b.stored.at) - Date.parse(a.stored.at)
    );
  }

  #isUnreadable(file: string): boolean {
    return typeof this.#read(file) === "string";
  }

  #read(file: string): UnfinishedGame | Unusable | undefined {
    try {
      const lines = [...this.#folder.lines(nameOf(file))];
      // Another terminal may have finished the game just now.
      if (lines.length === 0) return undefined;
      const { version, game } = JSON.parse(lines.join("\n"));
      if (version > FORMAT_VERSION) return "newer";
      const stored = parseStored(atob(game));
      return typeof stored === "string"
        ? stored
        : { file, stored, log: toLog(stored) };
    } catch {
      return "damaged";
    }
  }
}

function isUntouched(
  { playerMoves, computerMoves, helped, notes, match, outcome }: StoredGame,
): boolean {
  return playerMoves.length + computerMoves.length === 0 &&
    !(helped || notes || match || outcome);
}

function nameOf(file: string): string {
  return `${UNFINISHED_FOLDER}/${file}`;
}
