import { Evaluation as EngineEvaluation } from "../ai/evaluation.ts";
import { LEVELS } from "../ai/levels.ts";
import { formatCode, parseCode } from "../rules/code.ts";
import { loadAdvisor, loadBookFor } from "../storage/books.ts";
import { InputError } from "../support/errors.ts";
import { complete } from "../support/steps.ts";
import {
  checked,
  checkedOptions,
  COUNT,
  type Kind,
  nameIn,
  SWITCH,
  TEXT,
} from "./checks.ts";
import { engineCandidates, engineRules } from "./engine.ts";
import { Candidates, type Rules } from "./rules.ts";

/** Expert's guess. */
export interface Advice {
  /** The code to guess. */
  readonly guess: string;
  /** Whether no guess is better. */
  readonly proven: boolean;
}

/** A strategy of your own. Subclass it, and hand it to {@linkcode evaluate}. */
export abstract class Ai {
  /** Chooses the next guess. There is at least one candidate. */
  abstract guess(candidates: Candidates): string | Promise<string>;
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
  options: { readonly consistent?: boolean } = {},
): Promise<Advice> {
  const { consistent = false } = checkedOptions(options, {
    consistent: SWITCH,
  });
  const inner = engineCandidates.of(candidates);
  if (inner.size === 0) throw new InputError("No code fits these replies.");
  const { guess, proven } = (await loadAdvisor(inner.rules, consistent)).advise(
    inner,
  );
  return { guess: formatCode(inner.rules, guess), proven };
}

/**
 * Plays a strategy of your own, or a level of `--ai` by its name, against every
 * secret. An `Ai` is asked once for each position, however many games reach it.
 * If it has state or draws lots, pass a function that makes one for each game.
 * @throws {InputError} if it makes a guess that is no code.
 */
export async function evaluate(
  rules: Rules,
  ai: Ai | (() => Ai) | string,
  options: EvaluateOptions = {},
): Promise<Evaluation> {
  const { games, seed = 1, consistent = false } = checkedOptions(options, {
    games: COUNT,
    seed: [Number.isFinite, "a number"],
    consistent: SWITCH,
  });
  const inner = engineRules.of(rules);
  const evaluation = new EngineEvaluation(inner, seed, games);
  if (typeof ai === "string") {
    const level = nameIn(LEVELS, ai, "level");
    const book = await loadBookFor(level, inner, consistent);
    complete(evaluation.play(LEVELS[level], { consistent, book }));
  } else await playOwn(rules, ai, evaluation);
  const { tally } = evaluation;
  return { games: tally.games, ...tally.figures, lost: tally.lost };
}

const STRATEGY: Kind = [
  (value) => typeof (value as Ai | undefined)?.guess === "function",
  "an Ai, a function that makes one, or the name of a level",
];

async function playOwn(
  rules: Rules,
  ai: Ai | (() => Ai),
  evaluation: EngineEvaluation,
): Promise<void> {
  const isMaker = typeof ai === "function";
  // A class is a function too, but calling it would throw a TypeError.
  if (isMaker && ai.prototype instanceof Ai) {
    throw new InputError(
      `Pass new ${ai.name}() or () => new ${ai.name}(), not the class.`,
    );
  }
  const turns = isMaker ? evaluation.gameByGame() : evaluation.allAtOnce();
  let player: Ai;
  for (let turn = turns.next(); !turn.done;) {
    const { rules: inner, moves } = turn.value;
    if (moves.length === 0) {
      player = checked("The strategy", STRATEGY, isMaker ? ai() : ai);
    }
    const candidates = new Candidates(rules);
    engineCandidates.set(candidates, turn.value);
    const guess = checked("A guess", TEXT, await player!.guess(candidates));
    turn = turns.next(parseCode(inner, guess));
  }
}
