import { LEVELS } from "../ai/levels.ts";
import { RULE_SET_NAMES } from "../rules/rule_sets.ts";
import { LIMITS } from "../rules/rules.ts";
import { keysOf } from "../support/lists.ts";

/** A flag's help, and the name of its value if it takes one. */
export interface Flag {
  readonly value?: string;
  readonly help: string;
}

/** The flags that choose the rules. */
export const RULE_FLAGS = {
  rules: { value: "NAME", help: RULE_SET_NAMES.join(", ") + "; default bulls" },
  length: { value: "N", help: `symbols in a code, 1 to ${LIMITS.length}` },
  symbols: { value: "TEXT", help: `2 to ${LIMITS.symbols} letters or digits` },
  repeats: { help: "a code may repeat a symbol" },
  "no-repeats": { help: "a code's symbols all differ" },
  scoring: { value: "KIND", help: "bulls (and cows) or order (< = >)" },
  rounds: { value: "N", help: `guesses allowed, 1 to ${LIMITS.rounds}` },
} as const satisfies Record<string, Flag>;

/** The flags that every command takes. */
export const COMMON_FLAGS = {
  seed: { value: "N", help: "the same seed and input give the same game" },
  plain: { help: "numbered menus and whole lines, for screen readers" },
  help: { help: "this text; after a command, that command's flags" },
  version: { help: "the version number" },
} as const satisfies Record<string, Flag>;

/** Every flag, in the order of `--help`. */
export const FLAGS = {
  ...RULE_FLAGS,
  ai: { value: "NAME", help: keysOf(LEVELS).join(", ") },
  consistent: { help: "guesses must be codes that are still possible" },
  "no-consistent": { help: "let the computer probe in reverse, too" },
  secret: { value: "CODE", help: "the computer's secret" },
  codes: { value: "FILE", help: "draw the secret from this list" },
  guesses: { value: "FILE", help: "play these guesses, then the keyboard's" },
  save: { value: "FILE", help: "write the finished game as text" },
  adversary: { help: "in solo: the host dodges while it honestly can" },
  games: { value: "N", help: "evaluate a seeded sample of N secrets" },
  out: { value: "FILE", help: "write the proven strategy as JSON" },
  json: { help: "print one JSON document" },
  ...COMMON_FLAGS,
} as const satisfies Record<string, Flag>;

/** The name of a flag, without its dashes. */
export type FlagName = keyof typeof FLAGS;

/** The names of the flags in a table. */
export function namesOf(flags: Partial<Record<FlagName, Flag>>): FlagName[] {
  return Object.keys(flags) as FlagName[];
}
