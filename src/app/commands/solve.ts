import { LEVELS } from "../../ai/levels.ts";
import { describeCode, formatCode } from "../../rules/code.ts";
import { formatReply, winningReply } from "../../rules/reply.ts";
import { Candidates, findSuspects } from "../../solver/mod.ts";
import { loadBookFor } from "../../storage/books.ts";
import { InputError } from "../../support/input_error.ts";
import { counted, grouped } from "../../support/words.ts";
import { adviceLines } from "../../text/advice.ts";
import { describeSuspects } from "../../text/remarks.ts";
import { levelIn, type Options } from "../cli/options.ts";
import { readGivenMoves } from "../given_moves.ts";
import { play } from "../play/play.ts";
import { startOf } from "../play/start.ts";
import type { Session } from "../session.ts";

const LISTED_IN_TEXT = 8;
const LISTED_IN_JSON = 20;
/** The most that `--all` lists. */
const MOST_LISTED = 100_000;

/** Helps with a game played elsewhere: at once, or move by move if given none. */
export default async function solve(
  given: Options,
  session: Session,
): Promise<number | void> {
  const { options, moves } = await readGivenMoves(given, session);
  if (moves.length === 0 && !options.json && !options.all) {
    await session.goLive();
    return play(await startOf("solver", options, session), options, session);
  }
  const candidates = Candidates.of(options.rules, moves);
  await session.pace(candidates.prepare());
  if (candidates.size > 0) return reportAdvice(candidates, options, session);
  await reportContradiction(candidates, options, session);
  return 1;
}

async function reportAdvice(
  candidates: Candidates,
  options: Options,
  session: Session,
): Promise<void> {
  const { rules, seed, consistent = false, all } = options;
  const { size, moves } = candidates;
  if (all && size > MOST_LISTED) {
    throw new InputError(
      `${grouped(size)} codes are possible, and --all lists at most ${
        grouped(MOST_LISTED)
      }. Give more moves.`,
    );
  }
  const level = levelIn(options) ?? "expert";
  const found = moves.findIndex(({ reply }) => reply === winningReply(rules)) +
    1;
  const settings = {
    seed,
    consistent: consistent || found > 0,
    book: await loadBookFor(level, rules, consistent),
  };
  const advice = LEVELS[level].create(settings).advise(candidates);
  const codes = (most: number): string[] =>
    candidates.first(most).map((code) => formatCode(rules, code));
  if (options.json) {
    const { guess, method, proven } = advice;
    return session.printJson({
      remaining: size,
      candidates: codes(all ? size : LISTED_IN_JSON),
      guess: formatCode(rules, guess),
      possible: candidates.has(guess),
      ...{ method, proven, solved: found > 0 },
    });
  }
  if (found) {
    return session.print([
      `Solved in ${counted(found, "guess")}: the secret is ${
        describeCode(rules, candidates.at(0))
      }.`,
    ]);
  }
  const [left, ...rest] = adviceLines(candidates, advice, LISTED_IN_TEXT);
  session.print([
    ...all ? [`${counted(size, "code")} possible:`, ...codes(size)] : [left],
    ...rest,
  ]);
}

async function reportContradiction(
  candidates: Candidates,
  { rules, json }: Options,
  session: Session,
): Promise<void> {
  const suspects = await session.pace(findSuspects(candidates));
  if (!json) {
    return session.print([
      "No code fits these moves.",
      ...describeSuspects(candidates, suspects),
    ]);
  }
  session.printJson({
    remaining: 0,
    suspects: suspects.map(({ index }) => index + 1),
    fitting: suspects.map(({ fitting }) =>
      fitting.map((reply) => formatReply(rules, reply))
    ),
  });
}
