import { InputError } from "../rules/errors.ts";
import { listed, quoted } from "../rules/words.ts";
import { table } from "../terminal/layout.ts";
import type { Screen } from "../terminal/screen.ts";

/** A command typed in place of an answer, such as `/undo`. */
export interface SlashCommand {
  readonly name: string;
  readonly help: string;
  readonly run: () => void;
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

/**
 * Runs the command that the text names, and tells whether it named one.
 * @throws {InputError} if it starts with a slash but is no command.
 */
export function runSlashCommand(
  commands: readonly SlashCommand[],
  text: string,
): boolean {
  if (!text.startsWith("/")) return false;
  const command = commands.find(({ name }) => name === text.toLowerCase());
  if (!command) {
    const names = listed(commands.map(({ name }) => name), "or");
    throw new InputError(`${quoted(text)} is no command here. Try ${names}.`);
  }
  command.run();
  return true;
}
