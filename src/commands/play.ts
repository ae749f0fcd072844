import { dim } from "@std/fmt/colors";
import { createGame } from "../game/create_game.ts";
import { shareLines } from "../game/daily.ts";
import type { Game } from "../game/game.ts";
import type { Mode } from "../game/game_log.ts";
import { describeCorrections, describeSuspects } from "../game/remarks.ts";
import { ReverseGame } from "../game/reverse_game.ts";
import { parseCode } from "../rules/code.ts";
import { InputError } from "../rules/errors.ts";
import { findSuspects } from "../solver/suspects.ts";
import { loadBook } from "../storage/books.ts";
import { openGuessFile } from "../storage/guess_file.ts";
import { findInHistory } from "../storage/history.ts";
import { Recorder } from "../storage/recorder.ts";
import type { Screen } from "../terminal/screen.ts";
import type { Run } from "./command_table.ts";
import { GameLoop } from "./game_loop.ts";
import type { Options } from "./options.ts";
import { saveWithoutAsking } from "./save.ts";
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
  const { rules, consistent, level } = log;
  const book = level === "expert"
    ? await loadBook(rules, consistent)
    : undefined;
  const game = createGame(log, book);
  const guesses = options.guesses && game.guessers.includes("player")
    ? await openGuessFile(rules, options.guesses, (line) => screen.say(line))
    : undefined;
  const recorder = new Recorder(screen.warn, file);
  await new GameLoop(game, screen, recorder).run(guesses);
  if (!game.outcome) {
    if (recorder.upToDate) {
      screen.say("The game is kept, so you can resume it.");
    }
    return game;
  }
  try {
    if (log.mode === "daily") share(game, screen);
    if (game instanceof ReverseGame && game.outcome === "contradiction") {
      await explainContradiction(game, screen);
    }
  } finally {
    if (options.save) saveWithoutAsking(game, options.save, screen);
  }
  return game;
}

function share({ log }: Game, screen: Screen): void {
  // Whatever is wrong with the history was reported as the puzzle began.
  const firstAttempt = findInHistory(log.id, () => {}) ?? log;
  for (const line of ["", ...shareLines(firstAttempt), ""]) screen.say(line);
}

async function explainContradiction(
  game: ReverseGame,
  screen: Screen,
): Promise<void> {
  const { candidates, rules } = game;
  const suspects = describeSuspects(candidates, findSuspects(candidates));
  for (const line of suspects) screen.say(line);
  if (!Deno.stdin.isTerminal()) return;
  const secret = await screen.askFor(
    "Your secret, to check your replies (Enter to skip)",
    (text) => text && text !== "/quit" ? parseCode(rules, text) : undefined,
  );
  if (secret === undefined) return;
  game.reveal(secret);
  for (const line of describeCorrections(candidates, secret)) screen.say(line);
}
