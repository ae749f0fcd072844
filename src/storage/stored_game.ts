import { LEVELS } from "../ai/levels.ts";
import type { Game } from "../game/game.ts";
import { type GameLog, MODE_TITLES, OUTCOMES } from "../game/game_log.ts";
import type { FinishedGame } from "../game/statistics.ts";
import { formatCode, parseCode } from "../rules/code.ts";
import type { Code } from "../rules/code_set.ts";
import { formatMove, type Move, parseMove } from "../rules/move.ts";
import { Rules, type RulesSpec } from "../rules/rules.ts";
import { SCORINGS } from "../rules/scoring/scorings.ts";
import { keysOf } from "../support/lists.ts";

/** The version of the formats in docs/storage.md. */
export const FORMAT_VERSION = 1;

/** A game's log as it is stored. Only a finished one has an outcome. */
export interface StoredGame extends FinishedGame {
  readonly version: typeof FORMAT_VERSION;
  /** When it was stored, in ISO form. */
  readonly at: string;
  readonly seed: number;
  readonly consistent: boolean;
  readonly secret?: string;
  readonly playerSecret?: string;
  readonly playerMoves: readonly string[];
  readonly computerMoves: readonly string[];
}

/** Why stored data can't be used. */
export type Unusable = "damaged" | "newer";

/** Puts a game into its stored form. */
export function toStored(game: Game, now: Date): StoredGame {
  const { log, rules, outcome } = game;
  const { id, mode, level, date, seed, consistent, helped = false } = log;
  const code = (code?: Code): string | undefined =>
    code === undefined ? undefined : formatCode(rules, code);
  const moves = (moves: readonly Move[] = []): string[] =>
    moves.map((move) => formatMove(rules, move));
  return {
    version: FORMAT_VERSION,
    id,
    at: now.toISOString(),
    mode,
    level,
    date,
    rules: rules.toJSON(),
    seed,
    consistent,
    secret: code(log.secret),
    playerSecret: code(log.playerSecret),
    playerMoves: moves(log.playerMoves),
    computerMoves: moves(log.computerMoves),
    helped,
    outcome,
  };
}

/**
 * Reads a stored game's log.
 * @throws {InputError} if its codes or replies break its rules.
 */
export function toLog(stored: StoredGame): GameLog {
  const { id, mode, level, date, seed, consistent, helped } = stored;
  const rules = new Rules(stored.rules);
  const code = (text?: string): Code | undefined =>
    text === undefined ? undefined : parseCode(rules, text);
  return {
    ...{ id, mode, level, date, rules, seed, consistent, helped },
    secret: code(stored.secret),
    playerSecret: code(stored.playerSecret),
    playerMoves: stored.playerMoves.map((text) => parseMove(rules, text)),
    computerMoves: stored.computerMoves.map((text) => parseMove(rules, text)),
  };
}

/** Reads a stored game, checking its form but not each code against its rules. */
export function parseStored(json: string): StoredGame | Unusable {
  try {
    const value = JSON.parse(json);
    if (value.version > FORMAT_VERSION) return "newer";
    return isWellFormed(value) ? value : "damaged";
  } catch {
    return "damaged";
  }
}

const MOVE = /^[a-z\d]{1,8}:(\d|\db\dc|[<=>]{1,8})$/i;

/** Takes unchecked JSON, and may throw where it is not even roughly a game. */
function isWellFormed(game: StoredGame): boolean {
  const { mode, outcome, secret, rules } = game;
  const areMoves = (moves: readonly string[]): boolean =>
    moves.length <= rules.rounds && moves.every((move) => MOVE.test(move));
  const hasOpponent = mode === "duel" || mode === "reverse";
  const hasSecret = mode !== "reverse" && (mode !== "adversary" || !!outcome);
  return game.version === FORMAT_VERSION &&
    typeof game.id === "string" && typeof game.at === "string" &&
    Number.isInteger(game.seed) && Object.hasOwn(MODE_TITLES, mode) &&
    (hasOpponent ? keysOf(LEVELS).includes(game.level!) : !game.level) &&
    (mode === "daily" ? /^\d{4}-\d\d-\d\d$/.test(game.date!) : !game.date) &&
    (typeof secret === "string") === hasSecret &&
    (outcome === undefined || OUTCOMES.includes(outcome)) &&
    areValid(rules) && areMoves(game.playerMoves) &&
    areMoves(game.computerMoves);
}

/** Throws, as the constructor does, for rules that break a limit. */
function areValid(rules: RulesSpec): boolean {
  return typeof rules.symbols === "string" &&
    keysOf(SCORINGS).includes(rules.scoring) &&
    new Rules(rules).secrets.count > 0;
}
