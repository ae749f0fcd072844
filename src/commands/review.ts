import { type Review, reviewGame } from "../coach/grading.ts";
import type { GameLog } from "../game/game_log.ts";
import { formatCode, parseCode } from "../rules/code.ts";
import type { Code } from "../rules/code_set.ts";
import { formatReply } from "../rules/reply.ts";
import { rulesKey } from "../rules/rule_sets.ts";
import { LIMITS, type Rules } from "../rules/rules.ts";
import { loadAdvisor } from "../storage/books.ts";
import { readHistory } from "../storage/history.ts";
import { type StoredGame, toLog } from "../storage/stored_game.ts";
import { Failure, InputError } from "../support/errors.ts";
import { print } from "../terminal/output.ts";
import { reviewPage } from "../terminal/review_page.ts";
import type { Screen } from "../terminal/screen.ts";
import type { Options } from "./options.ts";
import { printJson } from "./report.ts";

/** Grades the game that the arguments give, or else the last one played. */
export async function review(options: Options, screen: Screen): Promise<void> {
  const { secret, operands } = options;
  if ((secret === undefined) !== (operands.length === 0)) {
    throw new InputError(
      "Give both the secret and the guesses: review --secret 4281 1234 4281",
    );
  }
  const graded = secret === undefined
    ? await reviewLast(options, screen)
    : await reviewGiven(options, secret);
  if (options.json) printJson(reviewJson(graded));
  else print(reviewPage(graded));
}

/** Grades the last game, by its own `--consistent` unless the options say. */
export function reviewLast(options: Options, screen: Screen): Promise<Review> {
  const log = lastGame(options, screen);
  return reviewOf({ ...log, consistent: options.consistent ?? log.consistent });
}

async function reviewGiven(options: Options, text: string): Promise<Review> {
  const { rules, operands, consistent = false } = options;
  const secret = parseCode(rules, text);
  const guesses = parseGuesses(rules, operands, secret);
  return reviewGame(
    rules,
    secret,
    guesses,
    await loadAdvisor(rules, consistent),
  );
}

/** Grades the player's guesses in a finished game. */
export async function reviewOf(log: GameLog): Promise<Review> {
  const guesses = log.playerMoves!.map(({ guess }) => guess);
  const advisor = await loadAdvisor(log.rules, log.consistent);
  return reviewGame(log.rules, log.secret!, guesses, advisor);
}

/**
 * The last finished game in which the player guessed, under the given rules if any.
 * @throws {Failure} if there is none.
 */
function lastGame(
  { rules, rulesGiven }: Options,
  screen: Screen,
): GameLog {
  let last: StoredGame | undefined;
  for (const game of readHistory(screen.warn)) {
    const wanted = !rulesGiven || rulesKey(game.rules) === rulesKey(rules.spec);
    if (wanted && game.secret && game.playerMoves.length > 0) last = game;
  }
  if (!last) {
    throw new Failure("There is no game to review yet. Play one first!");
  }
  try {
    return toLog(last);
  } catch (error) {
    throw new Failure(`The last game is damaged: ${(error as Error).message}`);
  }
}

/**
 * Reads the guesses of a game played elsewhere.
 * @throws {InputError} if one is invalid or comes after the secret was found.
 */
export function parseGuesses(
  rules: Rules,
  texts: readonly string[],
  secret: Code,
): Code[] {
  if (texts.length > LIMITS.rounds) {
    throw new InputError(`Give at most ${LIMITS.rounds} guesses.`);
  }
  const guesses = texts.map((text) => parseCode(rules, text));
  const found = guesses.indexOf(secret) + 1;
  if (found > 0 && found < guesses.length) {
    throw new InputError(
      `Guess ${found} is the secret, so no guess can follow it.`,
    );
  }
  return guesses;
}

function reviewJson({ rules, secret, moves, expertGuesses }: Review): object {
  return {
    moves: moves.map((move) => ({
      ...move,
      guess: formatCode(rules, move.guess),
      reply: formatReply(rules, move.reply),
      best: formatCode(rules, move.best),
    })),
    secret: formatCode(rules, secret),
    expert: expertGuesses,
  };
}
