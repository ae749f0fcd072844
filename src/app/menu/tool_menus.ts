import type { Review } from "../../coach/grading.ts";
import { MODES } from "../../game/modes.ts";
import { parseCode } from "../../rules/code.ts";
import type { StoredGame } from "../../storage/records/schemas.ts";
import { localDate } from "../../support/dates.ts";
import { keysOf } from "../../support/lists.ts";
import { ADDED, type Choice } from "../../terminal/screen.ts";
import { standingSummary } from "../../terminal/views/standing_page.ts";
import { gameTitle } from "../../text/narration.ts";
import type { Options } from "../cli/options.ts";
import {
  askOrGoBack,
  chooseOrGoBack,
  withLaterOnesAdded,
} from "../questions.ts";
import {
  reviewableGames,
  reviewGuesses,
  reviewStored,
  showReview,
} from "../game_reviews.ts";
import type { Session } from "../session.ts";
import { loadStandings, pageOfStanding } from "../standings.ts";
import { askRules } from "./rules_menu.ts";

const GAMES_PER_PAGE = 100;

/** Asks which game to grade, and shows its review. */
export async function reviewFromMenu(
  given: Options,
  session: Session,
): Promise<void> {
  const reviewLast = async (): Promise<Review> =>
    reviewStored((await reviewableGames(given, session))[0], given, session);
  const grade = await chooseOrGoBack<() => Promise<Review | undefined>>(
    session,
    "Which game?",
    [
      {
        name: "Last game",
        description: "The last one in which you guessed",
        value: reviewLast,
      },
      {
        ...ADDED,
        name: "Earlier game",
        description: "Any one from your history",
        value: () => pickAndReview(given, session),
      },
      {
        name: "Another",
        description: "One played elsewhere, as you type it",
        value: () => askAndReview(given, session),
      },
    ],
  );
  const review = await grade?.();
  if (review) await showReview(review, session);
}

/** Lists the standings, and shows the chart of each one chosen. */
export async function statsFromMenu(
  options: Options,
  session: Session,
): Promise<void> {
  const { standings, whyNone } = await loadStandings(options, session);
  if (standings.length === 0) return session.screen.say(whyNone);
  const choices = standings.map((standing) => ({
    name: gameTitle(standing.kind),
    description: standingSummary(standing),
    value: standing,
  }));
  for (
    let standing;
    (standing = await chooseOrGoBack(
      session,
      "Your record",
      withLaterOnesAdded(choices),
    ));
  ) {
    const lines = await pageOfStanding(standing, session);
    await session.screen.present(() => lines);
  }
}

/** Asks for a mode and rules, and explains them. */
export async function rulesFromMenu(
  given: Options,
  session: Session,
): Promise<void> {
  const choices = keysOf(MODES).map((name) => ({
    name: MODES[name].title,
    description: MODES[name].description,
    value: name,
  }));
  const mode = await chooseOrGoBack(session, "Which game?", choices);
  const options = mode && await askRules(given, session);
  if (mode && options) {
    await session.screen.explain({ mode, rules: options.rules });
  }
}

async function pickAndReview(
  given: Options,
  session: Session,
): Promise<Review | undefined> {
  const games = await reviewableGames(given, session);
  for (let start = 0;; start += GAMES_PER_PAGE) {
    const choices: Choice<StoredGame | "older">[] = games.slice(
      start,
      start + GAMES_PER_PAGE,
    ).map((game) => ({
      name: `${
        localDate(new Date(game.at))
      }  ${game.secret}  ${game.outcome} in ${game.playerMoves.length}`,
      description: gameTitle(game),
      value: game,
    }));
    if (games.length > start + GAMES_PER_PAGE) {
      choices.push({
        name: "Older",
        description: "The games before these",
        value: "older",
      });
    }
    const chosen = await chooseOrGoBack(session, "Which one?", choices);
    if (chosen !== "older") {
      return chosen && reviewStored(chosen, given, session);
    }
  }
}

async function askAndReview(
  given: Options,
  session: Session,
): Promise<Review | undefined> {
  const options = await askRules(given, session);
  if (!options) return undefined;
  const { rules } = options;
  const secret = await askOrGoBack(
    session,
    "The secret",
    (text) => parseCode(rules, text, "secrets"),
  );
  if (secret === undefined) return undefined;
  return askOrGoBack(
    session,
    "The guesses, on one line",
    (text) =>
      reviewGuesses(
        options,
        secret,
        text.split(/[\s,]+/).map((word) => parseCode(rules, word)),
        session,
      ),
  );
}
