import { gameAccuracy, hasAccuracy } from "../../coach/game_accuracy.ts";
import { isReviewable } from "../../game/modes.ts";
import { Days } from "../../records/days.ts";
import { isSameSpec, rulesKey } from "../../rules/rule_sets.ts";
import type { Session } from "../../session/session.ts";
import { admitsRules, type Settings } from "../../session/settings.ts";
import { DIFFICULTIES, type Difficulty } from "../../solver/mod.ts";
import { Accuracies, type Accuracy } from "../../storage/accuracies.ts";
import type { StoredGame } from "../../storage/schemas.ts";
import { toLog } from "../../storage/stored_game.ts";
import { unlessRefused } from "../../support/errors.ts";
import {
  clamped,
  keysOf,
  mean,
  range,
  withoutGaps,
} from "../../support/lists.ts";
import { BACK, type Choice, keyed } from "../../ui/screen.ts";
import {
  masteriesOf,
  type PracticeResult,
  RUN_TO_LEARN,
  weakestSkill,
} from "../course/mastery.ts";
import { learnerOf } from "../course/practice_log.ts";
import type { Assignment } from "../course/round.ts";
import { Teacher } from "../course/teaching.ts";
import { reviewStored, showReview } from "../review/game_reviews.ts";
import { reviewFromMenu } from "../review/review_menu.ts";
import { todaysSettings } from "../today/today.ts";
import {
  gameInBrief,
  type Overview,
  progressPage,
  type Trend,
} from "./progress_page.ts";
import { statsFromMenu } from "./stats.ts";

const RECENT = 10;

/** How well some games were played, on average. */
export interface Form {
  readonly games: number;
  readonly accuracy: Accuracy;
}

/** The player's record at one grade of puzzle. The best time is of those solved without help. */
export interface PuzzleRecord {
  readonly difficulty: Difficulty;
  readonly solved: number;
  readonly bestSeconds?: number;
}

/** The games that count towards the player's average, under the rules played last. */
function comparable(games: readonly StoredGame[]): StoredGame[] {
  const fair = games.filter((game) => hasAccuracy(game) && !game.helped);
  return fair.filter(({ rules }) => isSameSpec(rules, fair.at(-1)!.rules));
}

/** The latest of the comparable games, and as many before them. */
function recentAndEarlier(games: readonly StoredGame[]): StoredGame[][] {
  const alike = comparable(games);
  const count = clamped(alike.length >> 1, 1, RECENT);
  return [alike.slice(-count), alike.slice(-2 * count, -count)];
}

function puzzleRecords(games: readonly StoredGame[]): PuzzleRecord[] {
  return keysOf(DIFFICULTIES).map((difficulty) => {
    const solved = games.filter((game) =>
      game.difficulty === difficulty && game.outcome === "win"
    );
    const times = withoutGaps(
      solved.map((game) => !game.helped && game.seconds),
    );
    const best = times.reduce((a, b) => Math.min(a, b), Infinity);
    const bestSeconds = best < Infinity ? best : undefined;
    return { difficulty, solved: solved.length, bestSeconds };
  });
}

const GAMES_LISTED = 3;

/** The overview of the player's progress, and from there the reviews and the full record. */
export async function progressFromMenu(
  settings: Settings,
  session: Session,
): Promise<void> {
  let overview = await loadOverview(settings, session);
  const practiseWeakest = async (): Promise<void> => {
    const exercisesLeft = (done: readonly PracticeResult[]): Assignment[] =>
      range(RUN_TO_LEARN - done.length).map(() => ({
        skill: overview.weakest!,
      }));
    await new Teacher(settings, session).teach(exercisesLeft);
    overview = await loadOverview(settings, session);
  };
  const reviews = overview.recent.map((game, i) => {
    const review = async (): Promise<void> =>
      showReview(await reviewStored(game, settings, session), session);
    return keyed(`${i + 1}`, "Review", gameInBrief(game).join(", "), review);
  });
  const others = (): Promise<void> => reviewFromMenu(settings, session);
  const records = (): Promise<void> => statsFromMenu(settings, session);
  const offers: Choice<(() => Promise<void>) | undefined>[] = [
    ...reviews,
    keyed("o", "Other games", "An earlier one, or one from elsewhere", others),
    keyed("a", "All records", "Wins and averages for each game", records),
    { ...BACK, key: "Esc" },
  ];
  const weakest = keyed("w", "Weakest skill", "Practise it", practiseWeakest);
  while (true) {
    const visit = await session.screen.offer(
      () => progressPage(overview),
      overview.weakest ? [...offers, weakest] : offers,
    );
    if (!visit) return;
    await visit();
  }
}

async function loadOverview(
  settings: Settings,
  session: Session,
): Promise<Overview> {
  const all: StoredGame[] = [];
  await session.scanHistory((game) => all.push(game));
  const games = all.filter(({ rules }) => admitsRules(settings, rules));
  const todaysRules = rulesKey(todaysSettings(settings, session).rules.spec);
  const learner = learnerOf(session);
  const dated = all.filter(({ date, rules }) =>
    date && rulesKey(rules) === todaysRules
  );
  return {
    streaks: new Days(dated).streaks(session.today),
    masteries: masteriesOf(learner, session.today),
    weakest: weakestSkill(learner, session.today),
    trend: await loadTrend(games, session),
    puzzles: puzzleRecords(games),
    recent: games.filter(isReviewable).slice(-GAMES_LISTED).reverse(),
  };
}

async function loadTrend(
  games: readonly StoredGame[],
  session: Session,
): Promise<Trend | undefined> {
  const [latest, before] = recentAndEarlier(games);
  const recent = await loadForm(latest, session);
  if (!recent) return undefined;
  const [{ rules }] = latest;

  const lengths = comparable(games).map(({ outcome, playerMoves }) =>
    outcome === "win" ? playerMoves.length : rules.rounds + 1
  );
  const earlier = await loadForm(before, session);
  return { rules, recent, earlier, lengths };
}

async function loadForm(
  games: readonly StoredGame[],
  session: Session,
): Promise<Form | undefined> {
  const kept = new Accuracies(session.folder);
  const each: Accuracy[] = [];
  for (const game of games) {
    const log = unlessRefused(() => toLog(game));
    if (log) each.push(await gameAccuracy(log, session, kept));
  }
  if (each.length === 0) return undefined;
  const percent = mean(each.map(({ percent }) => percent));
  const isEstimate = each.some(({ isEstimate }) => isEstimate);
  return { games: each.length, accuracy: { percent, isEstimate } };
}
