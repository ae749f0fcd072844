import { LEVELS } from "../../ai/levels.ts";
import type { Log } from "../../game/log.ts";
import { type GameKind, kindOf, modeOf } from "../../game/modes.ts";
import { gameTitle } from "../../game/narration.ts";
import { rulesTitle } from "../../rules/describe.ts";
import { Rules } from "../../rules/rules.ts";
import { chooseOrGoBack } from "../../session/questions.ts";
import type { Session } from "../../session/session.ts";
import { admitsRules, type Settings } from "../../session/settings.ts";
import { loadBook } from "../../storage/books.ts";
import { sum } from "../../support/lists.ts";
import { counted, grouped, percentage } from "../../support/words.ts";
import { guessChart } from "../../ui/charts.ts";
import { title } from "../../ui/palette.ts";
import { type Standing, Standings } from "./statistics.ts";

export default async function stats(
  settings: Settings,
  session: Session,
): Promise<void> {
  const { standings, whyNone } = await loadStandings(settings, session);
  if (!session.flags.json) {
    const pages = await Promise.all(
      standings.map((standing) => pageOfStanding(standing, session)),
    );
    const lines = pages.flatMap((page) => ["", ...page]).slice(1);
    return session.print(pages.length > 0 ? lines : [whyNone]);
  }
  const total = (field: "games" | "wins" | "helped"): number =>
    sum(standings.map((standing) => standing[field]));
  const groups = standings.map((one) => standingJson(one, session.today));
  session.printJson({
    games: total("games"),
    wins: total("wins"),
    helped: total("helped"),
    groups: await Promise.all(groups),
  });
}

async function standingJson(
  standing: Standing,
  today: string,
): Promise<object> {
  const { kind, games, wins, helped, histogram, average = null } = standing;
  return {
    ...kind,
    level: kind.level ?? null,
    ...{ games, wins, helped, ...standing.streaks(today), histogram },
    winRate: wins / games,
    average,
    perfect: await perfectAverage(kind) ?? null,
  };
}

/** The standings from the history, for the given rules and level if any. */
export async function loadStandings(
  settings: Settings,
  session: Session,
): Promise<{ standings: Standing[]; whyNone: string }> {
  const { level } = settings;
  const all = new Standings();
  await session.scanHistory((game) => all.add(game));
  const standings = all.all.filter(({ kind }) =>
    admitsRules(settings, kind.rules) && (!level || kind.level === level)
  );
  const filter = [
    settings.areRulesChosen && `of ${rulesTitle(settings.rules.spec)}`,
    level && `against ${LEVELS[level].title}`,
  ].filter(Boolean);
  const games = sum(all.all.map(({ games }) => games));
  const whyNone = games === 0
    ? "No finished games yet."
    : `None of your ${counted(games, "game")} is ${filter.join(" ")}.`;
  return { standings, whyNone };
}

/** The player's record at the kind of game that a log is of. */
export async function standingFor(
  log: Log,
  session: Session,
): Promise<Standing> {
  return (await standingsIn(log.mode, session)).of(kindOf(log));
}

export async function standingsIn(
  mode: string,
  session: Session,
): Promise<Standings> {
  const standings = new Standings();
  for (const game of await session.pace(session.history.ofMode(mode))) {
    standings.add(game);
  }
  return standings;
}

/** The average of perfect play, where it is known and the secret is a fair draw. */
export async function perfectAverage(
  kind: GameKind,
  isHardMode = false,
): Promise<number | undefined> {
  const rules = new Rules(kind.rules);
  const book = modeOf(kind).hasPar
    ? await loadBook(rules, isHardMode)
    : undefined;
  return book?.proven ? book.total / rules.secrets.count : undefined;
}

export async function pageOfStanding(
  standing: Standing,
  session: Session,
): Promise<string[]> {
  const perfect = await perfectAverage(standing.kind);
  return standingPage(standing, session.today, session.drawsPictures, perfect);
}

export function standingSummary(
  { kind, games, wins, histogram }: Standing,
): string {
  // Where the computer does the guessing, the player has nothing to win.
  if (modeOf(kind).finder === "computer") {
    const found = counted(sum(histogram), "secret");
    return `${counted(games, "game")}, ${found} found`;
  }
  return `${counted(games, "game")}, ${percentage(wins, games)} won`;
}

/** The games of a standing, and then its streak if there is anything to win. */
export function standingLines(standing: Standing, today: string): string[] {
  // That is so even after a game, if the data folder can't be written.
  if (standing.games === 0) return [];
  const summary = standingSummary(standing);
  if (modeOf(standing.kind).finder === "computer") return [summary];
  const { streak, bestStreak } = standing.streaks(today);
  return [
    summary +
    (standing.helped ? `, ${grouped(standing.helped)} with help` : ""),
    `Streak ${grouped(streak)}, best ${grouped(bestStreak)}`,
  ];
}

/** Draws a standing, beside the average of perfect play if that is known. */
export function standingPage(
  standing: Standing,
  today: string,
  bars: boolean,
  perfect?: number,
): string[] {
  const { average, kind } = standing;
  const lines = [
    title(gameTitle(kind)),
    `${standingLines(standing, today).join(". ")}.`,
  ];
  if (average === undefined) return lines;
  const finder = modeOf(kind).finder === "computer"
    ? "The computer's wins"
    : "Your wins";
  return [
    ...lines,
    `${finder} take ${average.toFixed(2)} guesses on average` +
    (perfect ? `; perfect play takes ${perfect.toFixed(2)}.` : "."),
    ...guessChart(standing.histogram, bars),
  ];
}

/** Lists the standings, and shows the chart of each one chosen. */
export async function statsFromMenu(
  settings: Settings,
  session: Session,
): Promise<void> {
  const { standings, whyNone } = await loadStandings(settings, session);
  if (standings.length === 0) return session.screen.say(whyNone);
  const choices = standings.map((value) => ({
    name: gameTitle(value.kind),
    description: standingSummary(value),
    value,
  }));
  while (true) {
    const standing = await chooseOrGoBack(session, "Your record", choices);
    if (!standing) return;
    const lines = await pageOfStanding(standing, session);
    await session.screen.present(() => lines);
  }
}
