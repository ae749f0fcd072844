import { bold } from "@std/fmt/colors";
import { wrap } from "../terminal/layout.ts";
import type { Invocation } from "./arguments.ts";
import { COMMANDS, flagsOf, MENU } from "./command_table.ts";
import { type Flag, FLAGS, namesOf } from "./flags.ts";

const EXAMPLES: readonly [args: string, help: string][] = [
  ["", MENU.help],
  ["solo", "play Bulls & Cows right away"],
  ["solo --rules hex", "six digits, 5.8 million codes"],
  ["duel --ai hard", "race the computer"],
  ["reverse --rules letters", "let it guess your letters"],
  ["solve 1234:1b2c 1345:0b2c", "the best next guess"],
  ["solve --rules letters AACA:lleg", "l e g spell < = >"],
  ["review --secret 4281 1234 4281", "grade a game played elsewhere"],
  ["evaluate --ai knuth", "how good is a strategy?"],
  ["optimize --rules mastermind", "prove the best one"],
];

/** The help for the whole program, or for the command that is named. */
export function helpLines({ name, command }: Invocation): string[] {
  const examples = EXAMPLES.filter(([args]) => args.startsWith(name ?? ""));
  const commands = Object.entries(COMMANDS)
    .filter(([, listed]) => !name || listed === command);
  const flags = namesOf(FLAGS)
    .filter((flag) => !name || flagsOf(command).includes(flag));
  return [
    ...section(
      "Examples",
      examples.map(([args, help]) => [`codebreaker ${args}`, help]),
    ),
    ...section(
      name ? "Command" : "Commands",
      commands.map(([name, { operands = "", help }]) => [
        `${name} ${operands}`,
        help,
      ]),
    ),
    ...section(
      "Flags",
      flags.map((name) => {
        const { value = "", help }: Flag = FLAGS[name];
        return [`--${name} ${value}`, help];
      }),
    ),
    "In a game, type /help for its commands.",
  ];
}

function section(title: string, entries: readonly string[][]): string[] {
  if (entries.length === 0) return [];
  const width = Math.max(...entries.map(([term]) => term.trim().length));
  const lines = entries.flatMap(([term, help]) =>
    wrap(help, 76 - width).map((line, i) =>
      `  ${(i === 0 ? term.trim() : "").padEnd(width)}  ${line}`
    )
  );
  return [bold(`${title}:`), ...lines, ""];
}
