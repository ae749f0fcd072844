import { parseArgs } from "@std/cli/parse-args";
import { InputError } from "../support/errors.ts";
import { listed, quoted } from "../support/words.ts";
import { type Command, COMMANDS, flagsOf, MENU } from "./command_table.ts";
import { FLAGS, namesOf } from "./flags.ts";
import type { GivenFlags } from "./options.ts";

/** A command line, split into its parts. */
export interface Invocation {
  /** The command's name; undefined for the menu. */
  readonly name?: string;
  readonly command: Command;
  readonly given: GivenFlags;
  readonly operands: string[];
}

/**
 * Splits a command line.
 * @throws {InputError} for a command, flag or operand that has no place in it.
 */
export function parseArguments(args: readonly string[]): Invocation {
  const { given, words, unknown } = splitFlags(args);
  if (words[0] === "help") {
    words.shift();
    given.help = "";
  }
  const [name, ...operands] = words;
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : MENU;
  if (unknown) {
    throw new InputError(
      `Unknown flag ${quoted(unknown)}. ${validFlags(command)}`,
    );
  }
  if (name !== undefined && command === MENU) {
    const names = listed(Object.keys(COMMANDS), "or");
    throw new InputError(`Unknown command ${quoted(name)}. Choose ${names}.`);
  }
  const subject = name ?? "the menu";
  for (const flag of Object.keys(given) as (keyof GivenFlags)[]) {
    if (!flagsOf(command).includes(flag)) {
      throw new InputError(
        `--${flag} does not apply to ${subject}. ${validFlags(command)}`,
      );
    }
  }
  if (operands.length > 0 && !command.operands) {
    throw new InputError(
      `${subject} takes only flags, not ${quoted(operands[0])}.`,
    );
  }
  return { name, command, given, operands };
}

function splitFlags(
  args: readonly string[],
): { given: GivenFlags; words: string[]; unknown?: string } {
  const names = namesOf(FLAGS);
  const valued = names.filter((name) => "value" in FLAGS[name]);
  let unknown: string | undefined;
  const parsed: Record<string, unknown> = parseArgs([...args], {
    // Codes such as 0123 and 1234e5 must not be read as numbers.
    string: [...valued, "_"],
    boolean: names.filter((name) => !valued.includes(name)),
    alias: { h: "help", V: "version" },
    unknown: (argument: string, flag?: string): boolean => {
      if (flag !== undefined) unknown ??= argument;
      return flag === undefined;
    },
  });
  const given: GivenFlags = {};
  for (const name of names) {
    const value = parsed[name];
    if (value === "") {
      const { help } = FLAGS[name];
      throw new InputError(`--${name} needs a value: ${help}.`);
    }
    if (value) given[name] = value === true ? "" : String(value);
  }
  return { given, words: parsed._ as string[], unknown };
}

function validFlags(command: Command): string {
  const flags = flagsOf(command).map((name) => `--${name}`);
  return `Valid flags are ${listed(flags, "and")}.`;
}
