import { readSymbols } from "../rules/code.ts";
import type { Rules } from "../rules/rules.ts";
import type { Fact } from "../solver/mod.ts";
import { InputError } from "../support/input_error.ts";
import { ordinal } from "../support/words.ts";

/** What a player believes of a symbol. */
export type Mark = "in" | "out";

/** A player's notes. They need not be true. */
export interface Notes {
  /** By symbol. */
  readonly marks: readonly (Mark | undefined)[];
  /** By place: the symbol that fills it in each new row. */
  readonly held: readonly (number | undefined)[];
}

/** Notes with nothing in them. */
export function blankNotes({ symbols, length }: Rules): Notes {
  return {
    marks: Array(symbols.length).fill(undefined),
    held: Array(length).fill(undefined),
  };
}

/** Whether some notes have nothing in them. */
export function areBlank({ marks, held }: Notes): boolean {
  return [...marks, ...held].every((note) => note === undefined);
}

/** Marks some symbols, or takes their marks off. Only a symbol that is in stays held. */
export function withMark(
  notes: Notes,
  symbols: readonly number[],
  mark?: Mark,
): Notes {
  return {
    marks: notes.marks.map((old, symbol) =>
      symbols.includes(symbol) ? mark : old
    ),
    held: notes.held.map((held) =>
      mark !== "in" && symbols.some((s) => s === held) ? undefined : held
    ),
  };
}

/** Holds a symbol in a place, or lets the place go. Without repeats, it leaves any other. */
export function withHeld(
  rules: Rules,
  notes: Notes,
  place: number,
  symbol?: number,
): Notes {
  const leaves = (held?: number): boolean =>
    held === symbol && !rules.secrets.repeats;
  return {
    marks: symbol === undefined ? notes.marks : notes.marks.with(symbol, "in"),
    held: notes.held.map((held) => leaves(held) ? undefined : held).with(
      place,
      symbol,
    ),
  };
}

/** Writes a fact into the notes, as far as they can hold it. */
export function withFact(
  rules: Rules,
  notes: Notes,
  { symbol, place, present }: Fact,
): Notes {
  if (place === undefined) {
    return withMark(notes, [symbol], present ? "in" : "out");
  }
  if (present) return withHeld(rules, notes, place, symbol);
  return notes.held[place] === symbol ? withHeld(rules, notes, place) : notes;
}

/** The notes as the facts that they claim. */
export function factsIn({ marks, held }: Notes): Fact[] {
  return [
    ...held.flatMap((symbol, place) =>
      symbol === undefined ? [] : { symbol, place, present: true }
    ),
    ...marks.flatMap((mark, symbol) =>
      mark ? { symbol, present: mark === "in" } : []
    ),
  ];
}

/** Writes the held symbols, with a dot for each open place: "42..". */
export function formatHeld(rules: Rules, held: Notes["held"]): string {
  return held.map((symbol) =>
    symbol === undefined ? "." : rules.symbols[symbol]
  ).join("");
}

/**
 * Puts the held symbols in place of the dots of a guess: "..12" may be 4812.
 * @throws {InputError} for a dot in a place where nothing is held.
 */
export function withDotsFilled(
  rules: Rules,
  { held }: Notes,
  guess: string,
): string {
  const [first, ...pieces] = guess.normalize("NFKC").split(".");
  if (pieces.length > rules.length) return guess;
  return pieces.reduce((start, piece) => {
    // A dot's place is not its index in the text, which may have gaps and colour names.
    const upToDot = readSymbols(rules, start + rules.symbols[0]);
    const place = typeof upToDot === "string" ? Infinity : upToDot.length - 1;
    if (place >= rules.length) return `${start}.${piece}`;
    const symbol = held[place];
    if (symbol !== undefined) return start + rules.symbols[symbol] + piece;
    throw new InputError(
      `A dot stands for a held symbol, but none is held in the ${
        ordinal(place)
      } place.`,
    );
  }, first);
}
