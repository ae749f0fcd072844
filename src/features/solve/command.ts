import { LEVELS } from "../../ai/levels.ts";
import { adviceLines } from "../../coach/hints/advice.ts";
import { firstCodes } from "../../coach/hints/code_lists.ts";
import { buildAfter } from "../../coach/hints/guess_builder.ts";
import { reasonFor } from "../../coach/ideas.ts";
import {
  buildJson,
  buildLines,
  proofJson,
  solutionLines,
} from "../../coach/hints/solution.ts";
import { describeSlips, describeSuspects } from "../../game/narration.ts";
import type { Build } from "../../reasoning/building.ts";
import type { ProofStep } from "../../reasoning/proof_step.ts";
import { describeCode, formatCode } from "../../rules/code.ts";
import { formatReply, winningReply } from "../../rules/reply.ts";
import type { Rules } from "../../rules/rules.ts";
import type { Flags, Invocation } from "../../session/flags.ts";
import type { Session } from "../../session/session.ts";
import type { Settings } from "../../session/settings.ts";
import { type Advice, Candidates } from "../../solver/mod.ts";
import {
  findSuspects,
  rankGuesses,
  type Ranking,
  RANKING_WORK,
} from "../../solver/tools.ts";
import { loadAppraiser, loadBookFor } from "../../storage/books.ts";
import { InputError } from "../../support/errors.ts";
import { counted, withCommas } from "../../support/words.ts";
import { duration } from "../../ui/device/pacing.ts";
import { playMode } from "../games/play.ts";
import { type GivenMoves, readGivenMoves } from "../given_moves/given_moves.ts";
import {
  describeOtherReading,
  otherReadings,
  showReading,
  unusedLines,
} from "../given_moves/how_read.ts";
import { rankingPage } from "./ranking_page.ts";

const LISTED_IN_TEXT = 8;
const LISTED_IN_JSON = 20;
const MOST_LISTED = 100_000;

/** Helps with a game played elsewhere: at once, or move by move if given none. */
export default async function solve(
  given: Settings,
  session: Session,
  { operands }: Invocation,
): Promise<number | void> {
  const read = await readGivenMoves(given, session, operands);
  const { settings, moves } = read;
  const { json, all, rank, explain } = session.flags;
  if (moves.length === 0 && !json && !all && !rank) {
    await session.goLive();
    return playMode("solver", settings, session);
  }
  const candidates = Candidates.of(settings.rules, moves);
  await session.pace(candidates.prepare());

  showReading(read, session, explain);
  if (candidates.size === 0) {
    await reportContradiction(candidates, read, session);
    return 1;
  }
  if (all && candidates.size > MOST_LISTED) {
    const [size, most] = [candidates.size, MOST_LISTED].map(withCommas);
    throw new InputError(
      `${size} codes are possible, and --all lists at most ${most}. Give more guesses and their replies.`,
    );
  }
  const analysis = await analyse(candidates, settings, session);
  if (json) {
    const { unused } = read.reading;
    session.printJson({
      ...analysisJson(candidates, analysis, session.flags),
      ...unused.length > 0 && { unused },
    });
  } else {
    session.print([
      ...analysisLines(candidates, analysis, session.flags),
      ...unusedLines(read.reading),
    ]);
  }
}

/** What `solve` has worked out about a position that some code fits. */
interface Analysis {
  readonly advice: Advice;
  /** The number of the move that found the secret, or 0. */
  readonly found: number;
  readonly steps?: readonly ProofStep[];
  readonly build?: Build;
  readonly ranking?: Ranking;
}

async function analyse(
  candidates: Candidates,
  settings: Settings,
  session: Session,
): Promise<Analysis> {
  const { rules, seed, consistent = false, level = "expert" } = settings;
  const { moves } = candidates;
  const { explain, rank } = session.flags;
  const found = moves.findIndex(({ reply }) => reply === winningReply(rules)) +
    1;
  const book = await loadBookFor(level, rules, consistent);
  const mustFit = consistent || found > 0;
  const ai = LEVELS[level].create({ seed, consistent: mustFit, book });
  const advice = ai.advise(candidates);
  const steps = explain
    ? await session.prove({ rules, moves, noun: "guess" })
    : undefined;
  const build = steps && candidates.size > 1
    ? await session.pace(buildAfter(candidates, steps))
    : undefined;
  if (!rank || found) return { advice, found, steps, build };
  const appraiser = await loadAppraiser(rules, consistent, RANKING_WORK);
  const ranking = await session.pace(
    rankGuesses(candidates, appraiser, advice.guess),
    session.progress((seconds) => `${duration(seconds)}, ranking the guesses`),
  );
  return { advice, found, steps, build, ranking };
}

function analysisJson(
  candidates: Candidates,
  { advice, found, steps, build, ranking }: Analysis,
  { all, rank }: Flags,
): object {
  const { rules, size } = candidates;
  return {
    remaining: size,
    candidates: firstCodes(candidates, all ? size : LISTED_IN_JSON),
    guess: formatCode(rules, advice.guess),
    possible: candidates.has(advice.guess),
    method: advice.method,
    proven: advice.proven,
    solved: found > 0,
    reason: reasonFor(candidates, advice.guess),
    proof: steps && proofJson(rules, steps),
    build: build && buildJson(rules, build),
    ranking: rank ? rankingJson(rules, ranking) : undefined,
  };
}

function analysisLines(
  candidates: Candidates,
  { advice, found, steps, build, ranking }: Analysis,
  { all }: Flags,
): string[] {
  const { rules, size } = candidates;
  const proof = [
    ...steps ? [...solutionLines(rules, steps), ""] : [],
    ...build ? [...buildLines(rules, build), ""] : [],
  ];
  if (found) {
    const secret = describeCode(rules, candidates.at(0));
    return [
      ...proof,
      `Solved in ${counted(found, "guess")}: the secret is ${secret}.`,
    ];
  }
  const [left, ...rest] = adviceLines(candidates, advice, LISTED_IN_TEXT);
  const heading = `${counted(size, "code")} possible:`;
  return [
    ...proof,
    ...all ? [heading, ...firstCodes(candidates, size)] : [left],
    ...rest,
    ...ranking ? ["", ...rankingPage(candidates, ranking)] : [],
  ];
}

function rankingJson(rules: Rules, ranking?: Ranking): object[] {
  return (ranking?.guesses ?? []).map((ranked) => {
    const { total = null, cost = null, bits, largest, expected, groups } =
      ranked;
    const guess = formatCode(rules, ranked.guess);
    return { guess, total, cost, bits, largest, expected, groups };
  });
}

async function reportContradiction(
  candidates: Candidates,
  read: GivenMoves,
  session: Session,
): Promise<void> {
  const suspects = await session.pace(findSuspects(candidates));
  const others = await session.pace(otherReadings(read));
  if (!session.flags.json) {
    return session.print([
      "No code fits these replies.",
      ...others.map(describeOtherReading),
      ...describeSuspects(candidates, suspects),
      ...describeSlips(candidates, suspects),
      ...unusedLines(read.reading),
    ]);
  }
  session.printJson({
    remaining: 0,
    suspects: suspects.map(({ index }) => index + 1),
    fitting: suspects.map(({ fitting }) =>
      fitting.map((reply) => formatReply(candidates.rules, reply))
    ),
    guesses: suspects.map(({ meant }) =>
      meant.map((code) => formatCode(candidates.rules, code))
    ),
    ...others.length > 0 && { fitsWith: others.map(({ flag }) => flag) },
  });
}
