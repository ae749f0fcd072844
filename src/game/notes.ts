import type { Fact } from "../reasoning/fact.ts";
import { everyFact, isSameFact, opposite } from "../reasoning/fact.ts";
import { Knowledge } from "../reasoning/knowledge.ts";
import { readSymbols } from "../rules/code.ts";
import type { Rules } from "../rules/rules.ts";
import { InputError } from "../support/errors.ts";
import { ordinal } from "../support/words.ts";

/** By place: the symbol that fills it in each new row. */
export type Held = readonly (number | undefined)[];

/** An edit of the notes. It erases each note that has all the fields of one of `erase`. */
export interface NoteChange {
  readonly erase?: readonly Partial<Fact>[];
  readonly write?: readonly Fact[];
}

/** What a player has noted. It need not be true, but it never contradicts itself. */
export class Notes {
  /** The notes as they were made, the oldest first. */
  readonly facts: readonly Fact[];
  /** The notes with what obviously goes with them. */
  readonly known: Knowledge;

  /** Of two facts that disagree, the later one stays. */
  constructor(rules: Rules, facts: readonly Fact[] = []) {
    const kept: Fact[] = [];
    let known = Knowledge.of(rules);
    for (const fact of facts.toReversed()) {
      if (
        known.has(opposite(fact)) ||
        kept.some((later) => isSameFact(later, fact))
      ) continue;
      kept.unshift(fact);
      known = known.with([fact]);
    }
    this.facts = kept;
    this.known = known;
  }

  /** The symbols that are held in their places. */
  get held(): Held {
    return this.known.placed;
  }

  /** The notes after an edit. */
  with({ erase = [], write = [] }: NoteChange): Notes {
    const isErased = (fact: Fact): boolean =>
      erase.some((pattern) => isSameFact({ ...fact, ...pattern }, fact));
    return new Notes(this.known.rules, [
      ...this.facts.filter((fact) => !isErased(fact)),
      ...write,
    ]);
  }
}

/** The edit that holds just these symbols in their places. */
export function holding(held: Held): NoteChange {
  return {
    erase: held.map((_, place) => ({ place, present: true })),
    // A symbol that is let go again stays marked as in.
    write: held.flatMap((symbol, place) =>
      symbol === undefined
        ? []
        : [{ symbol, present: true }, { symbol, place, present: true }]
    ),
  };
}

/** Whether the notes say how many times a symbol is in the code. */
export function countsCopies({ secrets, scoring }: Rules): boolean {
  return secrets.repeats && scoring.countsShared;
}

/** What is known beyond which symbols are in, out or held. */
export function pencilMarks(known: Knowledge): Fact[] {
  const { rules } = known;
  const facts = everyFact(rules).flatMap((fact) => [fact, opposite(fact)])
    .filter((fact) => known.has(fact));
  const rank = (fact: Fact): number => fact.times ? 1 : 0;
  let shown = Knowledge.of(rules, facts.filter((fact) => !isPencilMark(fact)));
  return facts.sort((a, b) => rank(a) - rank(b)).filter((fact) => {
    const isNews = !shown.has(fact);
    if (isNews) shown = shown.with([fact]);
    return isNews;
  });
}

/** Whether a fact says more than that a symbol is in, out or held. */
export function isPencilMark({ place, times, present }: Fact): boolean {
  return !!times || (place !== undefined && !present);
}

/** Writes the held symbols, with a dot for each open place: "42..". */
export function formatHeld(rules: Rules, held: Held): string {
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
    const fault = `your notes have none in the ${ordinal(place)} place`;
    throw new InputError(
      `A dot stands for a symbol that you have noted as "here", but ${fault}.`,
    );
  }, first);
}
