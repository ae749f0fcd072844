import { formatHeld, isPencilMark, Notes } from "../../game/notes.ts";
import {
  everyFact,
  type FactJson,
  factJson,
  isSameFact,
} from "../../reasoning/fact.ts";
import type { Rules } from "../../rules/rules.ts";
import type { StoredNotes } from "./schemas.ts";

/** Puts notes into their stored form. */
export function storeNotes(rules: Rules, { facts, held }: Notes): StoredNotes {
  const marked = (present: boolean): string =>
    [...rules.symbols].filter((_, symbol) =>
      facts.some((fact) => isSameFact(fact, { symbol, present }))
    ).join("");
  const marks = facts.filter(isPencilMark).map((fact) => factJson(rules, fact));
  return {
    in: marked(true),
    out: marked(false),
    held: formatHeld(rules, held),
    marks: marks.length > 0 ? marks : undefined,
  };
}

/** Reads stored notes. Any that make no sense under the rules are left out. */
export function readNotes(rules: Rules, stored: StoredNotes): Notes {
  const written: FactJson[] = [
    ...Array.from(stored.out, (symbol) => ({ symbol, present: false })),
    ...Array.from(stored.in, (symbol) => ({ symbol, present: true })),
    ...Array.from(
      stored.held,
      (symbol, i) => ({ symbol, place: i + 1, present: true }),
    ),
    ...stored.marks ?? [],
  ];
  const sensible = everyFact(rules);
  return new Notes(
    rules,
    written.map(({ symbol, place, times, present }) => (
      {
        symbol: rules.indexOf(symbol),
        place: place === undefined ? undefined : place - 1,
        times,
        present,
      }
    )).filter((fact) =>
      sensible.some((other) => isSameFact(other, { ...fact, present: true }))
    ),
  );
}
