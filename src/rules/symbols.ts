import { InputError } from "../support/errors.ts";
import { range } from "../support/lists.ts";
import { quoted } from "../support/words.ts";

/** The symbols with their runs shortened: "0-9a-f", or "1-9 0" where a gap keeps them apart. */
export function symbolRanges(symbols: string): string {
  const runs: string[] = [];
  for (let i = 0; i < symbols.length; i++) {
    const follows = symbols.charCodeAt(i) === symbols.charCodeAt(i - 1) + 1;
    runs.push((follows ? runs.pop() : "") + symbols[i]);
  }
  return runs.map((run) => run.length > 3 ? `${run[0]}-${run.at(-1)}` : run)
    .reduce((text, run) => {
      const wouldMerge = /^(\d\d|\D\D)$/.test(text.slice(-1) + run[0]) &&
        (text.at(-2) === "-" || run[1] === "-");
      return text + (wouldMerge ? " " : "") + run;
    }, "");
}

/**
 * Writes out symbols that may be given as ranges: "1-4" is "1234".
 * @throws {InputError} for a range that runs backwards or mixes kinds.
 */
export function parseSymbols(text: string): string {
  return text.normalize("NFKC").replace(/[\s,]/g, "").replace(
    /([0-9a-z])[-–]([0-9a-z])/gi,
    (run: string, first: string, last: string) => {
      if (first > last || !/^(\d.\d|[a-z].[a-z]|[A-Z].[A-Z])$/.test(run)) {
        const advice = "Write each range from low to high, as in 0-9a-f.";
        throw new InputError(`${quoted(run)} isn't a range. ${advice}`);
      }
      const start = first.charCodeAt(0);
      return String.fromCharCode(
        ...range(last.charCodeAt(0) - start + 1).map((i) => start + i),
      );
    },
  );
}

/** What a player would call one symbol: "digit", "letter" or "symbol". */
export function symbolNoun(symbols: string): string {
  if (/^\d+$/.test(symbols)) return "digit";
  return /\d/.test(symbols) ? "symbol" : "letter";
}

/** The symbols of some rules, and their colours if they are pegs. */
export interface Alphabet {
  readonly symbols: string;
  readonly colors?: readonly string[];
}

/** What one of the symbols is called: "digit", "peg". */
export function nounOf({ symbols, colors }: Alphabet): string {
  return colors ? "peg" : symbolNoun(symbols);
}
