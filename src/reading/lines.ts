// The first step of reading: a text becomes lines, without its headings.
import { partsOfMove } from "../rules/move_text.ts";
import { LIMITS, type Rules } from "../rules/rules.ts";
import { blaming, InputError } from "../support/errors.ts";
import { numberedLines } from "../support/lines.ts";
import { printable } from "../support/words.ts";
import {
  checkRowLengths,
  COMMENT,
  holdsAnything,
  joinCells,
  type Row,
} from "./file_rows.ts";
import {
  columnsUnder,
  type FirstCount,
  headingIn,
  isUnderstood,
  rowUnder,
} from "./score_sheet.ts";

/** A line to look for moves in. */
export interface Line extends Row {
  /** A sheet's row has been rewritten as GUESS:REPLY. A comment is never read as a move. */
  readonly kind?: "row" | "comment";
  /** Which of two bare counts comes first, if a heading says so. */
  readonly firstCount?: FirstCount;
}

/** The lines of a text, and a sentence for each guess at how its columns are meant. */
export interface Lines {
  readonly lines: readonly Line[];
  readonly notes: readonly string[];
}

const MOST_LINES = 10 * LIMITS.rounds;

/** A longer number may be a guess. */
const LIST_MARK = /^(?:\d\d?[.)]|[-*•]|>+(?=\s+\w))\s+/;

/** The command that starts a program may give its secret away, and a worksheet lists all the symbols. */
const NEVER_A_MOVE = /^\$ (?:[./]|[a-z]\w* \S*[a-z]\.[a-z])|\bCross out: /;

/** A row of single symbols in cells, and the number that it begins with. */
const NUMBERED_CELLS = /^\|? *(\d\d?) *[|\t](?=(?: *\w *[|\t]){2})/;

/** The same with a word before the number, in any language: "試1" or "Tipp 1". */
const LABELLED_CELLS = /^\|? *\p{L}+ ?#?(\d\d?) *[|\t](?=(?: *\w *[|\t]){2})/u;

/**
 * Splits a text into lines.
 * @throws {InputError} if there are too many, or a heading can't be used.
 */
export function linesOf(rules: Rules, text: string, name: string): Lines {
  const all = withComments(text, name);
  const headings = all.map(({ text, kind }) =>
    kind ? undefined : headingIn(rules, text)
  );
  // Sorting a sheet can move its heading down, so the first one also holds for the rows above it.
  const first = headings.findIndex(Boolean);
  if (first < 0) return withRowNumbers(rules, withoutRowLabels(rules, all));

  const notes = new Set<string>();
  let current = first;
  const lines = all.flatMap((line, i): Line | [] => {
    if (headings[i]) current = i;
    if (line.kind) return line;
    if (headings[i]) {
      return isUnderstood(headings[i]) ? [] : { ...line, kind: "comment" };
    }
    const place = `${printable(name)}, line ${all[current].number}`;
    const heading = headings[current]!;
    const columns = blaming(place, () => columnsUnder(rules, heading));
    const isSpaced = heading.isSpaced || i < first;
    const row = rowUnder(rules, line.text, columns, isSpaced);
    if (row && columns.doubt) notes.add(`${place}: ${columns.doubt}`);
    const { firstCount } = columns;
    return { ...line, firstCount, ...row && { text: row, kind: "row" } };
  });
  return { lines, notes: [...notes] };
}

function withComments(text: string, name: string): Line[] {
  checkRowLengths(text, name);
  const lines: Line[] = [];
  for (const [number, written] of numberedLines(text)) {
    const line = written.normalize("NFKC");
    const start = (NEVER_A_MOVE.exec(line) ?? COMMENT.exec(line))?.index ??
      line.length;
    const bare = line.slice(0, start).replace(LIST_MARK, "");
    const comment = line.slice(start).trim();
    if (holdsAnything(bare)) lines.push({ number, text: bare });
    if (comment) lines.push({ number, text: comment, kind: "comment" });
    if (lines.length > MOST_LINES) {
      throw new InputError(`${printable(name)} has over ${MOST_LINES} lines.`);
    }
  }
  return lines;
}

/** Drops a first column of labels that count up, if each row is then a move. */
function withoutRowLabels(
  rules: Rules,
  lines: readonly Line[],
): readonly Line[] {
  const unlabelled = (line: Line): Line => ({
    ...line,
    text: line.text.replace(LABELLED_CELLS, ""),
  });
  const areLabels = lines.filter(({ text }) => LABELLED_CELLS.test(text))
    .every((row, i) =>
      Number(LABELLED_CELLS.exec(row.text)![1]) === i + 1 &&
      partsOfMove(rules, joinCells(unlabelled(row).text))
    );
  return areLabels ? lines.map(unlabelled) : lines;
}

/** A first column that counts up may number the rows, or be part of guesses such as 1234, 2345 and 3456. */
function withRowNumbers(rules: Rules, lines: readonly Line[]): Lines {
  const rows = lines.filter(({ text }) => NUMBERED_CELLS.test(text));
  const countsUp = rows.length > 1 &&
    rows.every(({ text }, i) =>
      Number(NUMBERED_CELLS.exec(text)![1]) === i + 1
    );
  if (!countsUp) return { lines, notes: [] };
  const isInGuess = rows.every(({ text }) =>
    partsOfMove(rules, joinCells(text))?.label === ""
  );
  const advice = `If it numbers the rows, use --length ${rules.length - 1}`;
  const reading = isInGuess
    ? `part of each guess. ${advice}`
    : "the numbers of the rows";
  const note = `The first column counts up, and was read as ${reading}.`;
  const unnumbered = (line: Line): Line => ({
    ...line,
    text: line.text.replace(NUMBERED_CELLS, ""),
  });
  return { lines: isInGuess ? lines : lines.map(unnumbered), notes: [note] };
}
