import { type Code, parseCode } from "../../rules/code.ts";
import type { Rules } from "../../rules/rules.ts";
import { InputError } from "../../support/errors.ts";
import { withCommas } from "../../support/words.ts";
import { LATE_PRICE, MOST_EXACT_CODES } from "./exact_search.ts";
import { MOST_EFFORT_CODES, type Task } from "./optimizer.ts";

/** What a user asks of the optimizer, not yet checked. */
interface TaskOptions {
  readonly consistent?: boolean;
  readonly rounds?: number;
  readonly opening?: string;
  readonly effort?: number;
  readonly mostWins?: boolean;
}

/**
 * Checks what is asked of the optimizer.
 * @throws {InputError} if the rules have too many codes for it, or the opening is no code.
 */
export function taskFor(
  rules: Rules,
  { consistent = false, rounds = Infinity, opening, effort, mostWins }:
    TaskOptions,
): Task {
  const { count } = rules.guesses;
  const noun = rules.spec.freeGuesses ? "guesses" : "codes";
  const codes = `${withCommas(count)} ${noun}`;
  const [forProof, forEffort] = [MOST_EXACT_CODES, MOST_EFFORT_CODES].map(
    withCommas,
  );
  if (count > MOST_EFFORT_CODES) {
    throw new InputError(
      `${codes} are too many: a proof takes ${forProof}, and --effort ${forEffort}. Use evaluate to measure a strategy.`,
    );
  }
  if (count > MOST_EXACT_CODES && !effort) {
    throw new InputError(
      `${codes} are too many for a proof; the limit is ${forProof}. --effort 60 gives the best that a minute finds.`,
    );
  }
  if (mostWins && rounds === Infinity) {
    throw new InputError("Give --rounds along with --most-wins.");
  }
  const first = parseOpening(rules, { consistent, opening });
  const latePrice = mostWins ? LATE_PRICE : undefined;
  return { consistent, rounds, latePrice, opening: first };
}

/**
 * Reads the first guess, if one is given. In consistent play it must be a possible secret.
 * @throws {InputError} if it is not allowed.
 */
export function parseOpening(
  rules: Rules,
  { consistent, opening }: TaskOptions,
): Code | undefined {
  return opening === undefined
    ? undefined
    : parseCode(rules, opening, consistent ? "secrets" : "guesses");
}
