import { listCandidates } from "../game/advice_text.ts";
import type { Candidates } from "../solver/mod.ts";
import { InputError } from "../support/errors.ts";
import { listed, quoted } from "../support/words.ts";
import { table } from "../terminal/layout.ts";
import type { Screen } from "../terminal/screen.ts";

/** How many characters of codes `/left` lists. */
const LIST_ROOM_ON_PAGE = 400;
const LIST_ROOM_IN_LINES = 2000;

/** A command typed in place of an answer, such as `/undo`. */
export interface SlashCommand {
  readonly name: string;
  readonly help: string;
  readonly run: () => unknown;
}

/** Adds a `/help` that shows some text and lists all the commands. */
export function withHelp(
  screen: Screen,
  text: readonly string[],
  commands: readonly SlashCommand[],
): SlashCommand[] {
  const run = (): void => {
    const list = table(commands.map(({ name, help }) => [name, help]), "ll");
    for (const line of [...text, ...list]) screen.say(line);
  };
  return [{ name: "/help", help: "", run }, ...commands];
}

/** The command that lists the codes still possible. */
export function leftCommand(
  screen: Screen,
  candidatesNow: () => Candidates,
): SlashCommand {
  const run = (): void => {
    const candidates = candidatesNow();
    const room = screen.paged ? LIST_ROOM_ON_PAGE : LIST_ROOM_IN_LINES;
    const most = Math.floor(room / (candidates.rules.length + 1));
    screen.say(listCandidates(candidates, most));
  };
  return { name: "/left", help: "list the codes still possible", run };
}

/**
 * Runs the command that the text names, and tells whether it named one.
 * @throws {InputError} if it starts with a slash but is no command.
 */
export async function runSlashCommand(
  commands: readonly SlashCommand[],
  text: string,
): Promise<boolean> {
  if (!text.startsWith("/")) return false;
  const command = commands.find(({ name }) => name === text.toLowerCase());
  if (!command) {
    const names = listed(commands.map(({ name }) => name), "or");
    throw new InputError(`${quoted(text)} is no command here. Try ${names}.`);
  }
  await command.run();
  return true;
}
