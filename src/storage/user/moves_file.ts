import { readSymbols, withWayOut } from "../../rules/code.ts";
import { type Move, parseMove } from "../../rules/move.ts";
import { parseReply } from "../../rules/reply.ts";
import { LIMITS, type Rules } from "../../rules/rules.ts";
import { blaming, unlessRefused } from "../../support/errors.ts";
import { InputError } from "../../support/input_error.ts";
import { printable } from "../../support/words.ts";
import { cellsOf, readTable, type Table } from "./rows.ts";

const EXACT_COLUMN =
  /^(bulls?|blacks?|reds?|strikes?|hits?|exact|right|correct|a)$/;
const NEAR_COLUMN = /^(cows?|whites?|balls?|blows?|near|b)$/;
const REPLY_COLUMN =
  /^(reply|replies|result|score|feedback|response|answer|clue|hint)s?$/;

/**
 * Reads a file with one move a line. A title may stand above them, but any
 * other line that is no move is refused: leaving it out would change the advice.
 * @throws {InputError} naming the line at fault.
 */
export function readMovesFile(
  rules: Rules,
  text: string,
  name: string,
): Move[] {
  const table = readTable(text);
  const moves: Move[] = [];
  let title: (() => Move) | undefined;
  for (const { number, text: line } of table.rows) {
    const read = (): Move =>
      readMove(
        rules,
        moveText(table, line),
        `${printable(name)}, line ${number}`,
      );
    if (moves.length === 0 && !table.heading && isTitle(rules, line)) {
      title ??= read;
    } else if (moves.push(read()) > LIMITS.rounds) {
      throw new InputError(`Give at most ${LIMITS.rounds} moves.`);
    }
  }
  if (moves.length > 0) return moves;
  if (title) return [title()];
  throw new InputError(
    `${printable(name)} has no moves. Write one GUESS:REPLY a line.`,
  );
}

/**
 * Reads a move where the user can change the rules, so that a refusal names the way out.
 * @throws {InputError} that begins with `place`.
 */
export function readMove(rules: Rules, text: string, place: string): Move {
  return blaming(place, () => withWayOut(() => parseMove(rules, text)));
}

/** A line that starts with a word that is nothing like a code, and does not go on with a reply. */
function isTitle(rules: Rules, line: string): boolean {
  const [, first = "", rest = ""] =
    /^([^\s:=]*)[\s:]*(?:->|=(?=\s|\d))?(.*)$/s.exec(
      cellsOf(line).join(" ").trim(),
    ) ?? [];
  const isWord = typeof readSymbols(rules, first) === "string" &&
    !/\d/.test(first);
  return isWord && unlessRefused(() => parseReply(rules, rest)) === undefined;
}

function moveText({ heading, codeColumn }: Table, line: string): string {
  const cells = cellsOf(line);
  if (!heading) return cells.join(" ").trim();
  const named = [REPLY_COLUMN, EXACT_COLUMN, NEAR_COLUMN]
    .map((form) => heading.findIndex((name) => form.test(name))).filter((
      column,
    ) => column >= 0);
  const isOneColumn = named.length > 0 && REPLY_COLUMN.test(heading[named[0]]);
  // A reply such as 1,2 that nobody has quoted runs on past the last column.
  const runsOn = named.length === 0 ||
    (isOneColumn && named[0] === heading.length - 1);
  const reply = runsOn
    ? cells.slice(named[0] ?? codeColumn + 1)
    : named.slice(0, isOneColumn ? 1 : 2).map((column) =>
      cells[column] || "(empty)"
    );
  return `${cells[codeColumn] ?? ""}:${reply.join(" ").trim()}`;
}
