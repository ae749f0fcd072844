import * as v from "valibot";
import { LEVELS } from "../ai/levels.ts";
import { OUTCOMES } from "../game/log.ts";
import { MODES } from "../game/modes.ts";
import { SCORINGS } from "../rules/scoring/scorings.ts";
import { DIFFICULTIES } from "../solver/mod.ts";
import { keysOf, range } from "../support/lists.ts";

/** The version of stored games that this program writes. docs/storage.md describes each. */
export const FORMAT_VERSION = 4;

/** Any version from the first up to one. */
export function versionUpTo(latest: number): v.GenericSchema<number> {
  return v.picklist(range(latest).map((i) => i + 1));
}

export const INTEGER = v.pipe(v.number(), v.integer());

export function matching(pattern: RegExp): v.GenericSchema<string> {
  return v.pipe(v.string(), v.regex(pattern));
}

const CODE = matching(/^[a-z\d]{1,8}$/i);
const MOVES = v.array(matching(/^[a-z\d]{1,8}:[!-~]{1,16}$/i));

export const STORED_RULES = v.object({
  length: INTEGER,
  symbols: v.string(),
  repeats: v.boolean(),
  scoring: v.picklist(keysOf(SCORINGS)),
  rounds: INTEGER,
  noLeadingZero: v.optional(v.boolean()),
  freeGuesses: v.optional(v.boolean()),
});

const RESULT = v.union([v.literal("lost"), INTEGER]);

const STORED_NOTES = v.object({
  in: v.string(),
  out: v.string(),
  held: v.string(),
  marks: v.optional(
    v.array(
      v.object({
        symbol: v.string(),
        place: v.optional(INTEGER),
        times: v.optional(INTEGER),
        present: v.boolean(),
      }),
    ),
  ),
});

/** A player's notes as they are stored. */
export type StoredNotes = v.InferInput<typeof STORED_NOTES>;

/** The form of a stored game. Its mode says which optional fields it needs. */
export const STORED_GAME = v.object({
  version: versionUpTo(FORMAT_VERSION),
  id: v.string(),
  at: matching(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/),
  mode: v.picklist(keysOf(MODES)),
  level: v.optional(v.picklist(keysOf(LEVELS))),
  date: v.optional(matching(/^\d{4}-\d\d-\d\d$/)),
  difficulty: v.optional(v.picklist(keysOf(DIFFICULTIES))),
  even: v.optional(v.boolean()),
  rules: STORED_RULES,
  seed: INTEGER,
  consistent: v.boolean(),
  totalFirst: v.optional(v.boolean()),
  secret: v.optional(CODE),
  playerSecret: v.optional(CODE),
  clues: v.optional(MOVES),
  playerMoves: MOVES,
  computerMoves: MOVES,
  helped: v.boolean(),
  gaveUp: v.optional(v.boolean()),
  playedOn: v.optional(v.boolean()),
  match: v.optional(v.array(v.picklist(OUTCOMES))),
  late: v.optional(v.boolean()),
  seconds: v.optional(INTEGER),
  challenge: v.optional(v.object({ rival: v.optional(RESULT) })),
  notes: v.optional(STORED_NOTES),
  outcome: v.optional(v.picklist(OUTCOMES)),
});

/** A game's log as it is stored. Only a finished one has an outcome. */
export type StoredGame = v.InferInput<typeof STORED_GAME>;
