import { LEVELS } from "../../ai/levels.ts";
import { modeOf } from "../../game/modes.ts";
import { gameTitle } from "../../game/narration.ts";
import { guessChart } from "../../records/guess_chart.ts";
import {
  perfectAverage,
  standingLines,
  standingSummary,
} from "../../records/record.ts";
import { type Standing, Standings } from "../../records/standings.ts";
import { rulesTitle } from "../../rules/describe.ts";
import { chooseOrGoBack } from "../../session/questions.ts";
import type { Session } from "../../session/session.ts";
import { admitsRules, type Settings } from "../../session/settings.ts";
import { sum } from "../../support/lists.ts";
import { counted } from "../../support/words.ts";
import type { Content } from "../../ui/content.ts";
import { title } from "../../ui/palette.ts";

/** Reports the player's record. */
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
    games,
    wins,
    helped,
    ...standing.streaks(today),
    histogram,
    winRate: wins / games,
    average,
    perfect: await perfectAverage(kind) ?? null,
  };
}

/** The standings from the history, for the given rules and level if any. */
async function loadStandings(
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

async function pageOfStanding(
  standing: Standing,
  session: Session,
): Promise<Content[]> {
  const perfect = await perfectAverage(standing.kind);
  return standingPage(standing, session.today, perfect);
}

/** Draws a standing, beside the average of perfect play if that is known. */
function standingPage(
  standing: Standing,
  today: string,
  perfect?: number,
): Content[] {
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
    guessChart(standing.histogram),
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
    await session.screen.showPage(() => lines);
  }
}
