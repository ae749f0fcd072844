import type { Game } from "../game/game.ts";
import { modeOf } from "../game/modes.ts";
import type { Mark } from "../game/notes.ts";
import { readSymbols, whyNoSymbol } from "../rules/code.ts";
import type { Rules } from "../rules/rules.ts";
import { nounOf } from "../rules/symbols.ts";
import { InputError } from "../support/input_error.ts";
import { quoted } from "../support/words.ts";
import type { Action } from "./action.ts";

/** A command that is typed in place of an answer, such as `/undo`. */
export interface SlashCommand {
  readonly name: string;
  /** How to write what follows it, if anything may. */
  readonly takes?: string;
  readonly help: string;
  /** What to ask before it is run from only the start of its name. */
  readonly confirmation?: string;
  /** Which games have it; by default, all. */
  isFor?(game: Game): boolean;
  /** Its action, or a function that reads the action from what follows the name. */
  readonly action: Action | ((argument: string, rules: Rules) => Action);
}

const isCoached = (game: Game): boolean => modeOf(game).hasCoach;

/** The commands, in the order of `/help`. */
const COMMANDS: readonly SlashCommand[] = [
  { name: "/help", help: "list these commands", action: { kind: "help" } },
  {
    name: "/rules",
    help: "how to play, with an example",
    action: { kind: "rules" },
  },
  { name: "/board", help: "all the moves so far", action: { kind: "board" } },
  {
    name: "/hint",
    help: "a reason; asked again, more",
    isFor: isCoached,
    action: { kind: "hint" },
  },
  {
    name: "/why",
    takes: "[MOVE]",
    help: "explain the hint, or a guess",
    isFor: isCoached,
    action: (text) => ({
      kind: "why",
      move: text ? numberIn(text) : undefined,
    }),
  },
  {
    name: "/left",
    help: "list the codes still possible",
    isFor: (game) => modeOf(game).earnsReplies,
    action: { kind: "listCodes" },
  },
  {
    name: "/in",
    takes: "SYMBOLS",
    help: "note that they are in the code",
    isFor: isCoached,
    action: marking("in"),
  },
  {
    name: "/out",
    takes: "SYMBOLS",
    help: "note that they are not",
    isFor: isCoached,
    action: marking("out"),
  },
  {
    name: "/unmark",
    takes: "[SYMBOLS]",
    help: "forget those notes, or all",
    isFor: isCoached,
    action: (text, rules) =>
      text ? marking()(text, rules) : { kind: "clearNotes" },
  },
  {
    name: "/hold",
    takes: "[42..]",
    help: "hold symbols in their places",
    isFor: isCoached,
    action: holding,
  },
  {
    name: "/fill",
    help: "note all that is proven (help)",
    isFor: isCoached,
    action: { kind: "fill" },
  },
  {
    name: "/notes",
    help: "read your notes",
    isFor: isCoached,
    action: { kind: "showNotes" },
  },
  {
    name: "/random",
    help: "have your secret drawn for you",
    isFor: (game) => modeOf(game).hasRival,
    action: { kind: "randomSecret" },
  },
  {
    name: "/undo",
    help: "take back your last entry",
    isFor: (game) => !!game.undo,
    action: { kind: "undo" },
  },
  {
    name: "/fix",
    takes: "MOVE",
    help: "give an earlier reply anew",
    isFor: (game) => !!game.correct,
    action: (text) => ({ kind: "correct", move: numberIn(text) }),
  },
  {
    name: "/giveup",
    help: "lose, and see the secret",
    confirmation: "Give up? Enter loses this game, and Esc goes on with it.",
    isFor: (game) => !!game.giveUp,
    action: { kind: "giveUp" },
  },
  {
    name: "/quit",
    help: "leave; a game can be resumed",
    action: { kind: "quit" },
  },
];

/** The commands that a game has. */
export function commandsFor(game: Game): SlashCommand[] {
  return COMMANDS.filter(({ isFor }) => isFor?.(game) ?? true);
}

/** The action that a typed line asks for. */
export function readAction(game: Game, text: string): Action {
  const [, name, argument] = /^(\/\S*)\s*(.*)$/s.exec(text.normalize("NFKC")) ??
    [];
  if (!name) return { kind: "answer", text };
  const { action } =
    commandsFor(game).find((command) => command.name === name.toLowerCase()) ??
      {};
  if (!action) {
    return {
      kind: "invalid",
      reason: `${quoted(text)} is no command here. /help lists them.`,
    };
  }
  try {
    return typeof action === "function" ? action(argument, game.rules) : action;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { kind: "invalid", reason: error.message };
  }
}

function numberIn(text: string): number {
  return /^\d+$/.test(text) ? Number(text) : NaN;
}

function marking(mark?: Mark): (text: string, rules: Rules) => Action {
  return (text, rules) => ({
    kind: "mark",
    symbols: symbolsIn(text, rules),
    mark,
  });
}

function holding(pattern: string, rules: Rules): Action {
  const places = [...pattern.replace(/\s/g, "") || ".".repeat(rules.length)];
  if (places.length !== rules.length) {
    throw new InputError(
      `Give all ${rules.length} places, with a dot for each open one: ${
        rules.symbols[1].padEnd(rules.length, ".")
      }`,
    );
  }
  return {
    kind: "hold",
    held: places.map((text) =>
      "._".includes(text) ? undefined : symbolsIn(text, rules)[0]
    ),
  };
}

function symbolsIn(text: string, rules: Rules): number[] {
  const symbols = readSymbols(rules, text);
  if (typeof symbols === "string") {
    throw new InputError(`${quoted(symbols)} ${whyNoSymbol(rules, symbols)}.`);
  }
  if (symbols.length > 0) return symbols;
  throw new InputError(`Name one or more ${nounOf(rules)}s after the command.`);
}
