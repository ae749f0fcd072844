import { Ai as EngineAi } from "../ai/ai.ts";
import { Evaluation as EngineEvaluation } from "../ai/evaluation.ts";
import type { Contender } from "../ai/evaluation.ts";
import { LEVELS } from "../ai/levels.ts";
import { formatCode, parseCode } from "../rules/code.ts";
import type { Code } from "../rules/code_set.ts";
import type { Candidates as EngineCandidates } from "../solver/mod.ts";
import { loadAdvisor, loadBookFor } from "../storage/books.ts";
import { InputError } from "../support/input_error.ts";
import { complete } from "../support/steps.ts";
import { checkCount, engineCandidates, engineRules, nameIn } from "./engine.ts";
import { Candidates, type Rules } from "./rules.ts";

/** Expert's guess. */
export interface Advice {
  /** The code to guess. */
  readonly guess: string;
  /** Whether no guess is better. */
  readonly proven: boolean;
}

/** A strategy of your own. Subclass it, and hand an instance to {@linkcode evaluate}. */
export abstract class Ai {
  /** Chooses the next guess. There is at least one candidate. */
  abstract guess(candidates: Candidates): string;
}

/** How to evaluate a strategy. */
export interface EvaluateOptions {
  /** Plays so many secrets drawn by the seed, instead of every one. */
  readonly games?: number;
  /** Fixes those secrets, and a built-in level's choices. The default is 1. */
  readonly seed?: number;
  /** Holds a built-in level that looks ahead to guesses that could be the secret. */
  readonly consistent?: boolean;
}

/** How a strategy has fared. */
export interface Evaluation {
  /** How many secrets it played. */
  readonly games: number;
  /** The guesses of all games, the winning ones included. */
  readonly total: number;
  /** The mean number of guesses in a game. */
  readonly average: number;
  /** The most guesses in a game. One is given up after 99. */
  readonly worst: number;
  /** How many secrets were found on guess 1, 2, and so on. */
  readonly histogram: readonly number[];
  /** How many games were not won within the rounds of the rules. */
  readonly lost: number;
}

/**
 * Asks Expert for the best guess. With `consistent`, it could be the secret.
 * @throws {InputError} if there is no candidate.
 */
export async function advise(
  candidates: Candidates,
  { consistent = false }: { readonly consistent?: boolean } = {},
): Promise<Advice> {
  const inner = engineCandidates(candidates);
  if (inner.size === 0) throw new InputError("No code fits these moves.");
  const { guess, proven } = (await loadAdvisor(inner.rules, consistent)).advise(
    inner,
  );
  return { guess: formatCode(inner.rules, guess), proven };
}

/**
 * Plays a strategy of your own, or a level of `--ai` by its name, against every
 * secret. Your own is asked once for each position, however many games reach it.
 * @throws {InputError} if it makes a guess that is no code.
 */
export async function evaluate(
  rules: Rules,
  ai: Ai | string,
  options: EvaluateOptions = {},
): Promise<Evaluation> {
  const { games, seed = 1, consistent = false } = options;
  checkCount("games", games);
  const inner = engineRules(rules);
  const level = typeof ai === "string" ? nameIn(LEVELS, ai) : undefined;
  const contender = typeof ai === "string"
    ? LEVELS[nameIn(LEVELS, ai)]
    : contenderFor(rules, ai);
  const book = await loadBookFor(level, inner, consistent);
  const tally = complete(
    new EngineEvaluation(inner, contender, { seed, consistent, book }, games)
      .run(),
  );
  return { games: tally.games, ...tally.figures, lost: tally.lost };
}

function contenderFor(rules: Rules, ai: Ai): Contender {
  class OwnAi extends EngineAi {
    override guess(inner: EngineCandidates): Code {
      const candidates = new Candidates(rules);
      engineCandidates(candidates, inner);
      return parseCode(inner.rules, ai.guess(candidates));
    }
  }
  return {
    readsReplies: true,
    looksAhead: true,
    create: (settings) => new OwnAi(settings),
  };
}
