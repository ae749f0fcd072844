import { countsCopies, type NoteChange } from "../game/notes.ts";
import { type Fact, opposite } from "../reasoning/fact.ts";
import type { Knowledge } from "../reasoning/knowledge.ts";
import type { Rules } from "../rules/rules.ts";
import { range } from "../support/lists.ts";
import { shortOrdinal } from "../support/words.ts";

/** One row of the grid of notes, which has a cell for each symbol. */
export interface NoteRow {
  readonly label: string;
  /** What a symbol's key does here, press by press. */
  readonly help: string;
  /** The place that it is about, if any. */
  readonly place?: number;
  /** The one character of a cell. */
  cell(known: Knowledge, symbol: number): string;

  press(known: Knowledge, symbol: number): NoteChange;
}

/** The rows of the notes under some rules. */
export function noteRows(rules: Rules): NoteRow[] {
  const counts = countsCopies(rules) ? [FEWEST, MOST] : [];
  return [IN_OR_OUT, ...range(rules.length).map(placeRow), ...counts];
}

const IN_OR_OUT: NoteRow = {
  label: "in?",
  help: "cross out, or press twice for in",
  cell: (known, symbol) =>
    known.most(symbol) === 0 ? "✗" : known.least(symbol) > 0 ? "+" : " ",
  press: (known, symbol) =>
    known.least(symbol) > 0
      ? { erase: [{ symbol, present: true }] }
      : { write: [{ symbol, present: known.most(symbol) === 0 }] },
};

function placeRow(place: number): NoteRow {
  return {
    label: shortOrdinal(place),
    help: `cross off, or press twice for ${shortOrdinal(place)}`,
    place,
    cell: (known, symbol) =>
      known.has({ symbol, place, present: false })
        ? "·"
        : known.rules.symbols[symbol],
    press(known, symbol) {
      const here = { symbol, place, present: true };
      return known.has(here)
        ? { erase: [here] }
        : { write: [known.isOpen(here) ? opposite(here) : here] };
    },
  };
}

const FEWEST: NoteRow = {
  label: "min",
  help: "at least twice, three times...",
  cell: (known, symbol) =>
    known.least(symbol) > 1 ? `${known.least(symbol)}` : " ",
  press: (known, symbol) =>
    counting(known, symbol, Math.max(2, known.least(symbol) + 1), true),
};

const MOST: NoteRow = {
  label: "max",
  help: "at most once, twice...",
  cell: (known, symbol) =>
    isLimited(known, symbol) ? `${known.most(symbol)}` : " ",
  press(known, symbol) {
    const most = isLimited(known, symbol) ? known.most(symbol) + 1 : 1;
    return counting(known, symbol, most + 1, false);
  },
};

/** Whether a symbol is in the code less often than its places would allow. */
function isLimited(known: Knowledge, symbol: number): boolean {
  return known.most(symbol) < known.placesFor(symbol).length;
}

/** Replaces a count of copies. One that is past the places left only erases it. */
function counting(
  known: Knowledge,
  symbol: number,
  times: number,
  present: boolean,
): NoteChange {
  const fact = (times: number): Fact => ({ symbol, times, present });
  const erase = range(known.rules.length).map((i) => fact(i + 1));
  const hasRoom = times <= known.placesFor(symbol).length;
  return { erase, write: hasRoom ? [fact(times)] : [] };
}
