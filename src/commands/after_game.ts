import { shareLines } from "../game/daily.ts";
import type { Game } from "../game/game.ts";
import { describeCorrections, describeSuspects } from "../game/remarks.ts";
import { ReverseGame } from "../game/reverse_game.ts";
import { parseCode } from "../rules/code.ts";
import { findSuspects } from "../solver/mod.ts";
import { findInHistory } from "../storage/history.ts";
import { complete } from "../support/steps.ts";
import type { Screen } from "../terminal/screen.ts";
import type { Options } from "./options.ts";
import { saveWithoutAsking } from "./save.ts";

/** Does whatever follows the last move of a game. */
export async function afterGame(
  game: Game,
  options: Options,
  screen: Screen,
): Promise<void> {
  try {
    if (game.setup.mode === "daily") share(game, screen);
    if (game instanceof ReverseGame && game.outcome === "contradiction") {
      await explainContradiction(game, screen);
    }
  } finally {
    if (options.save) saveWithoutAsking(game, options.save, screen);
  }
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
  const suspects = describeSuspects(
    candidates,
    complete(findSuspects(candidates)),
  );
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
