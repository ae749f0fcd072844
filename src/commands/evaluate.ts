import { Evaluation } from "../ai/evaluation.ts";
import { LEVELS } from "../ai/levels.ts";
import { rulesTitle } from "../rules/describe.ts";
import { MOST_EXHAUSTIVE_CODES } from "../solver/mod.ts";
import { loadBook } from "../storage/books.ts";
import { counted, grouped } from "../support/words.ts";
import { writeError } from "../terminal/output.ts";
import { duration, runWithProgress } from "../terminal/progress.ts";
import { Interrupted } from "../terminal/prompts.ts";
import type { Options } from "./options.ts";
import { printJson, printTally, tallyJson } from "./report.ts";

const DEFAULT_SAMPLE = 200;

/** Plays a strategy against every secret, or a sample, and reports on it. */
export async function evaluate(options: Options): Promise<void> {
  const { rules, seed, level = "expert", consistent = false } = options;
  let { games } = options;
  if (!games && rules.secrets.count > MOST_EXHAUSTIVE_CODES) {
    games = DEFAULT_SAMPLE;
    writeError(
      `All ${
        grouped(rules.secrets.count)
      } secrets would take too long, so this is ` +
        `a sample of ${games}. --games N sets its size.\n`,
    );
  }
  const settings = {
    seed,
    consistent,
    book: await loadBook(rules, consistent),
  };
  const evaluation = new Evaluation(rules, LEVELS[level], settings, games);
  const { tally, secrets } = evaluation;
  const played = (): string =>
    `${grouped(tally.games)} of ${counted(secrets.length, "game")}`;
  const { done } = await runWithProgress(
    evaluation.run(),
    options.plain,
    (s) => {
      const left = s * (secrets.length - tally.games) / tally.games;
      return played() + (tally.games ? `, about ${duration(left)} left` : "");
    },
  );
  if (!done) {
    writeError(`Stopped after ${played()}.\n`);
    throw new Interrupted();
  }
  const { lost } = tally;
  if (options.json) {
    const sampled = games !== undefined;
    return printJson({
      games: tally.games,
      ...tallyJson(tally),
      lost,
      sampled,
    });
  }
  const against = games
    ? `a sample of ${counted(games, "secret")} (seed ${seed})`
    : `all ${grouped(rules.secrets.count)} secrets`;
  const share = (100 * lost / tally.games).toFixed(1);
  printTally(
    `${LEVELS[level].title} at ${rulesTitle(rules.spec)}, against ${against}`,
    tally,
    [
      "Lost",
      `${grouped(lost)} (${share}%) within ${counted(rules.rounds, "round")}`,
    ],
  );
}
