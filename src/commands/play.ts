import { dim } from "@std/fmt/colors";
import { createGame } from "../game/create_game.ts";
import type { Game } from "../game/game.ts";
import type { Mode } from "../game/game_log.ts";
import { openGuessFile } from "../storage/guess_file.ts";
import { Recorder } from "../storage/recorder.ts";
import { InputError } from "../support/errors.ts";
import type { Screen } from "../terminal/screen.ts";
import type { Run } from "./command_table.ts";
import { GameLoop } from "./game_loop.ts";
import type { Options } from "./options.ts";
import { resumedStart, type Start, startOf } from "./start.ts";

/** The command that plays one game of a mode, or the unfinished one. */
export function playOnce(mode: Mode | "resume"): Run {
  return async (options, screen) => {
    if (options.adversary && (options.secret || options.codes)) {
      throw new InputError(
        "The adversary has no secret: drop --secret and --codes.",
      );
    }
    const start = mode === "resume"
      ? resumedStart(screen)
      : await startOf(options.adversary ? "adversary" : mode, options, screen);
    const game = await play(start, options, screen);
    if (screen.paged && game.outcome && game.guessers.includes("player")) {
      screen.say("The review command grades your guesses.", dim);
    }
  };
}

/** Plays a game until it ends or is quit, with `--guesses` and `--save`. */
export async function play(
  { log, file }: Start,
  options: Options,
  screen: Screen,
): Promise<Game> {
  // Each module that need not load brings the first prompt closer.
  const ai = log.level &&
    await (await import("./players.ts")).loadOpponent(log);
  const game = createGame(log, ai);
  const guesses = options.guesses && game.guessers.includes("player")
    ? await openGuessFile(
      log.rules,
      options.guesses,
      (line) => screen.say(line),
    )
    : undefined;
  const recorder = new Recorder(screen.warn, file);
  await new GameLoop(game, screen, recorder).run(guesses);
  if (game.outcome) {
    await (await import("./after_game.ts")).afterGame(game, options, screen);
  } else if (recorder.upToDate) {
    screen.say("The game is kept, so you can resume it.");
  }
  return game;
}
