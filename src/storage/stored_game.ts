import * as v from "valibot";
import type { Game } from "../game/game.ts";
import type { Log } from "../game/log.ts";
import type { GameLog, ModeName } from "../game/modes.ts";
import { isWhole, modeOf, MODES } from "../game/modes.ts";
import { formatHeld, isPencilMark, Notes } from "../game/notes.ts";
import type { FactJson } from "../reasoning/fact.ts";
import { everyFact, factJson, isSameFact } from "../reasoning/fact.ts";
import { type Code, formatCode, parseCode } from "../rules/code.ts";
import { fits, formatMove, type Move } from "../rules/move.ts";
import { parseMove } from "../rules/move_text.ts";
import { isSameSpec } from "../rules/rule_sets.ts";
import { LIMITS, Rules, type RulesSpec } from "../rules/rules.ts";
import { InputError, unlessRefused } from "../support/errors.ts";
import { unlessItFails } from "./disk.ts";
import type { StoredGame, StoredNotes } from "./schemas.ts";
import { FORMAT_VERSION, STORED_GAME } from "./schemas.ts";

/** Why stored data can't be used. */
export type Unusable = "damaged" | "newer";

/** Puts a game into its stored form. */
export function toStored(
  { log, outcome }: Pick<Game, "log" | "outcome">,
  now: Date,
): StoredGame {
  const { rules } = log;
  const { id, mode, level, date, difficulty, seed, consistent, notes } = log;
  const code = (code?: Code): string | undefined =>
    code === undefined ? undefined : formatCode(rules, code);
  const moves = (moves: readonly Move[] = []): string[] =>
    moves.map((move) => formatMove(rules, move));
  const storedNotes = notes?.facts.length && !outcome
    ? storeNotes(rules, notes)
    : undefined;
  return {
    version: FORMAT_VERSION,
    id,
    at: now.toISOString(),
    mode: mode as ModeName,
    level,
    date,
    difficulty,
    even: log.even || undefined,
    rules: rules.spec,
    seed,
    consistent,
    totalFirst: rules.isTotalFirst || undefined,
    secret: code(log.secret),
    playerSecret: code(log.playerSecret),
    clues: log.clues && moves(log.clues),
    playerMoves: moves(log.playerMoves),
    computerMoves: moves(log.computerMoves),
    helped: log.helped ?? false,
    gaveUp: log.gaveUp,
    playedOn: log.playedOn,
    match: log.match && [...log.match],
    late: log.late,
    seconds: log.seconds,
    challenge: log.challenge,
    notes: storedNotes,
    outcome,
  };
}

/**
 * Reads a stored game's log. Colours are never stored, so they can be given.
 * @throws {InputError} if its codes or replies break its rules.
 */
export function toLog(stored: StoredGame, colors?: readonly string[]): GameLog {
  const { version: _version, at: _at, outcome: _outcome, totalFirst, ...rest } =
    stored;
  const rules = new Rules(stored.rules, colors, totalFirst);
  const code = (text?: string): Code | undefined =>
    text === undefined ? undefined : parseCode(rules, text, "secrets");
  const moves = (texts: readonly string[], secret?: string): Move[] =>
    texts.map((text) => {
      const move = parseMove(rules, text);
      if (!secret || fits(rules, move, parseCode(rules, secret))) return move;
      throw new InputError(`${text} does not fit its secret.`);
    });
  const log: Log = {
    ...rest,
    rules,
    secret: code(stored.secret),
    playerSecret: code(stored.playerSecret),
    clues: stored.clues && moves(stored.clues, stored.secret),
    playerMoves: moves(stored.playerMoves, stored.secret),
    // Where the player gave the replies, they may be wrong.
    computerMoves: moves(
      stored.computerMoves,
      stored.secret && stored.playerSecret,
    ),
    notes: stored.notes && readNotes(rules, stored.notes),
  };
  if (isWhole(log)) return log;
  throw new InputError(
    `It lacks some of: ${modeOf(log).requiredFields.join(", ")}.`,
  );
}

/** Reads a stored game, checking its form but not each code against its rules. */
export function parseStored(json: string): StoredGame | Unusable {
  const value = unlessItFails(() => JSON.parse(json));
  if (value?.version > FORMAT_VERSION) return "newer";
  if (!v.is(STORED_GAME, value)) return "damaged";
  const lists = [value.playerMoves, value.computerMoves, value.clues ?? []];
  const longest = Math.max(...lists.map(({ length }) => length));
  const isSound =
    MODES[value.mode].requiredFields.every((name) => name in value) &&
    longest <= LIMITS.rounds && areValid(value.rules);
  return isSound ? value : "damaged";
}

// A long history has the same few rules again and again.
const validRules: RulesSpec[] = [];
const MOST_REMEMBERED = 20;

function areValid(spec: RulesSpec): boolean {
  if (validRules.some((valid) => isSameSpec(valid, spec))) return true;
  if (!unlessRefused(() => new Rules(spec))) return false;
  validRules.unshift(spec);
  validRules.splice(MOST_REMEMBERED);
  return true;
}

function storeNotes(rules: Rules, { facts, held }: Notes): StoredNotes {
  const marked = (present: boolean): string =>
    [...rules.symbols].filter((_, symbol) =>
      facts.some((fact) => isSameFact(fact, { symbol, present }))
    ).join("");
  const marks = facts.filter(isPencilMark).map((fact) => factJson(rules, fact));
  return {
    in: marked(true),
    out: marked(false),
    held: formatHeld(rules, held),
    marks: marks.length > 0 ? marks : undefined,
  };
}

/** Reads stored notes. Any that make no sense under the rules are left out. */
export function readNotes(rules: Rules, stored: StoredNotes): Notes {
  const written: FactJson[] = [
    ...Array.from(stored.out, (symbol) => ({ symbol, present: false })),
    ...Array.from(stored.in, (symbol) => ({ symbol, present: true })),
    ...Array.from(
      stored.held,
      (symbol, i) => ({ symbol, place: i + 1, present: true }),
    ),
    ...stored.marks ?? [],
  ];
  const sensible = everyFact(rules);
  return new Notes(
    rules,
    written.map(({ symbol, place, times, present }) => (
      {
        symbol: rules.indexOf(symbol),
        place: place === undefined ? undefined : place - 1,
        times,
        present,
      }
    )).filter((fact) =>
      sensible.some((other) => isSameFact(other, { ...fact, present: true }))
    ),
  );
}
