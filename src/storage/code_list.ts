import { readCode, whyInvalid } from "../rules/code.ts";
import type { Code } from "../rules/code_set.ts";
import { describeCodes } from "../rules/describe.ts";
import type { Rules } from "../rules/rules.ts";
import { Failure } from "../support/errors.ts";
import { numberedLines } from "../support/lines.ts";
import { counted, printable } from "../support/words.ts";
import { readUserFile } from "./files.ts";

const BUILT_IN_NAME = "data/hexadecimals.txt";
const SEPARATORS = /[\s,;|"']+/g;
/** A longer line is invalid: its cells would take fifty times its size. */
const LONGEST_ROW = 2 ** 20;

/** A line of a list, with the codes on it: none if it is invalid. */
export interface ListLine {
  readonly number: number;
  readonly text: string;
  readonly codes: readonly Code[];
}

/** The valid codes of a list, and a summary if lines were skipped. */
export interface CodeList {
  readonly codes: readonly Code[];
  readonly summary?: string;
}

/** Reads each line as one code, or else as a spreadsheet row of codes. */
export function* listLines(rules: Rules, list: string): Generator<ListLine> {
  for (const [number, line] of numberedLines(list)) {
    const code = readCode(rules, line);
    if (code !== undefined) yield { number, text: line, codes: [code] };
    else if (line.length > LONGEST_ROW) yield { number, text: line, codes: [] };
    else {
      const text = line.replace(SEPARATORS, " ").trim();
      if (text) yield { number, text, codes: readRow(rules, text) };
    }
  }
}

/** A row has one code spread over its cells, or a code in each of them. */
function readRow(rules: Rules, text: string): Code[] {
  const whole = readCode(rules, text);
  if (whole !== undefined) return [whole];
  const codes = text.split(" ").map((cell) => readCode(rules, cell));
  return codes.every((code) => code !== undefined) ? codes : [];
}

/**
 * Loads a user's list of secrets, or without a path the built-in hex list.
 * @throws {Failure} if it is missing, unreadable or has no valid code.
 */
export async function loadCodeList(
  rules: Rules,
  path?: string,
): Promise<CodeList> {
  const text = await (path ? readUserFile(path) : readBuiltInList());
  const name = printable(path ?? BUILT_IN_NAME);
  const codes: Code[] = [];
  let skipped = 0;
  let example = "";
  for (const line of listLines(rules, text)) {
    for (const code of line.codes) codes.push(code);
    if (line.codes.length === 0 && skipped++ === 0) {
      example = ` Line ${line.number}: ${whyInvalid(rules, line.text)}`;
    }
  }
  if (codes.length === 0) {
    throw new Failure(
      `${name} has no valid code of ${describeCodes(rules.spec)}.` +
        (example || " It is empty."),
    );
  }
  if (skipped === 0) return { codes };
  const summary = `${name}: ${counted(codes.length, "valid code")}, ` +
    `${counted(skipped, "invalid line")} skipped.${example}`;
  return { codes, summary };
}

async function readBuiltInList(): Promise<string> {
  try {
    // An import, so that the list is found from any folder and gets embedded.
    const list = await import("../../data/hexadecimals.txt", {
      with: { type: "text" },
    });
    return list.default;
  } catch (error) {
    const missing = /not found/i.test((error as Error).message);
    throw new Failure(
      `Can't read ${BUILT_IN_NAME}: ` +
        `the file is ${missing ? "missing" : "unreadable"}.`,
    );
  }
}
