import { formatCode, whyInvalid } from "../rules/code.ts";
import type { Rules } from "../rules/rules.ts";
import { counted, printable } from "../support/words.ts";
import { listLines } from "./code_list.ts";
import { readUserFile } from "./files.ts";

/** Past this many, skipped lines are counted instead of listed. */
const MOST_REPORTED = 20;

/**
 * Opens a file of guesses. Lines are read as the game asks for them, and what
 * is skipped on the way goes to `report`.
 * @throws {Failure} if the file can't be read.
 */
export async function openGuessFile(
  rules: Rules,
  path: string,
  report: (message: string) => void,
): Promise<Iterator<string, void>> {
  const text = await readUserFile(path);
  return guessesIn(rules, text, printable(path), report);
}

function* guessesIn(
  rules: Rules,
  list: string,
  name: string,
  report: (message: string) => void,
): Generator<string, void> {
  let skipped = 0;
  const reportUnlisted = (place: string): void => {
    if (skipped <= MOST_REPORTED) return;
    const lines = counted(skipped - MOST_REPORTED, "more invalid line");
    report(`Skipped ${lines} before ${place}.`);
    skipped = MOST_REPORTED;
  };
  for (const { number, text, codes } of listLines(rules, list)) {
    if (codes.length > 0) reportUnlisted(`line ${number}`);
    else if (++skipped <= MOST_REPORTED) {
      report(`Skipped line ${number}: ${whyInvalid(rules, text)}`);
    }
    for (const code of codes) yield formatCode(rules, code);
  }
  reportUnlisted("the end");
  report(`No more guesses in ${name}; over to the keyboard.`);
}
