import { localDate } from "../game/daily.ts";
import { type Standing, standingsOf } from "../game/statistics.ts";
import { rulesKey } from "../rules/rule_sets.ts";
import { Rules } from "../rules/rules.ts";
import { loadBook } from "../storage/books.ts";
import { readHistory } from "../storage/history.ts";
import { print } from "../terminal/output.ts";
import type { Screen } from "../terminal/screen.ts";
import { NO_GAMES, standingPage } from "../terminal/standing_page.ts";
import type { Options } from "./options.ts";
import { printJson } from "./report.ts";

/** Reports the player's record. */
export async function stats(options: Options, screen: Screen): Promise<void> {
  const standings = loadStandings(options, screen);
  const perfect = await Promise.all(standings.map(perfectAverage));
  if (!options.json) {
    const pages = standings.flatMap((
      s,
      i,
    ) => ["", ...standingPage(s, perfect[i])]);
    return print(pages.length > 0 ? pages.slice(1) : [NO_GAMES]);
  }
  const sum = (field: "games" | "wins" | "helped"): number =>
    standings.reduce((total, standing) => total + standing[field], 0);
  printJson({
    games: sum("games"),
    wins: sum("wins"),
    helped: sum("helped"),
    groups: standings.map((standing, i) => ({
      ...standing,
      level: standing.level ?? null,
      winRate: standing.wins / standing.games,
      average: standing.average ?? null,
      perfect: perfect[i] ?? null,
    })),
  });
}

/** The standings from the history, for the given rules and level if any. */
export function loadStandings(options: Options, screen: Screen): Standing[] {
  const { rules, rulesGiven, level } = options;
  return standingsOf(readHistory(screen.warn), localDate(new Date()))
    .filter((s) => !rulesGiven || rulesKey(s.rules) === rulesKey(rules.spec))
    .filter((s) => !level || s.level === level);
}

/** The average of perfect play, where it is known and the secret is a fair draw. */
export async function perfectAverage(
  standing: Standing,
): Promise<number | undefined> {
  if (standing.mode === "adversary") return undefined;
  const rules = new Rules(standing.rules);
  const book = await loadBook(rules, false);
  return book && book.total / rules.secrets.count;
}
