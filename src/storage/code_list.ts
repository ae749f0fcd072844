import type { Log } from "../game/log.ts";
import {
  cellsOf,
  checkRowLengths,
  CODE_NAMES,
  columnNamed,
  ROWS_ABOVE_HEADING,
  rowsOf,
} from "../reading/file_rows.ts";
import type { Code, Role } from "../rules/code.ts";
import {
  formatCode,
  readCode,
  readSymbols,
  whyInvalid,
} from "../rules/code.ts";
import { describeCodes } from "../rules/describe.ts";
import type { Rules } from "../rules/rules.ts";
import { Failure } from "../support/errors.ts";
import type { Steps } from "../support/steps.ts";
import { counted, folded, printable, withCommas } from "../support/words.ts";
import { loaded } from "./books.ts";

/** An entry of a list, and its code unless it is invalid. */
interface ListEntry {
  readonly number: number;
  readonly text: string;
  readonly code?: Code;
}

/** The valid codes of a list, and a summary if entries were skipped. */
interface CodeList {
  readonly codes: readonly Code[];
  readonly summary?: string;
}

/** The column to take where a list has several: a sheet of games has both secrets and guesses. */
const COLUMNS: Readonly<Record<Role, readonly RegExp[]>> = {
  secrets: [CODE_NAMES.secret, CODE_NAMES.code, CODE_NAMES.guess],
  guesses: [CODE_NAMES.guess, CODE_NAMES.code, CODE_NAMES.secret],
};
const ENTRIES_PER_STEP = 20_000;

/** Yields the entries of a list: the column that a heading names, or else every cell. */
export function* listEntries(
  rules: Rules,
  list: string,
  role: Role,
): Generator<ListEntry, void> {
  const heading = headingOf(list, role);
  for (const { number, text: line } of rowsOf(list)) {
    const texts = heading
      ? [cellsOf(line)[heading.column] ?? ""]
      : entriesOf(rules, line);
    for (const text of texts) {
      const code = readCode(rules, text, role);
      const isTitle = code === undefined && heading && number <= heading.number;
      if (text && !isTitle) yield { number, text, code };
    }
  }
}

/** The line that names a list's columns, and the column that has the codes. */
function headingOf(
  list: string,
  role: Role,
): { number: number; column: number } | undefined {
  let count = 0;
  for (const { number, text } of rowsOf(list)) {
    const names = cellsOf(text).map(folded);
    const column = columnNamed(names, COLUMNS[role]);
    if (column >= 0 && names.filter(Boolean).length > 1) {
      return { number, column };
    }
    if (++count === ROWS_ABOVE_HEADING) break;
  }
}

/** Why an entry is invalid, and the likely cause if a spreadsheet has been at it. */
export function whySkipped(rules: Rules, text: string, role: Role): string {
  const lostZero = /^\d+$/.test(text) &&
    readCode(rules, `0${text}`, role) !== undefined;
  return whyInvalid(rules, text, role).message +
    (lostZero ? " Has a spreadsheet dropped its leading zero?" : "");
}

/**
 * Reads a list of secrets.
 * @throws {Failure} if it has no valid code, or an overlong row.
 */
export function* readCodeList(
  rules: Rules,
  list: string,
  name: string,
): Steps<CodeList> {
  checkRowLengths(list, name);
  const codes: Code[] = [];
  let skipped = 0;
  let example = "";
  for (const { number, text, code } of listEntries(rules, list, "secrets")) {
    if (code !== undefined) codes.push(code);
    else if (skipped++ === 0) {
      example = ` Line ${number}: ${whySkipped(rules, text, "secrets")}`;
    }
    if ((codes.length + skipped) % ENTRIES_PER_STEP === 0) yield;
  }
  if (codes.length === 0) {
    const fault = `has no valid code of ${describeCodes(rules.spec)}`;
    const detail = example || " It is empty.";
    throw new Failure(`${printable(name)} ${fault}.${detail}`);
  }
  if (skipped === 0) return { codes };
  const valid = counted(codes.length, "valid code");
  const counts = `${valid}, ${withCommas(skipped)} invalid skipped`;
  return { codes, summary: `${printable(name)}: ${counts}.${example}` };
}

/** A row is one code in cells of equal size, or else has an entry in each cell or word. */
function entriesOf(rules: Rules, line: string): string[] {
  if (/^\w+$/.test(line)) return [line];
  const sizeOf = (text: string): number => {
    const symbols = readSymbols(rules, text);
    return typeof symbols === "string" ? 0 : symbols.length;
  };
  const cells = cellsOf(line).filter(Boolean);
  const isSpread = cells.length <= rules.length &&
    cells.every((cell) => sizeOf(cell) * cells.length === rules.length);
  if (isSpread) return [cells.join(" ")];
  // A title such as "Codes 2019" must not give a code.
  return cells.flatMap((cell) => {
    const words = cell.split(/\s+/);
    const hasCode = words.some((word) => sizeOf(word) === rules.length);
    return sizeOf(cell) > rules.length && hasCode ? words : cell;
  });
}

/** Past this many, skipped entries are counted instead of listed. */
const MOST_REPORTED = 20;

/**
 * Yields the guesses of a file as the game asks for them. What is skipped on
 * the way goes to `report`. A guess that the log has already is passed over once.
 */
export function* guessesIn(
  { rules, playerMoves = [] }: Log,
  list: string,
  name: string,
  report: (message: string) => void,
): Generator<string, void> {
  checkRowLengths(list, name);
  const played = playerMoves.map(({ guess }) => guess);
  let skipped = 0;
  const reportUnlisted = (place: string): void => {
    if (skipped <= MOST_REPORTED) return;
    const lines = counted(skipped - MOST_REPORTED, "more invalid line");
    report(`Skipped ${lines} before ${place}.`);
    skipped = MOST_REPORTED;
  };
  for (const { number, text, code } of listEntries(rules, list, "guesses")) {
    if (code === undefined) {
      if (++skipped <= MOST_REPORTED) {
        report(`Skipped line ${number}: ${whySkipped(rules, text, "guesses")}`);
      }
      continue;
    }
    reportUnlisted(`line ${number}`);
    if (played.includes(code)) played.splice(played.indexOf(code), 1);
    else yield formatCode(rules, code);
  }
  reportUnlisted("the end");
  report(`No more guesses in ${printable(name)}, so type the rest yourself.`);
}

/** The shipped list of six-digit hex codes. */
export const HEX_LIST = "data/hexadecimals.txt";

export async function loadHexList(): Promise<string> {
  const load = (): Promise<{ default: string }> =>
    import("../../data/hexadecimals.txt", { with: { type: "text" } });
  return await loaded(load, HEX_LIST) as string;
}
