import { bold, dim } from "@std/fmt/colors";
import { MODES } from "../../game/modes.ts";
import type { Streaks } from "../../records/streaks.ts";
import { codesTitle } from "../../rules/describe.ts";
import type { RulesSpec } from "../../rules/rules.ts";
import type { StoredGame } from "../../storage/schemas.ts";
import { localDate, minutesAndSeconds } from "../../support/dates.ts";
import { withoutGaps } from "../../support/lists.ts";
import { counted, percentage } from "../../support/words.ts";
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
  /** The average of perfect play, if it is known. */
  readonly perfect?: number;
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

function trendLines({ rules, recent, earlier, perfect }: Trend): string[] {
  const shown = (form?: Form): (string | undefined)[] => [
    form && percentage(form.fitted, 1),
    form && (form.isCostExact ? "" : "about ") + form.cost.toFixed(1),
    form?.guesses.toFixed(1),
  ];
  const [fitted, cost, guesses] = shown(recent).map((now, i) => {
    const then = shown(earlier)[i];
    return now && bold(now) + (then ? dim(` (before: ${then})`) : "");
  });
  const games = recent.games > 1 ? `${recent.games} games` : "game";
  const before = earlier
    ? `, and the ${earlier.games > 1 ? earlier.games : "one"} before`
    : "";
  const yardstick = perfect ? ` Perfect play takes ${perfect.toFixed(1)}.` : "";
  return withoutGaps([
    bold(`Your last ${games} of ${codesTitle(rules)}${before}`),
    `Guesses that fitted every earlier reply: ${fitted}.`,
    `Guesses lost to your choices, per game: ${cost}.`,
    `Guesses per game (luck counts here): ${guesses}.${yardstick}`,
    dim(
      `A lost game counts as ${rules.rounds + 1} guesses, one past the limit.`,
    ),
    !(recent.isCostExact && earlier?.isCostExact !== false) &&
    dim('"About" marks an estimate, where the exact cost would take too long.'),
  ]);
}
