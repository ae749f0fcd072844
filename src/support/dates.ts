const DAY_MS = 86_400_000;

/** The calendar date of a moment where the player is, as YYYY-MM-DD. */
export function localDate(now: Date): string {
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, "0")).join("-");
}

/** How many days lie from one date to another. */
export function daysBetween(earlier: string, later: string): number {
  // Plain dates parse as UTC, where every day has 24 hours.
  return (Date.parse(later) - Date.parse(earlier)) / DAY_MS;
}

/** The date that lies so many days after another. */
export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** The day of the week, from 0 for Monday. */
export function weekday(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

/** Writes a date for a heading: "Fri, 25 Dec 2026". */
export function longDate(date: string): string {
  return new Date(date).toUTCString().replace(/ \S+ GMT$/, "");
}

/** Writes a date without its weekday and year: "31 Dec". */
export function dayAndMonth(date: string): string {
  const [_weekday, day, month] = longDate(date).split(" ");
  return `${day} ${month}`;
}

/** Names the month of a date: "December 2026". */
export function monthOf(date: string): string {
  const form = { month: "long", year: "numeric", timeZone: "UTC" } as const;
  return new Date(date).toLocaleDateString("en", form);
}

/** Writes a moment where the player is, briefly: "25 Dec 14:05". */
export function dayAndTime(moment: Date): string {
  const [, month, day] = moment.toDateString().split(" ");
  return `${Number(day)} ${month} ${moment.toTimeString().slice(0, 5)}`;
}

/** Writes a time as on a stopwatch: "2:05". */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
