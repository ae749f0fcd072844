import { parseArgs } from "@std/cli/parse-args";
import type { Flag, FlagName, Flags, Invocation } from "../session/flags.ts";
import { didYouMean, FLAGS } from "../session/flags.ts";
import { InputError, notBoth, unknownName } from "../support/errors.ts";
import { keysOf } from "../support/lists.ts";
import { listed, quoted } from "../support/words.ts";
import type { Subcommand } from "./command_table.ts";
import { flagsOf, MENU, SUBCOMMANDS } from "./command_table.ts";

/** A flag as it was typed. Its name has its dashes. */
interface TypedFlag {
  readonly name: string;
  readonly value?: string;
}

const SHORT_FORMS = new Map([["-h", "--help"], ["-v", "--version"], [
  "-V",
  "--version",
]]);
/** Words that people type before a command, or in its place, and the flags that they stand for. */
const LEADING_WORDS = new Map<string, Flags>([["help", { help: true }], [
  "version",
  { version: true },
], ["play", {}]]);

/**
 * Splits a command line, and reads each flag's value.
 * @throws {InputError} for a command, flag, value or operand that has no place in it.
 */
export function parseArguments(
  args: readonly string[],
): Invocation & { command: Subcommand } {
  const { flags: typed, words } = split(args);
  const implied = LEADING_WORDS.get(words[0]);
  const [name, ...operands] = words.slice(implied ? 1 : 0);
  const command = Object.hasOwn(SUBCOMMANDS, name) ? SUBCOMMANDS[name] : MENU;
  checkNames(typed, command, name);
  const flags = { ...implied, ...valuesOf(typed) };
  if (operands.length > 0 && !command.operands) {
    const word = quoted(operands[0]);
    throw new InputError(`${name} takes only flags, not ${word}.`);
  }
  if (flags.ai && flags.ai.length > 1 && !command.comparesLevels) {
    throw new InputError("Give one --ai here; only evaluate compares several.");
  }
  return { name, command, flags, operands };
}

/** An unknown flag is named first, because its value may have been taken for the command. */
function checkNames(
  typed: readonly TypedFlag[],
  command: Subcommand,
  name?: string,
): void {
  const own = flagsOf(command);
  const names = own.map((flag) => `--${flag}`);
  const valid = `Valid flags are ${listed(names, "and")}.`;
  const unknown = typed.find((flag) => !flagNamed(flag.name));
  if (unknown) {
    const advice = didYouMean(unknown.name, names) + valid;
    throw new InputError(`Unknown flag ${quoted(unknown.name)}. ${advice}`);
  }
  if (name !== undefined && command === MENU) {
    const known = keysOf(SUBCOMMANDS);
    throw unknownName("command", name, known, didYouMean(name, known));
  }
  const other = typed.find((flag) => !own.includes(flagNamed(flag.name)!));
  if (other) {
    throw new InputError(
      `${other.name} does not apply to ${name ?? "the menu"}. ${valid}`,
    );
  }
}

function valuesOf(typedFlags: readonly TypedFlag[]): Flags {
  const given: Partial<Record<FlagName, unknown>> = {};
  for (const typed of typedFlags) {
    const flag = flagNamed(typed.name)!;
    const earlier = given[flag];
    const value = valueOf(typed, flag);
    if (FLAGS[flag].parse.isList) {
      // "--ai hard --ai knuth" is "--ai hard,knuth".
      given[flag] = [...new Set([earlier ?? [], value].flat())];
      continue;
    }
    if (flag in given && JSON.stringify(earlier) !== JSON.stringify(value)) {
      const first = typedFlags.find(({ name }) => flagNamed(name) === flag)!;
      throw givenTwice(flag, first, typed);
    }
    given[flag] = value;
  }
  return given as Flags;
}

/** The refusal of a flag that has been given two different values. */
function givenTwice(
  flag: FlagName,
  first: TypedFlag,
  second: TypedFlag,
): InputError {
  if (first.name !== second.name) return notBoth(flag, `no-${flag}`);
  const values = FLAGS[flag].value
    ? `${quoted(first.value!)} and ${quoted(second.value!)}`
    : "yes and no";
  return new InputError(`Give ${first.name} once: it can't be both ${values}.`);
}

/** Sorts the arguments into flags and words. */
function split(
  args: readonly string[],
): { flags: TypedFlag[]; words: string[] } {
  const flags: TypedFlag[] = [];
  const words: string[] = [];
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  // No flag is declared, so each one arrives here as text. Otherwise parseArgs
  // would turn the code 0123 into a number, and `--switch=no` into yes.
  parseArgs(guarded(args.slice(0, end)), {
    unknown(arg: string, key?: string, value?: unknown): false {
      if (key === undefined) words.push(arg);
      else {
        flags.push({
          name: arg.split("=")[0],
          value: typeof value === "string" ? value : undefined,
        });
      }
      return false;
    },
  });
  return { flags, words: [...words, ...args.slice(end + 1)] };
}

/** Keeps a switch from taking the next word, and lets a flag take `-` or a negative number. */
function guarded(args: readonly string[]): string[] {
  const rest = args.map((arg) => SHORT_FORMS.get(arg) ?? arg);
  const result: string[] = [];
  for (let i = 0; i < rest.length; i++) {
    const arg = rest[i];
    const next = rest[i + 1] ?? "";
    const flag = flagNamed(arg);
    if (flag && !FLAGS[flag].value && !/^(true|false)$/.test(next)) {
      result.push(`${arg}=yes`);
    } else if (flag && /^-(\d|$)/.test(next)) {
      result.push(`${arg}=${rest[++i]}`);
    } else {
      // A pasted list may begin with a bullet, which a space keeps from being a flag.
      result.push(/^-+\s/.test(arg) ? ` ${arg}` : arg);
    }
  }
  return result;
}

/** The flag that a name stands for, perhaps in its `no-` form. */
function flagNamed(typed: string): FlagName | undefined {
  return keysOf(FLAGS).find((name) =>
    typed === `--${name}` ||
    (typed === `--no-${name}` && "negated" in FLAGS[name])
  );
}

function valueOf(typed: TypedFlag, name: FlagName): unknown {
  const { value: kind, help, parse }: Flag = FLAGS[name];
  const { value } = typed;
  if (!kind) {
    return parse(value ?? "yes", typed.name) === (typed.name === `--${name}`);
  }
  if (!value) {
    throw new InputError(`--${name} needs a value: ${help}.`);
  }
  return parse(value, `--${name}`);
}
