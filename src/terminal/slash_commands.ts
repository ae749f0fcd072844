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
  /** The name, and how to write what may follow it. */
  readonly usage: string;
  readonly help: string;
  /** What to ask before it is run from only the start of its name. */
  readonly confirmation?: string;
  /** Whether a game has it. */
  isFor(game: Game): boolean;
  /** Its action, or a function that reads the action from what follows the name. */
  readonly action: Action | ((argument: string, rules: Rules) => Action);
}

/** The commands, in the order of `/help`. */
const COMMANDS: readonly SlashCommand[] = [
  command("/help", "list these commands", { kind: "help" }),
  command("/rules", "how to play, with an example", { kind: "rules" }),
  command("/board", "all the moves so far", { kind: "board" }),
  coached("/hint", "a reason; asked again, more", { kind: "hint" }),
  coached(
    "/why [MOVE]",
    "explain the hint, or a guess",
    (text) => ({ kind: "why", move: text ? numberIn(text) : undefined }),
  ),
  command(
    "/left",
    "list the codes still possible",
    { kind: "listCodes" },
    (game) => modeOf(game).earnsReplies,
  ),
  coached("/in SYMBOLS", "note that they are in the code", marking("in")),
  coached("/out SYMBOLS", "note that they are not", marking("out")),
  coached(
    "/unmark [SYMBOLS]",
    "forget those notes, or all",
    (text, rules) => text ? marking()(text, rules) : { kind: "clearNotes" },
  ),
  coached("/hold [42..]", "hold symbols in their places", holding),
  coached("/fill", "note all that is proven (help)", { kind: "fill" }),
  coached("/notes", "read your notes", { kind: "showNotes" }),
  command(
    "/random",
    "have your secret drawn for you",
    { kind: "randomSecret" },
    (game) => modeOf(game).hasRival,
  ),
  command(
    "/undo",
    "take back your last entry",
    { kind: "undo" },
    (game) => !!game.undo,
  ),
  command(
    "/fix MOVE",
    "give an earlier reply anew",
    (text) => ({ kind: "correct", move: numberIn(text) }),
    (game) => !!game.correct,
  ),
  {
    ...coached("/giveup", "lose, and see the secret", { kind: "giveUp" }),
    confirmation: "Give up? Enter loses this game, and Esc goes on with it.",
  },
  command("/quit", "leave; a game can be resumed", { kind: "quit" }),
];

function command(
  usage: string,
  help: string,
  action: SlashCommand["action"],
  isFor: SlashCommand["isFor"] = () => true,
): SlashCommand {
  return { name: usage.split(" ")[0], usage, help, action, isFor };
}

function coached(
  usage: string,
  help: string,
  action: SlashCommand["action"],
): SlashCommand {
  return command(usage, help, action, (game) => modeOf(game).hasCoach);
}

/** The commands that a game has. */
export function commandsFor(game: Game): SlashCommand[] {
  return COMMANDS.filter(({ isFor }) => isFor(game));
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
