import { bold, dim } from "@std/fmt/colors";
import { datedModes, type ModeName, MODES } from "../../game/modes.ts";
import type { Days } from "../../records/days.ts";
import { rulesTitle } from "../../rules/describe.ts";
import type { Rules } from "../../rules/rules.ts";
import { good } from "../../session/game_colors.ts";
import type { Difficulty } from "../../solver/mod.ts";
import type { StoredGame } from "../../storage/schemas.ts";
import {
  addDays,
  dayAndMonth,
  daysBetween,
  longDate,
  monthOf,
  weekday,
} from "../../support/dates.ts";
import { range } from "../../support/lists.ts";
import { capitalized, listed } from "../../support/words.ts";
import type { Content } from "../../ui/content.ts";
import { table } from "../../ui/layout.ts";
import { caution, title } from "../../ui/palette.ts";
import type { Choice } from "../../ui/screen.ts";

/** What the screen Today shows. */
export interface TodayState {
  readonly rules: Rules;
  readonly difficulty: Difficulty;
  readonly days: Days;
  readonly today: string;
  /** The day that is chosen. */
  readonly date: string;
  /** The modes whose game of that day has been begun and left. */
  readonly begun: readonly ModeName[];
  /** How the vault of this week stands. */
  readonly vault: string;
}

const WEEKDAYS = "Mon Tue Wed Thu Fri Sat Sun".split(" ");
const WEEKS = 4;

/** Draws a day's games and the streak, with a calendar or else a sentence on the last week. */
export function todayPage(state: TodayState): Content[] {
  const { rules, difficulty, days, today, date, begun } = state;
  const { streak, bestStreak } = days.streaks(today);
  const games = datedModes(rules).map((mode) => {
    const game = days.on(date, mode, difficulty);
    const status = capitalized(
      !game && begun.includes(mode) ? "under way" : dayStatus(game),
    );
    const grade = MODES[mode].flags.includes("difficulty")
      ? dim(` (${difficulty})`)
      : "";
    return [
      bold(MODES[mode].title) + grade,
      game?.outcome === "win" ? `${status} ${good("✓")}` : status,
    ];
  });
  const isToday = date === today;
  const note = isToday
    ? `Solve the code or the puzzle to ${
      streak > 0 ? "keep it going" : "start a streak"
    }.`
    : "Past days don't count towards your streak.";
  return [
    title(`${isToday ? "Today" : longDate(date)} · ${rulesTitle(rules.spec)}`),
    "",
    ...table([...games, [bold("Vault of the Week"), state.vault]], "ll"),
    "",
    `Streak ${streak}, best ${bestStreak}. ${dim(note)}`,
    { drawn: ["", ...calendar(state)], told: [lastWeek(state)] },
  ];
}

/** Besides a line for each game, the headings and gaps above the calendar's weeks take this many. */
const OTHER_LINES_ABOVE_WEEKS = 8;
/** Besides a sign for each game, a day's number, brackets and gap take this many columns. */
const OTHER_COLUMNS_OF_A_DAY = 5;

/** The line of the page that has the calendar's first week. */
function firstWeekLine({ rules }: TodayState): number {
  return OTHER_LINES_ABOVE_WEEKS + datedModes(rules).length;
}

/** The days of the calendar: the weeks up to today, or an earlier page of them if the chosen day is older. */
function daysShown({ today, date }: TodayState): string[] {
  const pageDays = 7 * WEEKS;
  const sunday = addDays(today, 6 - weekday(today));
  const pages = 1 + Math.floor(daysBetween(date, sunday) / pageDays);
  return range(pageDays).map((i) => addDays(sunday, 1 + i - pageDays * pages))
    .filter((day) => day <= today);
}

/** Each day of the calendar, and where it stands on the page. */
export function dayAreas(state: TodayState): [string, Choice<never>["area"]][] {
  const columns = OTHER_COLUMNS_OF_A_DAY + datedModes(state.rules).length;
  return daysShown(state).map((day, i) => [day, {
    line: firstWeekLine(state) + Math.floor(i / 7),
    x: i % 7 * (columns + 1),
    columns,
  }]);
}

function calendar(state: TodayState): string[] {
  const { rules, days, date } = state;
  const shown = daysShown(state);
  const modes = datedModes(rules);
  const cell = (day: string): string => {
    const marks = modes.map((mode) => dayMark(days.on(day, mode))).join("");
    const number = day.slice(8).replace(/^0/, " ");
    return day === date
      ? title(`[${number} `) + marks + title("]")
      : ` ${number} ${marks} `;
  };
  const weeks = range(WEEKS).map((week) =>
    shown.slice(7 * week, 7 * week + 7).map(cell)
  );
  const order = modes.map((mode) => MODES[mode].shortName).join(", then ");

  return [
    bold([...new Set([shown[0], shown.at(-1)!].map(monthOf))].join(" to ")),
    ...table([WEEKDAYS.map((name) => dim(` ${name}`)), ...weeks], "lllllll", 1),
    dim(`${capitalized(order)}: ✓ solved  ~ solved late  ✗ missed`),
  ];
}

function lastWeek({ rules, days, today }: TodayState): string {
  const solved = range(7).map((i) => addDays(today, i - 7))
    .filter((day) =>
      datedModes(rules).some((mode) => days.on(day, mode)?.outcome === "win")
    );
  const which = solved.length > 0
    ? `: ${listed(solved.map(dayAndMonth), "and")}`
    : "";
  const count = solved.length || "none";
  return `Of the seven days before today, you have solved ${count}${which}.`;
}

function dayMark(game?: StoredGame): string {
  if (!game) return dim("·");
  if (game.outcome !== "win") return caution("✗");
  return game.late ? "~" : good("✓");
}

/** How a game of the day has gone: "solved in 5", "missed, late" or "waiting". */
function dayStatus(game: StoredGame | undefined): string {
  if (!game) return "waiting";
  const guesses = game.playerMoves.length;
  const solved = !game.clues
    ? `solved in ${guesses}`
    : `solved at try ${guesses}`;
  return (game.outcome === "win" ? solved : "missed") +
    (game.late ? ", late" : "");
}
