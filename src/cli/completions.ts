import { type Flag, type FlagName, FLAGS, oneOf } from "../session/flags.ts";
import { keysOf } from "../support/lists.ts";

/** A command with its flags. The menu's name is empty. */
interface Entry {
  readonly name: string;
  readonly help: string;
  readonly flags: readonly (Flag & { name: string })[];
}

const SCRIPTS = { bash, zsh, fish };
const SHELLS = keysOf(SCRIPTS).join(" ");

/** The script that completes some commands in a shell. */
export function completionScript(
  shell: string,
  commands: readonly { name: string; help: string; flags: FlagName[] }[],
): string[] {
  const spellings = (name: FlagName): Entry["flags"] => {
    const flag: Flag = FLAGS[name];
    const negation = { ...flag, name: `no-${name}`, help: flag.negated! };
    return [{ ...flag, name }, ...flag.negated ? [negation] : []];
  };
  const script = SCRIPTS[oneOf(keysOf(SCRIPTS))(shell, "shell")];
  return script(
    commands.map((one) => ({ ...one, flags: one.flags.flatMap(spellings) })),
  );
}

function bash(entries: Entry[]): string[] {
  const commands = entries.map(({ name }) => name).filter(Boolean);
  const words = ({ name, flags }: Entry): string =>
    [...name ? [] : commands, ...flags.map(({ name }) => `--${name}`)].join(
      " ",
    );
  const valued = Object.entries<Flag>(FLAGS).filter(([, { value }]) => value);
  return [
    "_codebreaker() {",
    "  local word command= words= lead=",
    "  local typed=${COMP_WORDS[COMP_CWORD]} flag=${COMP_WORDS[COMP_CWORD-1]}",
    // Bash splits --rules=ma into three words, and zsh leaves it as one.
    "  case $typed in",
    "    =) typed= ;;",
    "    --*=*) flag=${typed%%=*} lead=${typed%%=*}= typed=${typed#*=} ;;",
    '    *) [ "$flag" = = ] && flag=${COMP_WORDS[COMP_CWORD-2]} ;;',
    "  esac",
    // Of a list such as hard,ex only the last entry is completed.
    "  case $typed in *,*) lead=$lead${typed%,*}, typed=${typed##*,} ;; esac",
    '  for word in "${COMP_WORDS[@]:0:$COMP_CWORD}"; do',
    `    case $word in ${
      commands.join("|")
    }) command=\${command:-$word} ;; esac`,
    "  done",
    "  case $command in",
    ...entries.map((entry) =>
      `    "${entry.name}") words="${words(entry)}" ;;`
    ),
    "  esac",
    "  case $flag in",
    ...valued.map(([name, { parse }]) =>
      `    --${name}) words="${parse.choices?.join(" ") ?? ""}" ;;`
    ),
    `    completions) words="${SHELLS}" ;;`,
    "  esac",
    "  COMPREPLY=()",
    '  for word in $(compgen -W "$words" -- "$typed"); do',
    '    COMPREPLY+=("$lead$word")',
    "  done",
    "}",
    "complete -o default -F _codebreaker codebreaker",
  ];
}

/** Zsh runs the script of bash, through its own bridge. */
function zsh(entries: Entry[]): string[] {
  return ["autoload -Uz bashcompinit && bashcompinit", ...bash(entries)];
}

function fish(entries: Entry[]): string[] {
  const quote = (text: string): string => `'${text.replaceAll("'", "\\'")}'`;
  const commands = entries.map(({ name }) => name).filter(Boolean).join(" ");
  // Fish's own __fish_use_subcommand would take a flag's value for a command.
  const isIn = (name: string): string =>
    name
      ? `-n '__fish_seen_subcommand_from ${name}'`
      : `-n 'not __fish_seen_subcommand_from ${commands}'`;
  const valueOf = (
    { value, parse: { choices = [], isList } }: Flag,
  ): string => {
    if (!value) return "";
    if (value === "FILE") return "-r -F";
    const each = choices.join(" ");
    return isList
      ? `-x -a '(__fish_complete_list , "string collect ${each}")'`
      : `-x -a '${each}'`;
  };
  const options = entries.flatMap(({ name, help, flags }) => [
    name ? `${isIn("")} -a ${name} -d ${quote(help)}` : "-f",
    ...flags.map((flag) =>
      `${isIn(name)} -l ${flag.name} -d ${quote(flag.help)} ${valueOf(flag)}`
    ),
  ]);
  return [...options, `${isIn("completions")} -a '${SHELLS}'`].map((rest) =>
    `complete -c codebreaker ${rest}`
  );
}
