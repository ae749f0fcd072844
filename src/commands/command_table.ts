import type { Screen } from "../terminal/screen.ts";
import { COMMON_FLAGS, type FlagName, namesOf, RULE_FLAGS } from "./flags.ts";
import type { Options } from "./options.ts";

/** Carries out a command, and gives its exit code unless that is 0. */
export type Run = (options: Options, screen: Screen) => Promise<number | void>;

/** A command's help, what it takes, and its code, which is loaded on demand. */
export interface Command {
  readonly help: string;
  /** How to write its operands, if it takes any. */
  readonly operands?: string;
  readonly flags: readonly FlagName[];
  readonly load: () => Promise<Run>;
}

const RULES = namesOf(RULE_FLAGS);
const GAME: FlagName[] = [...RULES, "save"];
const GUESSING: FlagName[] = ["secret", "codes", "guesses"];
const CONSISTENT: FlagName[] = ["consistent", "no-consistent"];

/** What runs when no command is named. */
export const MENU: Command = {
  help: "open the menu",
  flags: [...GAME, ...GUESSING, ...CONSISTENT, "ai"],
  load: async () => (await import("./menu.ts")).menu,
};

/** The commands, in the order of `--help`. */
export const COMMANDS: Readonly<Record<string, Command>> = {
  solo: {
    help: "break the computer's secret",
    flags: [...GAME, ...GUESSING, ...CONSISTENT, "adversary"],
    load: async () => (await import("./play.ts")).playOnce("solo"),
  },
  duel: {
    help: "race the computer for each other's secret",
    flags: [...GAME, ...GUESSING, ...CONSISTENT, "ai"],
    load: async () => (await import("./play.ts")).playOnce("duel"),
  },
  reverse: {
    help: "the computer breaks the secret in your head",
    flags: [...GAME, ...CONSISTENT, "ai"],
    load: async () => (await import("./play.ts")).playOnce("reverse"),
  },
  daily: {
    help: "today's puzzle, the same for everyone",
    flags: [...GAME, ...CONSISTENT, "guesses"],
    load: async () => (await import("./play.ts")).playOnce("daily"),
  },
  resume: {
    help: "go on with the unfinished game",
    flags: ["guesses", "save"],
    load: async () => (await import("./play.ts")).playOnce("resume"),
  },
  solve: {
    help: "help with a game played elsewhere",
    operands: "[GUESS:REPLY...]",
    flags: [...RULES, ...CONSISTENT, "ai", "json"],
    load: async () => (await import("./solve.ts")).solve,
  },
  review: {
    help: "grade the last game, or the one given",
    operands: "[--secret CODE GUESS...]",
    flags: [...RULES, ...CONSISTENT, "secret", "json"],
    load: async () => (await import("./review.ts")).review,
  },
  stats: {
    help: "your record",
    flags: [...RULES, "ai", "json"],
    load: async () => (await import("./stats.ts")).stats,
  },
  evaluate: {
    help: "play a strategy against every secret",
    flags: [...RULES, ...CONSISTENT, "ai", "games", "json"],
    load: async () => (await import("./evaluate.ts")).evaluate,
  },
  optimize: {
    help: "find a provably best strategy",
    flags: [...RULES, ...CONSISTENT, "out", "json"],
    load: async () => (await import("./optimize.ts")).optimize,
  },
};

/** All the flags that a command takes. */
export function flagsOf(command: Command): FlagName[] {
  return [...command.flags, ...namesOf(COMMON_FLAGS)];
}
