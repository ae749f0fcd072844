import { resolve } from "@std/path";
import type { Game } from "../game/game.ts";
import { transcript } from "../game/transcript.ts";
import { isFile, writeUserFile } from "../storage/files.ts";
import { Failure } from "../support/errors.ts";
import { printable } from "../support/words.ts";
import type { Screen } from "../terminal/screen.ts";
import { askOrGoBack } from "./questions.ts";

/**
 * Writes a finished game to a file.
 * @throws {Failure} if that fails, after showing the game so that it is not lost.
 */
export function saveWithoutAsking(
  game: Game,
  path: string,
  screen: Screen,
): void {
  try {
    save(game, path, screen);
  } catch (error) {
    for (const line of transcript(game).split("\n")) screen.say(line);
    throw error;
  }
}

/** Asks for a file name until the game is saved or the player gives up. */
export async function askAndSave(game: Game, screen: Screen): Promise<void> {
  while (true) {
    const path = await askOrGoBack(screen, "File name");
    if (!path) return;
    if (isFile(path) && !await mayOverwrite(path, screen)) continue;
    try {
      return save(game, path, screen);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      screen.warn(error.message);
    }
  }
}

function save(game: Game, path: string, screen: Screen): void {
  writeUserFile(path, transcript(game));
  screen.say(`Saved to ${printable(resolve(path))}.`);
}

function mayOverwrite(path: string, screen: Screen): Promise<boolean> {
  return screen.choose(`${printable(path)} exists. Overwrite it?`, [
    { name: "No", description: "Choose another name", value: false },
    { name: "Yes", description: "Replace what the file holds", value: true },
  ]);
}
