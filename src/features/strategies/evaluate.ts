import { bold } from "@std/fmt/colors";
import { Evaluation } from "../../ai/evaluation.ts";
import { type LevelName, LEVELS } from "../../ai/levels.ts";
import { suggestingFlags } from "../../rules/admitting.ts";
import { type Code, formatCode } from "../../rules/code.ts";
import { rulesTitle } from "../../rules/describe.ts";
import { formatMove } from "../../rules/move.ts";
import { checkAlone } from "../../session/flags.ts";
import type { Session } from "../../session/session.ts";
import type { Settings } from "../../session/settings.ts";
import { MOST_EXHAUSTIVE_CODES, type Tally } from "../../solver/mod.ts";
import { parseOpening } from "../../solver/tools.ts";
import { loadBookFor } from "../../storage/books.ts";
import { withoutGaps } from "../../support/lists.ts";
import type { Steps } from "../../support/steps.ts";
import { counted, withCommas } from "../../support/words.ts";
import { linesIn } from "../../ui/content.ts";
import { duration } from "../../ui/device/pacing.ts";
import { Interrupted } from "../../ui/device/terminal.ts";
import { referee } from "./referee.ts";
import { comparisonPage, tallyJson, tallyLines } from "./tally_page.ts";
import { evaluateFile, evaluateWhole } from "./trees.ts";

const DEFAULT_SAMPLE = 200;

/** Plays strategies against every secret, or a sample, and reports on them. */
export default async function evaluate(
  settings: Settings,
  session: Session,
): Promise<void> {
  const { ai: levels = ["expert"], tree, out, crib } = session.flags;
  if (session.flags.referee) return evaluateProgram(settings, session);
  if (tree) return evaluateFile(tree, settings, session);
  const { rules } = settings;
  const opening = suggestingFlags(
    rules,
    (rules) => parseOpening(rules, session.flags),
  );
  if (out || crib) return evaluateWhole(levels, opening, settings, session);

  const games = sampleSize(settings, session);
  const tallies = await playEach(levels, games, opening, settings, session);
  const [[level, tally], another] = tallies;
  if (session.flags.json) {
    const strategies = strategiesJson(tallies, !!games);
    return session.printJson(
      another ? { strategies } : tallyJson(tally, !!games),
    );
  }
  const heading = headingOf(settings, games, opening);
  const name = `${LEVELS[level].title} at ${heading}`;
  if (another) session.print(comparisonPage(heading, tallies));
  else session.print(tallyLines(name, rules, tally));
}

async function evaluateProgram(
  settings: Settings,
  session: Session,
): Promise<void> {
  const { rules, ai: levels = [] } = settings;
  checkAlone(session.flags, "referee", ["tree", "opening", "out", "crib"]);
  const sample = sampleSize(settings, session);
  const refereed = await referee(sample, settings, session);
  const { tally, isSampled, secrets, worst } = refereed;
  const rivals = await playEach(levels, secrets, undefined, settings, session);
  const worstGames = worst.map(({ secret, moves }) => ({
    secret: formatCode(rules, secret),
    moves: moves.map((move) => formatMove(rules, move)),
  }));
  const games = isSampled ? tally.games : undefined;
  const heading = `Your program at ${headingOf(settings, games)}`;
  const compared = comparisonPage("On the same secrets", rivals, [[
    "Your program",
    tally,
  ]]);
  const report = [
    ...tallyLines(heading, rules, tally),
    ...levels.length > 0 ? ["", ...compared] : [],
    "",
    bold("Its worst games"),
    ...worstGames.map(({ secret, moves }) =>
      `Secret ${secret}: ${moves.join(" ")}`
    ),
  ];
  // The other program has stdout, so its author reads the result on stderr.
  if (!session.flags.json) session.warn(linesIn(report, "told").join("\n"));
  const beside = levels.length > 0 &&
    { strategies: strategiesJson(rivals, isSampled) };
  const result = { ...tallyJson(tally, isSampled), worstGames, ...beside };
  session.print(["done", JSON.stringify(result)]);
}

function headingOf(
  { rules, seed }: Settings,
  games?: number,
  opening?: Code,
): string {
  return withoutGaps([
    rulesTitle(rules.spec),
    opening !== undefined && `opening ${formatCode(rules, opening)}`,
    games
      ? `against a sample of ${counted(games, "secret")} (seed ${seed})`
      : `against all ${withCommas(rules.secrets.count)} secrets`,
  ]).join(", ");
}

function strategiesJson(
  tallies: [LevelName, Tally][],
  sampled: boolean,
): object[] {
  return tallies.map(([ai, tally]) => ({ ai, ...tallyJson(tally, sampled) }));
}

function sampleSize(
  { rules: { secrets } }: Settings,
  session: Session,
): number | undefined {
  const { games } = session.flags;
  if (games || secrets.count <= MOST_EXHAUSTIVE_CODES) return games;
  const all = `All ${withCommas(secrets.count)} secrets would take too long`;
  const sample = `this is a sample of ${DEFAULT_SAMPLE}`;
  session.warn(`${all}, so ${sample}. --games N sets its size.`);
  return DEFAULT_SAMPLE;
}

/** Has each level play some secrets, or a sample of a size, or all. */
async function playEach(
  levels: readonly LevelName[],
  games: number | Uint32Array | undefined,
  opening: Code | undefined,
  { rules, seed, consistent = false }: Settings,
  session: Session,
): Promise<[LevelName, Tally][]> {
  const tallies: [LevelName, Tally][] = [];
  for (const level of levels) {
    const book = await loadBookFor(level, rules, consistent);
    const evaluation = new Evaluation(rules, seed, games);
    const play = evaluation.play(LEVELS[level], { consistent, book }, opening);
    tallies.push([level, await withProgress(play, evaluation, session)]);
  }
  return tallies;
}

async function withProgress(
  play: Steps<Tally>,
  { tally, secrets }: Evaluation,
  session: Session,
): Promise<Tally> {
  const played = (): string =>
    `${withCommas(tally.games)} of ${counted(secrets.length, "game")}`;
  const progress = session.progress((seconds) => {
    const left = seconds * (secrets.length - tally.games) / tally.games;
    return played() + (tally.games ? `, about ${duration(left)} left` : "");
  });
  return await session.pace(play, progress).catch((error) => {
    if (error instanceof Interrupted) {
      session.warn(`Stopped after ${played()}.`);
    }
    throw error;
  });
}
