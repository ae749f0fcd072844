import { bold, cyan } from "@std/fmt/colors";
import { gameTitle } from "../game/narration.ts";
import type { Standing } from "../game/statistics.ts";
import { counted, grouped } from "../support/words.ts";
import { guessChart } from "./charts.ts";

/** What stands in for the record until there is one. */
export const NO_GAMES = "No finished games yet.";

/** A standing's games and win rate in a few words. */
export function standingSummary({ games, wins }: Standing): string {
  return `${counted(games, "game")}, ${Math.round(100 * wins / games)}% won`;
}

/** Draws a standing, beside the average of perfect play if that is known. */
export function standingPage(standing: Standing, perfect?: number): string[] {
  const { helped, streak, bestStreak, average } = standing;
  const lines = [
    bold(cyan(gameTitle(standing))),
    standingSummary(standing) +
    (helped ? `, ${grouped(helped)} with help` : "") +
    `. Streak ${grouped(streak)}, best ${grouped(bestStreak)}.`,
  ];
  if (average === undefined) return lines;
  const finder = standing.mode === "reverse"
    ? "The computer's wins"
    : "Your wins";
  return [
    ...lines,
    `${finder} take ${average.toFixed(2)} guesses on average` +
    (perfect ? `; perfect play takes ${perfect.toFixed(2)}.` : "."),
    ...guessChart(standing.histogram),
  ];
}
