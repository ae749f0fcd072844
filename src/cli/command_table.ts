import { MODES } from "../game/modes.ts";
import {
  COMMON_FLAGS,
  type FlagName,
  FLAGS,
  type Invocation,
  RULE_FLAGS,
} from "../session/flags.ts";
import type { Session } from "../session/session.ts";
import type { Settings } from "../session/settings.ts";
import { keysOf, withoutGaps } from "../support/lists.ts";

/** Carries out a command, and gives its exit code unless that is 0. */
export type Run = (
  settings: Settings,
  session: Session,
  invocation: Invocation,
) => Promise<number | void>;

/** A command's help, what it takes, and its code, which is loaded on demand. */
export interface Subcommand {
  readonly help: string;
  readonly operands?: string;
  readonly flags: readonly FlagName[];
  /** Whether `--ai` may name several levels. */
  readonly comparesLevels?: boolean;
  readonly load: () => Promise<{ default: Run }>;
}

const RULES = keysOf(RULE_FLAGS);
/** What every command takes that works on positions, and what those take that build a strategy. */
const TOOL: readonly FlagName[] = [...RULES, "consistent", "json"];
const STRATEGY: readonly FlagName[] = [...TOOL, "opening", "out"];

/** What runs when no command is named. */
export const MENU: Subcommand = {
  help: "open the menu",
  flags: [...RULES, ...Object.values(MODES).flatMap(({ flags }) => flags)],
  load: () => import("./menu.ts"),
};

/** The commands, in the order of `--help`. */
export const SUBCOMMANDS: Readonly<Record<string, Subcommand>> = {
  ...gameCommands(),
  vault: {
    help: "crack nine codes in a row",
    flags: ["weekly", "json"],
    load: () => import("../features/vault/command.ts"),
  },
  learn: {
    help: "learn the game, a few minutes a day",
    flags: ["lesson", "json"],
    load: () => import("../features/course/course.ts"),
  },
  challenge: {
    help: "set a secret for a friend",
    flags: [...RULES, "secret", "json"],
    load: () => import("../features/challenge/challenge.ts"),
  },
  resume: {
    help: "go on with the unfinished game",
    flags: ["guesses", "save", "colors"],
    load: () => import("../features/games/resume.ts"),
  },
  solve: {
    help: "help with a game played elsewhere",
    operands: "[GUESS:REPLY...]",
    flags: [...TOOL, "ai", "moves", "total-first", "all", "explain", "rank"],
    load: () => import("../features/solve/command.ts"),
  },
  review: {
    help: "review your last game, or one that you give",
    operands: "[--secret CODE GUESS...]",
    flags: [...TOOL, "secret", "moves", "total-first"],
    load: () => import("../features/review/command.ts"),
  },
  stats: {
    help: "show your wins and averages",
    flags: [...RULES, "ai", "json"],
    load: () => import("../features/progress/stats.ts"),
  },
  evaluate: {
    help: "play strategies against every secret",
    flags: [...STRATEGY, "ai", "games", "tree", "crib", "referee"],
    comparesLevels: true,
    load: () => import("../features/strategies/evaluate.ts"),
  },
  optimize: {
    help: "find a provably best strategy",
    flags: [...STRATEGY, "most-wins", "effort", "threads"],
    load: () => import("../features/strategies/optimize.ts"),
  },
  completions: {
    help: "print a script that completes commands in your shell",
    operands: "bash|zsh|fish",
    flags: [],
    load: () => Promise.resolve({ default: printCompletions }),
  },
};

/** All the flags that a command takes, in the order of `--help`. */
export function flagsOf({ flags }: Subcommand): FlagName[] {
  return keysOf(FLAGS).filter((name) =>
    flags.includes(name) || name in COMMON_FLAGS
  );
}

async function printCompletions(
  _: Settings,
  { host }: Session,
  { operands }: Invocation,
): Promise<void> {
  const { completionScript } = await import("./completions.ts");
  const commands = Object.entries({ ...SUBCOMMANDS, "": MENU }).map((
    [name, command],
  ) => ({ name, help: command.help, flags: flagsOf(command) }));
  const lines = completionScript(operands.join(" "), commands);
  host.terminal.write(`${lines.join("\n")}\n`);
}

/** One command for each mode, or for several that share it by a switch. */
function gameCommands(): Record<string, Subcommand> {
  const commands: Record<string, Subcommand> = {};
  for (const { command, description, flags } of Object.values(MODES)) {
    if (!command) continue;
    const { help, flags: shared = RULES } = commands[command.name] ?? {};
    const own = withoutGaps([...flags, ...command.flags ?? [], command.switch]);
    commands[command.name] = {
      help: help ?? description[0].toLowerCase() + description.slice(1),
      flags: [...shared, ...own],
      load: () => import("../features/games/command.ts"),
    };
  }
  return commands;
}
