import { type Review, reviewGame } from "../coach/grading.ts";
import { gameTitle } from "../game/narration.ts";
import { parseCode } from "../rules/code.ts";
import { loadAdvisor } from "../storage/books.ts";
import { showBanner } from "../terminal/banner.ts";
import { reviewPage } from "../terminal/review_page.ts";
import type { Screen } from "../terminal/screen.ts";
import {
  NO_GAMES,
  standingPage,
  standingSummary,
} from "../terminal/standing_page.ts";
import type { Options } from "./options.ts";
import { askOrGoBack, chooseOrGoBack, MOST_LISTED } from "./questions.ts";
import { parseGuesses, reviewLast } from "./review.ts";
import { askRules } from "./rules_menu.ts";
import { solve } from "./solve.ts";
import { loadStandings, perfectAverage } from "./stats.ts";

/** Asks for the rules, and helps with a game played elsewhere. */
export async function solveFromMenu(
  given: Options,
  screen: Screen,
): Promise<void> {
  const options = await askRules(given, screen);
  if (options) await solve(options, screen);
}

/** Asks which game to grade, and shows its review. */
export async function reviewFromMenu(
  given: Options,
  screen: Screen,
): Promise<void> {
  const grade = await chooseOrGoBack(screen, "Which game?", [
    {
      name: "Last game",
      description: "The last one in which you guessed",
      value: () => reviewLast(given, screen),
    },
    {
      name: "Another",
      description: "One played elsewhere: type its secret and guesses",
      value: () => askAndReview(given, screen),
    },
  ]);
  const review = await grade?.();
  if (review) await showUntilRead(reviewPage(review), screen);
}

/** Lists the standings, and shows the chart of each one chosen. */
export async function statsFromMenu(
  options: Options,
  screen: Screen,
): Promise<void> {
  const standings = loadStandings(options, screen);
  if (standings.length === 0) return screen.say(NO_GAMES);
  const choices = standings.slice(0, MOST_LISTED).map((standing) => ({
    name: gameTitle(standing),
    description: standingSummary(standing),
    value: standing,
  }));
  while (true) {
    const standing = await chooseOrGoBack(screen, "Your record", choices);
    if (!standing) return;
    await showUntilRead(
      standingPage(standing, await perfectAverage(standing)),
      screen,
    );
    showBanner(screen);
  }
}

async function askAndReview(
  given: Options,
  screen: Screen,
): Promise<Review | undefined> {
  const options = await askRules(given, screen);
  if (!options) return undefined;
  const { rules, consistent = false } = options;
  const secret = await askOrGoBack(
    screen,
    "The secret",
    (t) => parseCode(rules, t),
  );
  if (secret === undefined) return undefined;
  const guesses = await askOrGoBack(
    screen,
    "The guesses, on one line",
    (text) => parseGuesses(rules, text.split(/[\s,]+/), secret),
  );
  return guesses &&
    reviewGame(rules, secret, guesses, await loadAdvisor(rules, consistent));
}

async function showUntilRead(
  lines: readonly string[],
  screen: Screen,
): Promise<void> {
  screen.show(() => [...lines, ""]);
  if (screen.paged) await screen.ask("Press Enter to go back");
}
