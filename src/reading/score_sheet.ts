// Works out from a score sheet's heading where each part of a move stands.

import { readSymbols } from "../rules/code.ts";
import { partsOfMove } from "../rules/move_text.ts";
import { isReply } from "../rules/reply.ts";
import type { Rules } from "../rules/rules.ts";
import { PLACE } from "../rules/scoring/phrases.ts";
import { InputError } from "../support/errors.ts";
import { range } from "../support/lists.ts";
import { folded, listed, quoted } from "../support/words.ts";
import { cellsOf, CODE_NAMES, columnNamed, joinCells } from "./file_rows.ts";
import { mayHideMove } from "./wording.ts";

/** The names of a count, the surest first. B is whichever count the other column is not. */
const NEAR = [
  /\b(cows?|whites?|balls?|blows?|near|misplaced|(wrong|incorrect|out of) (place|position|spot)s?|(badly|wrongly|incorrectly) placed)\b/,
  /^[cw○]$/,
];
const EXACT = [
  /\b(bulls?|blacks?|reds?|strikes?|hits?|exact)\b|^[ashr●]$/,
  /\b((well|rightly|correctly) placed|(right|correct)( (place|position|spot)s?)?|in (place|position))\b/,
];
const REPLY =
  /^(reply|replies|result|score|feedback|response|answer|clue|hint)s?$/;
const ROW_NUMBER = /^(#|no\.?|nr\.?|(round|turn|move|row)s?)$/;
const FILLER = /\b(number of|pegs?|count)\b|[():]/g;
const SYMBOL_NOUN =
  / ?\b(digit|number|letter|colou?r)s?\b( in (?!place|position))?/;
/** One name in a heading that only spaces divide. */
const SPACED_NAME =
  /(right|wrong|correct|incorrect|in|out of) (place|position|spot)s?|(well|\w+ly) placed|(my |your )?\S+/g;

/** Words that show a line to be a sentence about bulls and cows, and no heading. */
const PROSE =
  /\b(is|are|was|means?|the|you|will|enter|welcome|key|legend|one|two|three)\b|=/;

/** "Cow: in place" says what a name means, though its words could head two columns. */
const KEY = RegExp(
  String.raw`^\W*\w+( pegs?)? ?[:(-] ?(\w+ )?(${PLACE}|misplaced)\W*$`,
  "i",
);

const LAST_COUNTS = /(?<=^|[\s:=>([])(\d)[\s,/-]*(\d)(?=[)\]]?\.?$)/;

/** Whether bulls or cows come first. */
export type FirstCount = "exact" | "near";

/** The names of a sheet's columns, in lower case. */
interface Heading {
  readonly names: readonly string[];
  /** Whether only spaces divide them, so that it may be a mere title. */
  readonly isSpaced: boolean;
}

/** Which columns hold the guess and the reply. */
interface Columns {
  readonly guess: readonly number[];
  /** A reply in the last column runs on past it, as 1,2 does when nobody has quoted it. */
  readonly reply: readonly number[];
  readonly runsOn: boolean;
  readonly firstCount?: FirstCount;
  /** What the user should be told, if the names did not settle that order. */
  readonly doubt?: string;
}

/** Reads a row as a heading, if it is one. */
export function headingIn(rules: Rules, line: string): Heading | undefined {
  const cells = cellsOf(line).map((cell) =>
    folded(cell).replace(FILLER, " ").trim()
  );
  const isSpaced = cells.filter(Boolean).length === 1;
  const names = isSpaced ? cells.join(" ").match(SPACED_NAME) ?? [] : cells;
  if (names.some((name) => /^(\d|and$|&$)/.test(name))) return undefined;
  const counts = countColumns(names);
  const codes = columnNamed(names, Object.values(CODE_NAMES));
  const namesCodes = codes >= 0;
  // In "red,red,gren,blue,black,white" the colours are a mistyped move.
  const isPeg = (name: string): boolean => !!rules.colors?.includes(name);
  const isHeading = namesCodes
    ? !isSpaced || counts.some((column) => column > codes) ||
      !counts.includes(-1) ||
      names.some((name) => name.includes("/"))
    : !counts.includes(-1) &&
      names.every((name, i) => counts.includes(i) || !isPeg(name));
  const isProse = KEY.test(line) ||
    ((isSpaced || !namesCodes) && PROSE.test(names.join(" ")));
  const holdsCounts = counts.some((column) => /\d/.test(names[column] ?? ""));
  // Two initials may name the counts, but more make a guess.
  const holdsGuess =
    names.filter((name) =>
      /^\p{L}$/u.test(name) && typeof readSymbols(rules, name) !== "string"
    ).length > 2;
  return isHeading && !isProse && !holdsCounts && !holdsGuess &&
      !isReply(rules, line) &&
      !partsOfMove(rules, joinCells(line)) && !mayHideMove(rules, line)
    ? { names, isSpaced }
    : undefined;
}

/** Whether every word of a heading is known, so that it can go without mention. */
export function isUnderstood({ names }: Pick<Heading, "names">): boolean {
  const others = [/^(guess|code|secret|try|attempt|b)$/, REPLY, ROW_NUMBER];
  const isKnown = (name: string): boolean =>
    [...NEAR, ...EXACT, ...others].some((own) => own.exec(name)?.[0] === name);
  return names.join("/").split(/ *(?:[/&+]|\band\b|\b - \b) */).filter(Boolean)
    .every(
      isKnown,
    );
}

/** A row as GUESS:REPLY, unless it is meant as something else. A loose row need not keep to the columns. */
export function rowUnder(
  rules: Rules,
  line: string,
  { guess, reply, runsOn, firstCount }: Columns,
  isLoose: boolean,
): string | undefined {
  const divided = cellsOf(line);
  const whole = (guess.length === 0 || isLoose || divided.length === 1) &&
    partsOfMove(rules, namingCounts(divided.join(" ").trim(), firstCount));
  if (whole) return `${whole.guess}:${whole.reply}`;
  if (guess.length === 0) return undefined;
  const cells = divided.length === 1 ? line.split(/\s+/) : divided;
  const parts = runsOn
    ? cells.slice(reply[0])
    : reply.map((column) => cells[column] || "(empty)");
  const code = guess.map((column) => cells[column] ?? "").join(" ");
  const row = namingCounts(`${code}:${parts.join(" ").trim()}`, firstCount);
  const move = partsOfMove(rules, row);
  if (move && !move.label.endsWith(".")) return `${move.guess}:${move.reply}`;
  // Under "Guess, Reply" a row is just a line, and is read as any other is.
  const hasOtherColumns = !runsOn || reply[0] > 1;
  const isFaultyRow = !isLoose && (hasOtherColumns || !!move) &&
    divided.length > 1 &&
    /\d/.test(line);
  return isFaultyRow ? row : undefined;
}

/** Gives the two bare counts at the end of a text the letters that their heading stands for. */
export function namingCounts(text: string, first?: FirstCount): string {
  const named = first === "exact" ? "$1b$2c" : "$1c$2b";
  return first ? text.replace(LAST_COUNTS, named) : text;
}

/**
 * Finds the guess and the reply under a heading.
 * @throws {InputError} if it names a count, but not all that a reply has.
 */
export function columnsUnder(rules: Rules, heading: Heading): Columns {
  const { names } = heading;
  const usual = [CODE_NAMES.guess, CODE_NAMES.code, /^(try|attempt)$/];
  const named = columnNamed(names, usual);
  const found = replyColumns(rules, names, named);
  const { reply, ...rest } = isSureOfOrder(heading, found.reply)
    ? found
    : { ...found, firstCount: undefined };
  const guess = named >= 0
    ? [named]
    : range(Math.min(...reply)).filter((column) =>
      !ROW_NUMBER.test(names[column]) && !CODE_NAMES.secret.test(names[column])
    );
  if (guess.length > 0 || names.length <= 2) return { guess, reply, ...rest };
  throw new InputError(
    'No column is named "Guess". Give that name to the one with the guesses, or delete this line if it is no heading.',
  );
}

/** An unknown word may turn the order of the counts round, as in "Bulls come after cows". */
function isSureOfOrder(heading: Heading, reply: readonly number[]): boolean {
  // Without cells, nothing shows which words belong to the counts.
  const names = heading.isSpaced
    ? heading.names
    : reply.map((column) => heading.names[column]);
  return isUnderstood({
    names: names.map((name) => name.replace(SYMBOL_NOUN, "")),
  });
}

function replyColumns(
  rules: Rules,
  names: readonly string[],
  guess: number,
): Omit<Columns, "guess"> {
  const [exact, near] = countColumns(names);
  const needsBoth = rules.scoring.marks(rules).length > 1;
  if (exact >= 0 && (near >= 0 || !needsBoth)) {
    const reply = [exact, near].filter((column) => column >= 0).sort((a, b) =>
      a - b
    );
    return { reply, runsOn: false, firstCount: firstOf(exact, near) };
  }
  const pairs = names.map((name) =>
    countColumns(name.split(/\s*(?:[/&+-]|\band\b)\s*/))
  );
  const paired = pairs.findIndex((pair) => !pair.includes(-1));
  const whole = paired >= 0 ? paired : columnNamed(names, [REPLY]);
  if (whole >= 0) {
    const firstCount = paired >= 0 ? firstOf(...pairs[paired]) : undefined;
    return { reply: [whole], runsOn: whole === names.length - 1, firstCount };
  }
  const others = names.slice(guess + 1).filter(Boolean).map(quoted);
  const usual = rules.scoring.marks(rules).map(({ heading }) =>
    quoted(heading)
  );
  const isHalfNamed = Math.max(exact, near) >= 0;
  const [found, wanted] = [others, usual].map((names) => listed(names, "and"));
  if (isHalfNamed && !rules.scoring.inSigns && !rules.isTotalFirst) {
    throw new InputError(
      `Can't tell the reply from ${found}. Name its columns ${wanted}, or use --total-first if the first counts all that are right.`,
    );
  }
  const doubt = others.length > 1 && !rules.isTotalFirst
    ? `${found} were read as ${wanted}, in that order.`
    : undefined;
  return { reply: [guess + 1], runsOn: true, doubt };
}

function firstOf(exact: number, near: number): FirstCount | undefined {
  if (near >= 0) return exact < near ? "exact" : "near";
}

/** The indexes of the names of the two counts, or -1. */
function countColumns(names: readonly string[]): [exact: number, near: number] {
  const near = columnNamed(names, NEAR);
  const exact = columnNamed(near < 0 ? names : names.with(near, ""), EXACT);
  const b = names.indexOf("b");
  return exact < 0 ? [b, near] : [exact, near < 0 ? b : near];
}
