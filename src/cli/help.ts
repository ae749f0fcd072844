import { bold } from "@std/fmt/colors";
import type { Flag, FlagName } from "../session/flags.ts";
import { FLAGS, RULE_FLAGS } from "../session/flags.ts";
import { beside, indented, widest } from "../ui/layout.ts";
import { wrap } from "../ui/wrap.ts";
import type { Subcommand } from "./command_table.ts";
import { flagsOf, MENU, SUBCOMMANDS } from "./command_table.ts";

const WIDTH = 80;

/** Those marked true are also in the help for the whole program. */
const EXAMPLES: readonly [args: string, help: string, isFirst?: true][] = [
  ["", MENU.help, true],
  ["solo", "play Bulls & Cows right away", true],
  ["learn", "new to the game? Start here", true],
  ["solo --rules mastermind", "coloured pegs", true],
  ["duel --ai casual --even", "a fair race with the computer", true],
  ["reverse --rules letters", "let it guess your letters"],
  ["puzzle --length 3 --difficulty easy", "crack the lock"],
  ["challenge --rules mastermind", "set a secret for a friend"],
  ["solve 1234:1b2c 1345:0b2c", "the best next guess", true],
  ["solve --rules letters AACA:lleg", "type l, e and g for <, = and >"],
  ["solve --rules mastermind RRGB:BW", "name pegs by their initials"],
  ["review --secret 4281 1234 4281", "review a game played elsewhere"],
  ["evaluate --ai hard,knuth,expert", "compare strategies"],
  ["optimize --rules mastermind", "prove the best strategy"],
  ["optimize --rules super --effort 60", "find a good one quickly"],
];

/** The help for the whole program, or for the command that is named. */
export function helpLines(command: Subcommand, name?: string): string[] {
  const shown = EXAMPLES.filter(([args, , isFirst]) =>
    name ? args.startsWith(name) : isFirst
  );
  const rows = shown.map(([args, help]) => [`codebreaker ${args}`, help]);
  const examples = section("Examples", rows);
  if (!name) {
    const commands = Object.entries(SUBCOMMANDS);
    return [
      ...examples,
      ...section("Commands", commands.map(([name, { help }]) => [name, help])),
      ...flagSection("Flags", ["rules", "plain", "version"]),
      "For a command's own flags: codebreaker COMMAND --help",
    ];
  }
  const flags = flagsOf(command);
  const usage = `${name} ${command.operands ?? ""}`;
  return [
    ...examples,
    ...section("Command", [[usage, command.help]]),
    ...flagSection("Flags", flags.filter((flag) => !(flag in RULE_FLAGS))),
    ...flagSection("Rules", flags.filter((flag) => flag in RULE_FLAGS)),
  ].slice(0, -1);
}

function flagSection(heading: string, names: readonly FlagName[]): string[] {
  return section(
    heading,
    names.flatMap((name) => {
      const { value = "", help, negated }: Flag = FLAGS[name];
      return [
        [`--${name} ${value}`, help],
        ...negated ? [[`--no-${name}`, negated]] : [],
      ];
    }),
  );
}

function section(heading: string, entries: readonly string[][]): string[] {
  if (entries.length === 0) return [];
  const width = widest(entries.map(([term]) => term.trim()));
  const lines = entries.flatMap(([term, help]) =>
    beside([term.trim().padEnd(width)], wrap(help, WIDTH - 4 - width), 2)
  );
  return [bold(`${heading}:`), ...indented(lines, 2), ""];
}
