import { bold } from "@std/fmt/colors";
import { withoutGaps } from "../support/lists.ts";
import { table } from "../ui/layout.ts";
import type { Entry } from "./entry.ts";

/** What an editor may ask for without knowing which command does it. */
export type Action = "undo" | "redo" | "drawSecret" | "listCommands";

/** How a command is named and offered, apart from what it does. */
export interface Listing {
  /** Its name, with the slash. */
  readonly name: string;
  /** How to write what may follow the name. */
  readonly argument?: string;
  readonly help: string;
  /** The key that gives it on a board, and its word at the foot of the board. */
  readonly key?: string;
  readonly label?: string;
  /** Whether it is there only for its key, and so is left out of plain mode. */
  readonly isOnlyForKeys?: boolean;
  /** The action that it serves, if an editor may ask for it. */
  readonly action?: Action;
  /** What to ask before it is run from only the start of its name. */
  readonly confirmation?: string;
  /** Whether it changes the moves, so that what was typed for the old ones is void. */
  readonly changesMoves?: boolean;
}

/** The entry that runs a command with no argument, if there is such a command. */
export function entryFor(command?: Listing): Entry | undefined {
  return command && { kind: "command", name: command.name, argument: "" };
}

/** A line for each command: how to type it, and what it does. */
export function commandTable(commands: readonly Listing[]): string[] {
  const usage = ({ name, argument }: Listing): string =>
    bold(withoutGaps([name, argument]).join(" "));
  return table(commands.map((command) => [usage(command), command.help]), "ll");
}
