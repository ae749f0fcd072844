import * as v from "valibot";
import { LEVELS } from "../../ai/levels.ts";
import { OUTCOMES } from "../../game/ending.ts";
import { MODES } from "../../game/modes.ts";
import type { Rules } from "../../rules/rules.ts";
import { SCORINGS } from "../../rules/scoring/scorings.ts";
import { DIFFICULTIES } from "../../solver/mod.ts";
import { keysOf, range } from "../../support/lists.ts";

/** The version that brought the options of rules and games that no table holds. */
export const SINCE_OPTIONS = 2;

/** The latest version of the formats in docs/storage.md. */
export const FORMAT_VERSION: number = Math.max(
  SINCE_OPTIONS,
  ...[MODES, LEVELS, SCORINGS].flatMap((table) =>
    Object.values<{ since?: number }>(table)
  ).map(({ since = 1 }) => since),
);

/** Any version that this program reads. */
export const VERSION_SCHEMA = v.picklist(
  range(FORMAT_VERSION).map((i) => i + 1),
);

const code = v.pipe(v.string(), v.regex(/^[a-z\d]{1,8}$/i));
const moves = v.array(
  v.pipe(v.string(), v.regex(/^[a-z\d]{1,8}:[!-~]{1,16}$/i)),
);
const symbols = v.pipe(v.string(), v.regex(/^[a-z\d.]*$/i));

/** The form of stored rules. */
export const RULES_SCHEMA = v.object({
  length: v.number(),
  symbols: v.string(),
  repeats: v.boolean(),
  scoring: v.picklist(keysOf(SCORINGS)),
  rounds: v.number(),
  noLeadingZero: v.optional(v.boolean()),
  freeGuesses: v.optional(v.boolean()),
});

/** The form of a stored game. Its mode says which optional fields it needs. */
export const GAME_SCHEMA = v.object({
  version: VERSION_SCHEMA,
  id: v.string(),
  at: v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/)),
  mode: v.picklist(keysOf(MODES).filter((mode) => MODES[mode].since)),
  level: v.optional(v.picklist(keysOf(LEVELS))),
  date: v.optional(v.pipe(v.string(), v.isoDate())),
  difficulty: v.optional(v.picklist(keysOf(DIFFICULTIES))),
  even: v.optional(v.boolean()),
  rules: RULES_SCHEMA,
  seed: v.pipe(v.number(), v.integer()),
  consistent: v.boolean(),
  secret: v.optional(code),
  playerSecret: v.optional(code),
  clues: v.optional(moves),
  playerMoves: moves,
  computerMoves: moves,
  helped: v.boolean(),
  gaveUp: v.optional(v.boolean()),
  notes: v.optional(v.object({ in: symbols, out: symbols, held: symbols })),
  outcome: v.optional(v.picklist(OUTCOMES)),
});

/** A game's log as it is stored. Only a finished one has an outcome. */
export type StoredGame = v.InferOutput<typeof GAME_SCHEMA>;

/** The first version that can hold some rules. */
export function versionOf({ scoring, spec }: Rules): number {
  return Math.max(
    scoring.since,
    spec.noLeadingZero || spec.freeGuesses ? SINCE_OPTIONS : 1,
  );
}
