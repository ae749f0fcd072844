/** The values of `--ai`. */
export const LEVELS = [
  "easy",
  "medium",
  "hard",
  "expert",
  "knuth",
  "entropy",
  "expected-size",
  "most-parts",
] as const;

/** The name of a computer player. */
export type Level = typeof LEVELS[number];

/** A level's name as a title: "Hard". */
export function levelTitle(level: Level): string {
  return level[0].toUpperCase() + level.slice(1);
}

/** Whether a level takes any notice of the replies that it gets. */
export function readsReplies(level: Level): boolean {
  return level !== "easy" && level !== "medium";
}

/** Whether a level weighs its guesses, rather than drawing them by lot. */
export function looksAhead(level: Level): boolean {
  return readsReplies(level) && level !== "hard";
}
