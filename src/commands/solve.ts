import { LEVELS } from "../ai/levels.ts";
import { adviceLines } from "../game/advice_text.ts";
import { describeSuspects } from "../game/remarks.ts";
import { formatCode } from "../rules/code.ts";
import { parseMove } from "../rules/move.ts";
import { formatReply } from "../rules/reply.ts";
import { LIMITS } from "../rules/rules.ts";
import { type Advice, Candidates, findSuspects } from "../solver/mod.ts";
import { loadAdvisor } from "../storage/books.ts";
import { InputError } from "../support/errors.ts";
import { complete } from "../support/steps.ts";
import { print } from "../terminal/output.ts";
import type { Screen } from "../terminal/screen.ts";
import type { Options } from "./options.ts";
import { printJson } from "./report.ts";
import { SolveLoop } from "./solve_loop.ts";

/** Gives advice on one or more candidates. */
export type Advise = (candidates: Candidates) => Advice;

const LISTED_IN_TEXT = 8;
const LISTED_IN_JSON = 20;

/** Helps with a game played elsewhere: at once, or move by move if given none. */
export async function solve(options: Options, screen: Screen): Promise<number> {
  const { rules, operands, json } = options;
  if (operands.length > LIMITS.rounds) {
    throw new InputError(`Give at most ${LIMITS.rounds} moves.`);
  }
  const moves = operands.map((text) => parseMove(rules, text));
  const candidates = Candidates.of(rules, moves);
  const advise = await adviceFrom(options);
  if (moves.length === 0 && !json) {
    await new SolveLoop(candidates, advise, screen).run();
    return 0;
  }
  if (candidates.size === 0) {
    reportContradiction(candidates, json);
    return 1;
  }
  reportAdvice(candidates, advise, json);
  return 0;
}

async function adviceFrom(options: Options): Promise<Advise> {
  const { rules, seed, level = "expert", consistent = false } = options;
  if (level === "expert") {
    const advisor = await loadAdvisor(rules, consistent);
    return (candidates) => advisor.advise(candidates);
  }
  const ai = LEVELS[level].create({ seed, consistent });
  return (candidates) => ai.advise(candidates);
}

function reportAdvice(
  candidates: Candidates,
  advise: Advise,
  json: boolean,
): void {
  const { rules } = candidates;
  const advice = advise(candidates);
  if (!json) {
    return print(adviceLines(candidates, advice, LISTED_IN_TEXT));
  }
  printJson({
    remaining: candidates.size,
    candidates: candidates.first(LISTED_IN_JSON).map((c) =>
      formatCode(rules, c)
    ),
    guess: formatCode(rules, advice.guess),
    possible: candidates.has(advice.guess),
    method: advice.method,
  });
}

function reportContradiction(candidates: Candidates, json: boolean): void {
  const suspects = complete(findSuspects(candidates));
  if (!json) {
    const lines = describeSuspects(candidates, suspects);
    return print(["No code fits these moves.", ...lines]);
  }
  printJson({
    remaining: 0,
    suspects: suspects.map(({ index }) => index + 1),
    fitting: suspects.map(({ fitting }) =>
      fitting.map((reply) => formatReply(candidates.rules, reply))
    ),
  });
}
