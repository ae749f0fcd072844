import { levenshteinDistance } from "@std/text/levenshtein-distance";
import { LEVELS } from "../ai/levels.ts";
import { parseChallenge } from "../game/challenge.ts";
import { parseColors } from "../rules/colors.ts";
import { RULE_SET_NAMES } from "../rules/rule_sets.ts";
import { LIMITS } from "../rules/rules.ts";
import { SCORINGS } from "../rules/scoring/scorings.ts";
import { parseSymbols } from "../rules/symbols.ts";
import { DIFFICULTIES } from "../solver/mod.ts";
import { addDays } from "../support/dates.ts";
import { InputError, notBoth, unknownName } from "../support/errors.ts";
import { keysOf } from "../support/lists.ts";
import { folded, listed, quoted, withCommas } from "../support/words.ts";

/** Reads a flag's value, or the same answer in the menu. `subject` names it in a refusal. */
interface Parser<T> {
  (text: string, subject: string): T;
  /** The values that it takes, if they can be listed. */
  readonly choices?: readonly string[];
  /** Whether it takes several of them, with commas between. */
  readonly isList?: boolean;
}

const anyText: Parser<string> = (text) => text;

/** Reads a number of at most 15 digits, which is always exact. */
export const wholeNumber: Parser<number> = (text, subject) => {
  if (/^\d{1,15}$/.test(folded(text))) return Number(folded(text));
  throw mustBe(subject, "a whole number of up to 15 digits", text);
};

const calendarDate: Parser<string> = (text, subject) => {
  const date = folded(text);
  // The round trip refuses a day such as 30 February, which Date would take for one in March.
  if (
    /^[1-9]\d{3}-\d\d-\d\d$/.test(date) && !isNaN(Date.parse(date)) &&
    addDays(date, 0) === date
  ) return date;
  throw mustBe(subject, "a date such as 2026-12-25", text);
};

/** Reads the value of a switch that has been given one. */
const yesOrNo: Parser<boolean> = (text, subject) => {
  if (/^(yes|y|true|on|1)$/i.test(text)) return true;
  if (/^(no|n|false|off|0)$/i.test(text)) return false;
  const advice = `Give it no value, or yes or no, not ${quoted(text)}.`;
  throw new InputError(`${subject} is a switch. ${advice}`);
};

function upTo(most: number): Parser<number> {
  return (text, subject) => {
    const value = wholeNumber(text, subject);
    if (value >= 1 && value <= most) return value;
    throw new InputError(`${subject} must be 1 to ${withCommas(most)}.`);
  };
}

export function oneOf<T extends string>(choices: readonly T[]): Parser<T> {
  const parse: Parser<T> = (text, subject) => {
    const choice = choices.find((choice) => choice === folded(text));
    if (choice) return choice;
    throw unknownName(subject, text, choices, didYouMean(text, choices));
  };
  return Object.assign(parse, { choices });
}

/** Reads one or more different values with commas between them. */
function listOf<T>(parse: Parser<T>): Parser<T[]> {
  const parseAll: Parser<T[]> = (
    text,
    subject,
  ) => [...new Set(text.split(",").map((item) => parse(item, subject)))];
  return Object.assign(parseAll, { choices: parse.choices, isList: true });
}

/** Two letters that are swapped count as two edits. */
const MOST_EDITS = 2;

/** Suggests the name that a typed one is nearest to, if any is near. */
export function didYouMean(typed: string, known: readonly string[]): string {
  const start = typed.toLowerCase().slice(0, 40);
  const edits = (name: string): number => levenshteinDistance(start, name);
  const [nearest] = known.filter((name) =>
    edits(name) <= MOST_EDITS || (start && name.startsWith(start))
  )
    .sort((a, b) => edits(a) - edits(b));
  return nearest ? `Did you mean ${nearest}? ` : "";
}

function mustBe(subject: string, kind: string, text: string): InputError {
  return new InputError(`${subject} must be ${kind}, not ${quoted(text)}.`);
}

/** A flag: its help, and how to read it. */
export interface Flag<T = unknown> {
  /** The name of its value; a switch has none. */
  readonly value?: string;
  readonly help: string;
  /** The help for `--no-NAME`, if a switch has that form. */
  readonly negated?: string;
  readonly parse: Parser<T>;
}

const MOST_GAMES = 10_000_000;
const MOST_PUZZLES = 100;
const MOST_EFFORT = 1_000_000;
const MOST_THREADS = 64;

/** The flags that choose the rules. */
export const RULE_FLAGS = {
  rules: chosen("NAME", RULE_SET_NAMES, "bulls"),
  length: valued("N", `symbols in a code, 1 to ${LIMITS.length}`, wholeNumber),
  symbols: valued(
    "TEXT",
    `2 to ${LIMITS.symbols} letters or digits, or ranges: 0-9a-f`,
    parseSymbols,
  ),
  colors: valued("LIST", "a real set's pegs: red,white,pink", parseColors),
  repeats: {
    ...switched("a code may repeat a symbol"),
    negated: "a code's symbols all differ",
  },
  "no-leading-zero": switched("no code begins with 0"),
  "free-guesses": switched(
    "a guess may repeat symbols, even if the secret can't",
  ),
  scoring: chosen("KIND", keysOf(SCORINGS)),
  rounds: valued("N", `guesses allowed, 1 to ${LIMITS.rounds}`, wholeNumber),
};

/** The flags that every command takes. */
export const COMMON_FLAGS = {
  seed: valued("N", "the same seed and input give the same game", wholeNumber),
  plain: switched("whole lines and no drawings, for screen readers"),
  help: switched("this text; after a command, that command's flags"),
  version: switched("the version number"),
};

/** Every flag, in the order of `--help`. */
export const FLAGS = {
  ai: valued("NAME", keysOf(LEVELS).join(", "), listOf(oneOf(keysOf(LEVELS)))),
  consistent: {
    ...switched("hard mode: guesses must be codes that are still possible"),
    negated: "allow guesses that can't be the secret, in reverse too",
  },
  secret: valued("CODE", "the secret", anyText),
  codes: valued("FILE", "draw the secret from this list", anyText),
  challenge: valued("TOKEN", "a friend's rules and secret", parseChallenge),
  guesses: valued("FILE", "play the guesses in this file first", anyText),
  save: valued("FILE", "write each finished game as text", anyText),
  adversary: switched("the secret keeps changing, but no reply is a lie"),
  even: switched("both sides get equal turns"),
  difficulty: chosen("GRADE", keysOf(DIFFICULTIES), "medium"),
  daily: switched("the puzzle of the day"),
  weekly: switched("the vault of the week"),
  count: valued("N", "print a worksheet of N puzzles", upTo(MOST_PUZZLES)),
  rising: switched("with --count: from the simplest up to the grade"),
  date: valued("DAY", "a past day, as YYYY-MM-DD", calendarDate),
  lesson: valued("N", "start with this lesson: a number, or an id", anyText),
  moves: valued(
    "FILE",
    "guesses and replies, or a saved game; - is stdin",
    anyText,
  ),
  "total-first": switched('"3 1" is three right, one of them in place'),
  all: switched("list every code that is still possible"),
  explain: switched("the reasoning, step by step"),
  rank: switched("the best guesses, and what each costs"),
  games: valued("N", "play a seeded sample of N secrets", upTo(MOST_GAMES)),
  tree: valued("FILE", "check and play a tree that --out wrote", anyText),
  opening: valued("CODE", "fix the first guess", anyText),
  crib: valued("N", "outline the first N moves", upTo(LIMITS.rounds)),
  referee: switched("score a program that guesses on stdin"),
  effort: valued(
    "N",
    "search for about N seconds, without a proof",
    upTo(MOST_EFFORT),
  ),
  "most-wins": switched("with --rounds: lose the fewest games"),
  threads: valued("N", "how many to use; default all", upTo(MOST_THREADS)),
  out: valued("FILE", "write the strategy as JSON", anyText),
  json: switched("print one JSON document"),
  ...RULE_FLAGS,
  ...COMMON_FLAGS,
};

/** The name of a flag, without its dashes. */
export type FlagName = keyof typeof FLAGS;

/** The flags that were given, each with its checked value. */
export type Flags = {
  readonly [Name in FlagName]?: ReturnType<typeof FLAGS[Name]["parse"]>;
};

/** A command line, split into its parts. The menu has no name. */
export interface Invocation {
  readonly name?: string;
  readonly flags: Flags;
  readonly operands: string[];
}

function valued<T>(value: string, help: string, parse: Parser<T>): Flag<T> {
  return { value, help, parse };
}

function chosen<T extends string>(value: string, all: T[], usual?: T): Flag<T> {
  const help = listed(all, "or") + (usual ? `; default ${usual}` : "");
  return valued(value, help, oneOf(all));
}

function switched(help: string): Flag<boolean> {
  return { help, parse: yesOrNo };
}

/**
 * Checks that a flag comes without some others.
 * @throws {InputError} naming the first of those that is given.
 */
export function checkAlone(
  flags: Flags,
  flag: FlagName,
  others: readonly FlagName[],
): void {
  const other = others.find((name) => flags[name] !== undefined);
  if (other) throw notBoth(flag, other);
}
