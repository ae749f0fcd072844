import { type NoteChange, type Notes, pencilMarks } from "../game/notes.ts";
import type { Evidence } from "../reasoning/counts.ts";
import { type Fact, opposite } from "../reasoning/fact.ts";
import type { Knowledge } from "../reasoning/knowledge.ts";
import { nameClues, stateFacts } from "../reasoning/telling/phrases.ts";
import { readSymbols, whyNoSymbol } from "../rules/code.ts";
import type { Rules } from "../rules/rules.ts";
import { nounOf } from "../rules/symbols.ts";
import { InputError } from "../support/errors.ts";
import { range, withoutGaps } from "../support/lists.ts";
import { quoted } from "../support/words.ts";
import type { Desk } from "./desk.ts";

/** The player's notes in words, for plain mode. */
export function describeNotes({ facts, known, held }: Notes): string {
  const { rules } = known;
  if (facts.length === 0) {
    return "You have no notes yet. Make them with /in, /out, /not and /hold, or let /fill add what is proven.";
  }
  const those = (test: (fact: Fact) => boolean): string =>
    [...rules.colors ?? rules.symbols].filter((_, symbol) =>
      test({ symbol, present: true })
    ).join(rules.colors ? ", " : " ") || "none";
  const placed = held.flatMap((symbol, place) =>
    symbol === undefined ? [] : { symbol, place, present: true }
  );
  const marks = pencilMarks(known);
  return withoutGaps([
    `In: ${those((fact) => known.has(fact))}.`,
    `Out: ${those((fact) => known.has(opposite(fact)))}.`,
    `Not sure: ${those((fact) => known.isOpen(fact))}.`,
    placed.length > 0 && `In place: ${stateFacts(rules, placed)}.`,
    marks.length > 0 && `Also, ${stateFacts(rules, marks)}.`,
  ]).join(" ");
}

/** Says how the marks clash with the replies, if they do. */
export function describeClashes(
  { clashes }: Desk,
  evidence: Evidence,
): string[] {
  const others = clashes.slice(1).flatMap(({ clues }) => clues);
  const also = others.length > 0
    ? ` They also disagree with ${nameClues(evidence, others)}.`
    : "";
  return clashes.slice(0, 1).map(({ text }) =>
    `Your notes can't be right. Suppose they were. ${text}${also}`
  );
}

/** What is known of a symbol where it stands. One that is "elsewhere" is in the code, but not here. */
export type Mark = "out" | "in" | "elsewhere" | "here";

/** What is known of a symbol: anywhere, or as it stands in a place. */
export function markOf(
  known: Knowledge,
  symbol: number,
  place?: number,
): Mark | undefined {
  if (known.most(symbol) === 0) return "out";
  if (known.least(symbol) === 0) return undefined;
  if (place === undefined) return known.placed.includes(symbol) ? "here" : "in";
  if (known.isOpen({ symbol, place, present: true })) return "in";
  return known.symbolAt(place) === symbol ? "here" : "elsewhere";
}

/** The marks in the order in which a tile steps through them. */
const STEPS = [undefined, "out", "in", "elsewhere", "here"] as const;

/** The edit that gives a tile its next mark, or with `by` -1 the one before. A mark that other marks rule out is passed over. */
export function steppedMark(
  notes: Notes,
  symbol: number,
  place: number,
  by = 1,
): NoteChange {
  const now = markOf(notes.known, symbol, place);
  const after = (steps: number): Mark | undefined =>
    STEPS.at((STEPS.indexOf(now) + by * steps) % STEPS.length);
  const changes = range(STEPS.length - 1).map((i) =>
    marking(notes, symbol, place, after(i + 1))
  );
  return changes.find((change) =>
    markOf(notes.with(change).known, symbol, place) !== now
  )!;
}

function marking(
  { held }: Notes,
  symbol: number,
  place: number,
  mark?: Mark,
): NoteChange {
  // Another copy that is marked as here keeps its mark.
  const hasCopy = held.some((other, i) => other === symbol && i !== place);
  if (!mark) return { erase: [hasCopy ? { symbol, place } : { symbol }] };
  const anywhere = { symbol, present: mark !== "out" };
  const placed = mark === "here" || mark === "elsewhere"
    ? [{ symbol, place, present: mark === "here" }]
    : [];
  return { erase: [{ symbol, place }], write: [anywhere, ...placed] };
}

/**
 * The symbols that a player names, to mark them.
 * @throws {InputError} if the text names none, or anything else.
 */
export function namedSymbols(rules: Rules, text: string): number[] {
  const symbols = readSymbols(rules, text);
  if (typeof symbols === "string") {
    throw new InputError(`${quoted(symbols)} ${whyNoSymbol(rules, symbols)}.`);
  }
  if (symbols.length > 0) return symbols;
  throw new InputError(`Name one or more ${nounOf(rules)}s after the command.`);
}
