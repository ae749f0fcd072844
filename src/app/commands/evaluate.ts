import { Evaluation } from "../../ai/evaluation.ts";
import { type LevelName, LEVELS } from "../../ai/levels.ts";
import { formatCode } from "../../rules/code.ts";
import { rulesTitle } from "../../rules/describe.ts";
import { formatMove } from "../../rules/move.ts";
import type { Rules } from "../../rules/rules.ts";
import {
  type Fault,
  MOST_EXHAUSTIVE_CODES,
  replay,
  type Tally,
} from "../../solver/mod.ts";
import { loadBookFor } from "../../storage/books.ts";
import { parseTreeFile } from "../../storage/user/tree_file.ts";
import { Failure } from "../../support/errors.ts";
import { InputError } from "../../support/input_error.ts";
import { counted, grouped, printable } from "../../support/words.ts";
import { duration } from "../../terminal/pacing.ts";
import { Interrupted } from "../../terminal/terminal.ts";
import {
  comparisonPage,
  lostShare,
  tallyPage,
} from "../../terminal/views/tally_page.ts";
import type { Session } from "../session.ts";
import { admitsRules, type Settings } from "../settings.ts";

const DEFAULT_SAMPLE = 200;

const FAULTS: Readonly<Record<Fault["kind"], string>> = {
  missed: "it has no next guess",
  late: "it has used up its limit",
  probe: "it has guessed a code that was ruled out, though it claims not to",
};

/** Plays strategies against every secret, or a sample, and reports on them. */
export default async function evaluate(
  settings: Settings,
  session: Session,
): Promise<void> {
  if (session.flags.tree) {
    return evaluateTree(session.flags.tree, settings, session);
  }
  const { rules, seed } = settings;
  const { ai: levels = ["expert"] } = session.flags;
  const games = sampleSize(settings, session);
  const tallies: [LevelName, Tally][] = [];
  for (const level of levels) {
    tallies.push([level, await playAll(level, games, settings, session)]);
  }
  const jsonOf = (tally: Tally): object =>
    tallyJson(tally, games !== undefined);
  const against = games
    ? `a sample of ${counted(games, "secret")} (seed ${seed})`
    : `all ${grouped(rules.secrets.count)} secrets`;
  const heading = `${rulesTitle(rules.spec)}, against ${against}`;
  if (tallies.length > 1) {
    if (session.flags.json) {
      return session.printJson({
        strategies: tallies.map(([ai, tally]) => ({ ai, ...jsonOf(tally) })),
      });
    }
    return session.print(
      comparisonPage(
        heading,
        tallies.map(([level, tally]) => [LEVELS[level].title, tally]),
      ),
    );
  }
  const [[level, tally]] = tallies;
  if (session.flags.json) session.printJson(jsonOf(tally));
  else {printTally(
      `${LEVELS[level].title} at ${heading}`,
      rules,
      tally,
      session,
    );}
}

function sampleSize(
  { rules: { secrets } }: Settings,
  session: Session,
): number | undefined {
  const { games } = session.flags;
  if (games || secrets.count <= MOST_EXHAUSTIVE_CODES) return games;
  session.warn(
    `All ${
      grouped(secrets.count)
    } secrets would take too long, so this is a sample of ${DEFAULT_SAMPLE}. --games N sets its size.`,
  );
  return DEFAULT_SAMPLE;
}

async function playAll(
  level: LevelName,
  games: number | undefined,
  settings: Settings,
  session: Session,
): Promise<Tally> {
  const { rules, seed, consistent = false } = settings;
  const book = await loadBookFor(level, rules, consistent);
  const evaluation = new Evaluation(rules, seed, games);
  const { tally, secrets } = evaluation;
  const played = (): string =>
    `${grouped(tally.games)} of ${counted(secrets.length, "game")}`;
  const progress = session.progress((seconds) => {
    const left = seconds * (secrets.length - tally.games) / tally.games;
    return played() + (tally.games ? `, about ${duration(left)} left` : "");
  });
  try {
    return await session.pace(
      evaluation.play(LEVELS[level], { consistent, book }),
      progress,
    );
  } catch (error) {
    if (error instanceof Interrupted) {
      session.warn(`Stopped after ${played()}.`);
    }
    throw error;
  }
}

async function evaluateTree(
  path: string,
  settings: Settings,
  session: Session,
): Promise<void> {
  const other = (["ai", "games", "consistent"] as const).find((flag) =>
    session.flags[flag] !== undefined
  );
  if (other) throw new InputError(`Give --tree or --${other}, not both.`);
  const { rules, consistent, limit, strategy } = parseTreeFile(
    await session.read(path),
    path,
  );
  if (!admitsRules(settings, rules.spec)) {
    throw new InputError(
      `That tree is for ${
        rulesTitle(rules.spec)
      }. Leave out the flags for rules.`,
    );
  }
  const result = await session.pace(
    replay(rules, strategy, { consistent, rounds: limit ?? Infinity }),
  );
  if ("kind" in result) {
    const moves = result.moves.map((move) => formatMove(rules, move)).join(" ");
    throw new Failure(
      `The tree fails for the secret ${formatCode(rules, result.secret)}: ${
        moves ? `after ${moves}` : "at the start"
      }, ${FAULTS[result.kind]}.`,
    );
  }
  if (session.flags.json) return session.printJson(tallyJson(result, false));
  printTally(
    `${printable(path)} at ${rulesTitle(rules.spec)}, against all ${
      grouped(result.games)
    } secrets`,
    rules,
    result,
    session,
  );
}

function tallyJson(tally: Tally, sampled: boolean): object {
  return { games: tally.games, ...tally.figures, lost: tally.lost, sampled };
}

function printTally(
  heading: string,
  { rounds }: Rules,
  tally: Tally,
  session: Session,
): void {
  const first = [[
    "Lost",
    `${lostShare(tally)} within ${counted(rounds, "round")}`,
  ]];
  session.print(tallyPage(heading, tally, session.drawsPictures, { first }));
}
