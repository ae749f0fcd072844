import { readSymbols, suggestingFlags } from "../../rules/code.ts";
import { type Move, parseMove } from "../../rules/move.ts";
import { parseReply } from "../../rules/reply.ts";
import { LIMITS, type Rules } from "../../rules/rules.ts";
import { blaming, unlessRefused } from "../../support/errors.ts";
import { InputError } from "../../support/input_error.ts";
import { printable } from "../../support/words.ts";
import {
  cellsOf,
  checkRowLengths,
  type Row,
  ROWS_ABOVE_HEADING,
  rowsOf,
} from "./file_rows.ts";
import {
  type Columns,
  columnsUnder,
  type Heading,
  headingIn,
} from "./score_sheet.ts";

/** Two counts with no letters to tell them apart, at the end of a move. */
const BARE_COUNTS = /(?<=[\s:=>][([]?)(\d)([\s,/-]*)(\d)(?=[)\]]?\.?$)/;
/** Even a file that is all titles is not read further than this. */
const MOST_ROWS = 10 * LIMITS.rounds;

/**
 * Reads a file with one move a line. A title may stand above them, but any
 * other line that is no move is refused: leaving it out would change the advice.
 * `report` is told how columns were read, where their names did not settle it.
 * @throws {InputError} naming the line at fault.
 */
export function readMovesFile(
  rules: Rules,
  text: string,
  name: string,
  report: (message: string) => void = () => {},
): Move[] {
  checkRowLengths(text, name);
  const placeOf = ({ number }: Row): string =>
    `${printable(name)}, line ${number}`;
  const rows: (Row & { heading?: Heading })[] = [];
  for (const row of rowsOf(text)) {
    const isMove = !!unlessRefused(() =>
      parseMove(rules, cellsOf(row.text).join(" "))
    );
    if (
      rows.push({
        ...row,
        heading: isMove ? undefined : headingIn(rules, row.text),
      }) > MOST_ROWS
    ) break;
  }
  // Sorting a sheet can move its heading down, so the first one also holds for the rows above it.
  const first = rows.slice(0, LIMITS.rounds + ROWS_ABOVE_HEADING).find((
    { heading },
  ) => heading);
  const moves: Move[] = [];
  const doubts = new Set<string>();
  let headingRow = first;
  for (const row of rows) {
    if (row.heading) {
      headingRow = row;
      continue;
    }
    const line = cellsOf(row.text).join(" ").trim();
    const heading = headingRow?.heading;
    const columns = heading &&
      blaming(placeOf(headingRow!), () => columnsUnder(rules, heading));
    const move = heading && columns
      ? moveText(
        rules,
        row.text,
        columns,
        heading.isSpaced || row.number < first!.number,
      )
      : line;
    const mayBeTitle = first
      ? row.number < first.number || (moves.length === 0 && heading?.isSpaced)
      : moves.length === 0;
    if (
      mayBeTitle && isTitle(rules, line, !!first) &&
      !unlessRefused(() => parseMove(rules, move))
    ) continue;
    if (moves.push(readMove(rules, move, placeOf(row))) > LIMITS.rounds) {
      throw new InputError(`Give at most ${LIMITS.rounds} moves.`);
    }
    if (columns?.doubt) doubts.add(`${placeOf(headingRow!)}: ${columns.doubt}`);
  }
  if (rows.length > MOST_ROWS) {
    throw new InputError(`${printable(name)} has over ${MOST_ROWS} lines.`);
  }
  doubts.forEach((doubt) => report(doubt));
  if (moves.length > 0) return moves;
  // With no moves at all, the first line was probably meant as one. Reading it says what is wrong.
  if (rows.length > 0 && !first) {
    return [
      readMove(rules, cellsOf(rows[0].text).join(" ").trim(), placeOf(rows[0])),
    ];
  }
  throw new InputError(
    `${printable(name)} has no moves. Write one GUESS:REPLY a line.`,
  );
}

/**
 * Reads a move. A refusal names any flag that would admit it.
 * @throws {InputError} that begins with `place`.
 */
export function readMove(rules: Rules, text: string, place: string): Move {
  return blaming(place, () => suggestingFlags(() => parseMove(rules, text)));
}

/** A title does not go on with a reply. Unless a heading follows, it also starts with nothing like a code. */
function isTitle(rules: Rules, line: string, hasHeading: boolean): boolean {
  const [, first = "", rest = ""] =
    /^([^\s:=]*)[\s:]*(?:->|=(?=\s|\d))?(.*)$/s.exec(line) ?? [];
  const isWord = typeof readSymbols(rules, first) === "string" &&
    !/\d/.test(first);
  return (isWord || (hasHeading && !/^\w+( \d+){2,}$/.test(line))) &&
    unlessRefused(() => parseReply(rules, rest)) === undefined;
}

/** A row of a sheet as GUESS:REPLY, with bare counts in the usual order. A loose row need not keep to the columns. */
function moveText(
  rules: Rules,
  line: string,
  columns: Columns,
  isLoose: boolean,
): string {
  const { guess, reply, runsOn, isNearFirst } = columns;
  const inOrder = (move: string): string =>
    isNearFirst ? move.replace(BARE_COUNTS, "$3$2$1") : move;
  const divided = cellsOf(line);
  const whole = inOrder(divided.join(" ").trim());

  if (
    guess.length === 0 ||
    ((isLoose || divided.length === 1) &&
      unlessRefused(() => parseMove(rules, whole)))
  ) return whole;
  const cells = divided.length === 1 ? line.split(/\s+/) : divided;
  const parts = runsOn
    ? cells.slice(reply[0])
    : reply.map((column) => cells[column] || "(empty)");
  return inOrder(
    `${guess.map((column) => cells[column] ?? "").join(" ")}:${
      parts.join(" ").trim()
    }`,
  );
}
