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
