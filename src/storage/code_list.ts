import { readCode } from "../rules/code.ts";
import { describeCodes } from "../rules/describe.ts";
import { Failure } from "../rules/errors.ts";
import type { Code, Rules } from "../rules/rules.ts";
import { counted, numberedLines, printable } from "../rules/words.ts";
import { readUserFile } from "./files.ts";

const BUILT_IN_NAME = "data/hexadecimals.txt";

/** A line of a list: the codes on it, or why it has none. */
export interface ListLine {
  readonly number: number;
  readonly codes: readonly Code[];
  readonly refusal?: () => string;
}

/** The valid codes of a list, and a summary if lines were skipped. */
export interface CodeList {
  readonly codes: readonly Code[];
  readonly summary?: string;
}

/** Reads each line as one code, or else as a spreadsheet row of codes. */
export function* listLines(rules: Rules, text: string): Generator<ListLine> {
  for (const [number, line] of numberedLines(text)) {
    const cells = line.split(/[\s,;|"']+/).filter(Boolean);
    if (cells.length === 0) continue;
    const whole = readCode(rules, cells.join(" "));
    if (typeof whole === "number") {
      yield { number, codes: [whole] };
    } else if (
      cells.length > 1 &&
      cells.every((cell) => typeof readCode(rules, cell) === "number")
    ) {
      yield { number, codes: cells.map((c) => readCode(rules, c) as Code) };
    } else {
      yield { number, codes: [], refusal: whole };
    }
  }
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
    if (line.refusal && skipped++ === 0) {
      example = ` Line ${line.number}: ${line.refusal()}`;
    }
  }
  if (codes.length === 0) {
    throw new Failure(
      `${name} has no valid code of ${describeCodes(rules)}.` +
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
