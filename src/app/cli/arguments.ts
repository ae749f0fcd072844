import { InputError } from "../../support/input_error.ts";
import { keysOf } from "../../support/lists.ts";
import { listed, quoted } from "../../support/words.ts";
import { type Command, COMMANDS, flagsOf, MENU } from "./command_table.ts";
import { type Flag, type FlagName, FLAGS, type Given } from "./flags.ts";

/** A command line, split into its parts. */
export interface Invocation {
  /** The command's name; undefined for the menu. */
  readonly name?: string;
  readonly command: Command;
  readonly given: Given;
  readonly operands: string[];
}

/** A flag as it was typed. */
interface TypedFlag {
  readonly name: string;
  readonly value?: string;
}

const SHORT_FORMS: Readonly<Record<string, string>> = {
  "-h": "--help",
  "-V": "--version",
};

/**
 * Splits a command line, and reads each flag's value.
 * @throws {InputError} for a command, flag, value or operand that has no place in it.
 */
export function parseArguments(args: readonly string[]): Invocation {
  const { flags, words } = split(args);
  const wantsHelp = words[0] === "help";
  const [name, ...operands] = words.slice(Number(wantsHelp));
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : MENU;
  const valid = `Valid flags are ${
    listed(flagsOf(command).map((flag) => `--${flag}`), "and")
  }.`;
  const unknown = flags.find((flag) => !flagNamed(flag.name));
  if (unknown) {
    throw new InputError(
      `Unknown flag ${
        quoted(`--${unknown.name}`.replace(/^---/, "-"))
      }. ${valid}`,
    );
  }
  if (name !== undefined && command === MENU) {
    throw new InputError(
      `Unknown command ${quoted(name)}. Choose ${
        listed(Object.keys(COMMANDS), "or")
      }.`,
    );
  }
  const subject = name ?? "the menu";
  const given: Partial<Record<FlagName, unknown>> = wantsHelp
    ? { help: true }
    : {};
  for (const typed of flags) {
    const flag = flagNamed(typed.name)!;
    if (!flagsOf(command).includes(flag)) {
      throw new InputError(
        `--${typed.name} does not apply to ${subject}. ${valid}`,
      );
    }
    const value = valueOf(typed, flag);
    if (given[flag] === !value) {
      throw new InputError(`Give --${flag} or --no-${flag}, not both.`);
    }
    given[flag] = value;
  }
  if (operands.length > 0 && !command.operands) {
    throw new InputError(
      `${subject} takes only flags, not ${quoted(operands[0])}.`,
    );
  }
  return { name, command, given: given as Given, operands };
}

/** The standard parser takes `--switch=no` for yes, and Node's doubles the wait for the first prompt. */
function split(
  args: readonly string[],
): { flags: TypedFlag[]; words: string[] } {
  const [flags, words]: [TypedFlag[], string[]] = [[], []];
  for (let i = 0; i < args.length; i++) {
    if (args[i] === "--") {
      return { flags, words: [...words, ...args.slice(i + 1)] };
    }
    const [, name, value] = /^(?:--|(?=-.))([^=]*)(?:=(.*))?$/s.exec(
      Object.hasOwn(SHORT_FORMS, args[i]) ? SHORT_FORMS[args[i]] : args[i],
    ) ?? [];
    if (name === undefined) {
      words.push(args[i]);
      continue;
    }
    const flag = flagNamed(name);
    const next = args[i + 1] ?? "--";
    const takesNext = value === undefined &&
      (flag && FLAGS[flag].value
        ? !/^-./.test(next)
        : /^(true|false)$/.test(next));
    flags.push({ name, value: takesNext ? args[++i] : value });
  }
  return { flags, words };
}

/** The flag that a name stands for, perhaps in its `no-` form. */
function flagNamed(typed: string): FlagName | undefined {
  return keysOf(FLAGS).find((name) =>
    typed === name || (typed === `no-${name}` && "negated" in FLAGS[name])
  );
}

function valueOf(typed: TypedFlag, name: FlagName): unknown {
  const { value: kind, help, parse }: Flag = FLAGS[name];
  const { value } = typed;
  if (!kind) {
    return parse(value ?? "yes", `--${typed.name}`) === (typed.name === name);
  }
  if (!value) {
    throw new InputError(`--${name} needs a value: ${help}.`);
  }
  return parse(value, `--${name}`);
}
