import type { GameLog, Mode } from "../game/game_log.ts";
import { gameTitle } from "../game/narration.ts";
import { ruleSetOf } from "../rules/rule_sets.ts";
import type { UnfinishedGame } from "../storage/unfinished.ts";
import { counted } from "../support/words.ts";
import type { Choice } from "../terminal/prompts.ts";
import { reviewPage } from "../terminal/review_page.ts";
import type { Screen } from "../terminal/screen.ts";
import type { Options } from "./options.ts";
import { play } from "./play.ts";
import { askLevel, chooseOrGoBack, MOST_LISTED } from "./questions.ts";
import { reviewOf } from "./review.ts";
import { askRules } from "./rules_menu.ts";
import { askAndSave } from "./save.ts";
import { type Start, startOf, USUAL_LEVELS } from "./start.ts";

/** Asks for whatever the flags leave open about a game, and plays it. */
export async function playFromMenu(
  mode: Mode,
  given: Options,
  screen: Screen,
): Promise<void> {
  const usual = USUAL_LEVELS[mode];
  do {
    const chosen = await askRules(given, screen, mode);
    if (!chosen) return;
    const level = given.level ?? (usual && await askLevel(screen, usual));
    if (usual && !level) continue;
    const options = { ...chosen, level };
    const start = await startOf(mode, options, screen);
    return await playAndOffer(start, options, screen);
  } while (!given.rulesGiven);
}

/** Goes on with the unfinished game, asking which if there are several. */
export async function resumeFromMenu(
  games: readonly UnfinishedGame[],
  options: Options,
  screen: Screen,
): Promise<void> {
  const choices = games.slice(0, MOST_LISTED).map((game) => ({
    name: gameTitle(game.log),
    description: `${counted(movesIn(game.log), "round")} played`,
    value: game,
  }));
  const start = games.length > 1
    ? await chooseOrGoBack(screen, "Which game?", choices)
    : games[0];
  if (start) await playAndOffer(start, options, screen);
}

function movesIn({ playerMoves = [], computerMoves = [] }: GameLog): number {
  return Math.max(playerMoves.length, computerMoves.length);
}

/** Plays a game, then offers what can be done with it. */
async function playAndOffer(
  start: Start,
  options: Options,
  screen: Screen,
): Promise<void> {
  const game = await play(start, options, screen);
  if (!game.outcome) return;
  const choices: Choice<(() => Promise<void>) | undefined>[] = [
    { name: "Menu", description: "Back to the main menu", value: undefined },
  ];
  if (game.guessers.includes("player")) {
    choices.push({
      name: "Review",
      description: "See the skill and the luck in each guess",
      value: async () => {
        const lines = reviewPage(await reviewOf(game.log));
        screen.show(() => [...lines, ""]);
      },
    });
  }
  if (ruleSetOf(game.rules.spec) !== "hex" && !options.save) {
    choices.push({
      name: "Save",
      description: "Write this game to a text file",
      value: () => askAndSave(game, screen),
    });
  }
  for (let next; (next = await screen.choose("What next?", choices));) {
    await next();
  }
}
