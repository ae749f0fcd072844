import { LEVELS } from "../../ai/levels.ts";
import { describeCode, formatCode } from "../../rules/code.ts";
import { describeReply, formatReply, winningReply } from "../../rules/reply.ts";
import { Candidates, findSuspects } from "../../solver/mod.ts";
import { loadBookFor } from "../../storage/books.ts";
import { InputError } from "../../support/input_error.ts";
import { counted, grouped } from "../../support/words.ts";
import { adviceLines } from "../../text/advice.ts";
import { proofJson, solutionLines } from "../../text/hints.ts";
import { describeSuspects } from "../../text/remarks.ts";
import type { Invocation } from "../cli/arguments.ts";
import { readGivenMoves } from "../given_moves.ts";
import { play } from "../play/play.ts";
import { startOf } from "../play/start.ts";
import type { Session } from "../session.ts";
import type { Settings } from "../settings.ts";

const LISTED_IN_TEXT = 8;
const LISTED_IN_JSON = 20;
/** The most that `--all` lists. */
const MOST_LISTED = 100_000;

/** Helps with a game played elsewhere: at once, or move by move if given none. */
export default async function solve(
  given: Settings,
  session: Session,
  { operands }: Invocation,
): Promise<number | void> {
  const { settings, moves } = await readGivenMoves(given, session, operands);
  if (moves.length === 0 && !session.flags.json && !session.flags.all) {
    await session.goLive();
    return play(await startOf("solver", settings, session), settings, session);
  }
  const candidates = Candidates.of(settings.rules, moves);
  await session.pace(candidates.prepare());
  if (candidates.size > 0) return reportAdvice(candidates, settings, session);
  await reportContradiction(candidates, session);
  return 1;
}

async function reportAdvice(
  candidates: Candidates,
  settings: Settings,
  session: Session,
): Promise<void> {
  const { rules, seed, consistent = false, level = "expert" } = settings;
  const { all } = session.flags;
  const { size, moves } = candidates;
  if (all && size > MOST_LISTED) {
    throw new InputError(
      `${grouped(size)} codes are possible, and --all lists at most ${
        grouped(MOST_LISTED)
      }. Give more moves.`,
    );
  }

  const found = moves.findIndex(({ reply }) => reply === winningReply(rules)) +
    1;
  const advice = LEVELS[level].create({
    seed,
    consistent: consistent || found > 0,
    book: await loadBookFor(level, rules, consistent),
  }).advise(candidates);
  const codes = (most: number): string[] =>
    candidates.first(most).map((code) => formatCode(rules, code));
  const steps = session.flags.explain
    ? await session.prove({ rules, moves, noun: "move" })
    : undefined;
  if (session.flags.json) {
    const { guess, method, proven } = advice;
    return session.printJson({
      remaining: size,
      candidates: codes(all ? size : LISTED_IN_JSON),
      guess: formatCode(rules, guess),
      possible: candidates.has(guess),
      ...{ method, proven, solved: found > 0 },
      proof: steps && proofJson(rules, steps),
    });
  }
  if (steps) {
    const numbered = moves.map(({ guess, reply }, i) =>
      `Move ${i + 1}. ${formatCode(rules, guess)}: ${
        describeReply(rules, reply)
      }`
    );
    session.print([...numbered, "", ...solutionLines(rules, steps), ""]);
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
  session: Session,
): Promise<void> {
  const suspects = await session.pace(findSuspects(candidates));
  if (!session.flags.json) {
    return session.print([
      "No code fits these moves.",
      ...describeSuspects(candidates, suspects),
    ]);
  }
  session.printJson({
    remaining: 0,
    suspects: suspects.map(({ index }) => index + 1),
    fitting: suspects.map(({ fitting }) =>
      fitting.map((reply) => formatReply(candidates.rules, reply))
    ),
  });
}
