import { bold, dim } from "@std/fmt/colors";
import { describeAccuracy, nextLandmark } from "../../coach/accuracy.ts";
import { MODES } from "../../game/modes.ts";
import type { Streaks } from "../../records/streaks.ts";
import { codesTitle } from "../../rules/describe.ts";
import type { RulesSpec } from "../../rules/rules.ts";
import type { StoredGame } from "../../storage/schemas.ts";
import { localDate, minutesAndSeconds } from "../../support/dates.ts";
import { withoutGaps } from "../../support/lists.ts";
import { counted } from "../../support/words.ts";
import { timeChart } from "../../ui/charts.ts";
import type { Content } from "../../ui/content.ts";
import { table } from "../../ui/layout.ts";
import { title } from "../../ui/palette.ts";
import { courseInBrief } from "../course/course_page.ts";
import type { Skill } from "../course/exercise.ts";
import type { Mastery } from "../course/mastery.ts";
import type { Form, PuzzleRecord } from "./progress.ts";

/** What the screen Progress shows. */
export interface Overview {
  readonly streaks: Streaks;
  readonly masteries: readonly Mastery[];
  readonly weakest?: Skill;
  readonly trend?: Trend;
  readonly puzzles: readonly PuzzleRecord[];
  /** The games to review, the latest first. */
  readonly recent: readonly StoredGame[];
}

/** How the latest games under some rules compare with those before them. */
export interface Trend {
  readonly rules: RulesSpec;
  readonly recent: Form;
  readonly earlier?: Form;

  /** How many guesses each game took, the oldest first. */
  readonly lengths: readonly number[];
}

/** Tells how the player is doing. */
export function progressPage(
  { streaks, masteries, weakest, trend, puzzles, recent }: Overview,
): Content[] {
  const grades = puzzles.filter(({ solved }) => solved > 0).map(gradeInBrief);
  const days = counted(streaks.streak, "day");
  const streak = `${days}, best ${streaks.bestStreak}`;
  const facts = [
    [dim("Daily streak"), streak],
    [dim("Learned"), courseInBrief(masteries)],
    ...weakest ? [[dim("Weakest"), weakest.title]] : [],
    [dim("Puzzles"), grades.join(", ") || "None solved yet"],
  ];
  const { lengths = [] } = trend ?? {};
  const caption = bold("Guesses per game, from your first to your last");
  const games = recent.map((
    game,
    i,
  ) => [bold(`${i + 1}`), ...gameInBrief(game)]);
  return [
    title("Progress"),
    "",
    ...table(facts, "ll"),
    "",
    ...trend ? trendLines(trend) : ["Finish a game, and it will show here."],
    ...lengths.length > 1 ? ["", caption, timeChart(lengths)] : [],
    ...games.length > 0
      ? ["", bold("Recent games"), ...table(games, "llll")]
      : [],
  ];
}

function gradeInBrief(
  { difficulty, solved, bestSeconds }: PuzzleRecord,
): string {
  if (bestSeconds === undefined) return `${solved} ${difficulty}`;
  const best = dim(` (best ${minutesAndSeconds(bestSeconds)})`);
  return `${solved} ${difficulty}${best}`;
}

/** When a game was played, how it went, and its code. */
export function gameInBrief(
  { at, outcome, playerMoves: { length }, rules, mode }: StoredGame,
): string[] {
  const result = { win: "won in", draw: "drawn after" }[outcome as string];
  const kind = `${codesTitle(rules)}, ${MODES[mode].title}`;
  return [localDate(new Date(at)), `${result ?? "lost after"} ${length}`, kind];
}

function trendLines({ rules, recent, earlier }: Trend): string[] {
  const games = recent.games > 1 ? `${recent.games} games` : "game";
  const now = bold(describeAccuracy(recent.accuracy));
  const next = nextLandmark(rules, recent.accuracy.percent);
  return withoutGaps([
    `Your accuracy in your last ${games} of ${codesTitle(rules)} was ${now}.`,
    earlier && `Before that, it was ${describeAccuracy(earlier.accuracy)}.`,
    next &&
    `The next level to catch is ${next.name}, which averages ${next.percent}%.`,
    dim(
      "Your accuracy doesn't include games in which you used help or gave up.",
    ),
  ]);
}
