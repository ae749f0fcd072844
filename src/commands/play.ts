import type { Game } from "../game/game.ts";
import type { Mode } from "../game/game_log.ts";
import { describeCorrections, describeSuspects } from "../game/remarks.ts";
import { ReverseGame } from "../game/reverse_game.ts";
import { parseCode } from "../rules/code.ts";
import { findSuspects } from "../solver/suspects.ts";
import { openGuessFile } from "../storage/guess_file.ts";
import type { Screen } from "../terminal/screen.ts";
import type { Run } from "./command_table.ts";
import { GameLoop } from "./game_loop.ts";
import { newGame } from "./new_game.ts";
import type { Options } from "./options.ts";
import { saveWithoutAsking } from "./save.ts";

/** The command that plays one game of a mode. */
export function playOnce(mode: Mode): Run {
  return async (options, screen) => {
    await play(await newGame(mode, options, screen), options, screen);
  };
}

/** Plays a game until it ends or is quit, with `--guesses` and `--save`. */
export async function play(
  game: Game,
  options: Options,
  screen: Screen,
): Promise<void> {
  const guesses = options.guesses && game.guessers.includes("player")
    ? await openGuessFile(game.rules, options.guesses, (m) => screen.say(m))
    : undefined;
  await new GameLoop(game, screen).run(guesses);
  try {
    if (game instanceof ReverseGame && game.outcome === "contradiction") {
      await explainContradiction(game, screen);
    }
  } finally {
    if (game.outcome && options.save) {
      saveWithoutAsking(game, options.save, screen);
    }
  }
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
