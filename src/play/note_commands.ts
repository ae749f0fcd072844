// Each function reads what follows one of the commands that edit the notes.

import { holding, type NoteChange } from "../game/notes.ts";
import { atLeast, type Fact } from "../reasoning/fact.ts";
import type { Rules } from "../rules/rules.ts";
import { nounOf } from "../rules/symbols.ts";
import { InputError } from "../support/errors.ts";
import { range, withoutGaps } from "../support/lists.ts";
import { folded, ordinal, shortOrdinal } from "../support/words.ts";
import { namedSymbols } from "../table/marks.ts";

type Reader = (text: string, rules: Rules) => NoteChange;

/** Reads some symbols, as in "/in 12", and gives each the same mark. */
function markingEach(mark: Omit<Fact, "symbol">): Reader {
  return (text, rules) => ({
    write: namedSymbols(rules, text).map((symbol) => ({ symbol, ...mark })),
  });
}

/** "/in 12": these symbols are in the secret. */
export const readIn: Reader = markingEach({ present: true });
/** "/out 12": these symbols are not in the secret. */
export const readOut: Reader = markingEach({ present: false });

/** "/unmark 12", or all the notes */
export function readUnmark(text: string, rules: Rules): NoteChange {
  const symbols = text ? namedSymbols(rules, text) : undefined;
  return { erase: symbols?.map((symbol) => ({ symbol })) ?? [{}] };
}

/** "/not 56 second" or "/not 56 2" */
export function readNot(text: string, rules: Rules): NoteChange {
  const [, symbols, where] = /^(.+)\s(\S+)$/.exec(folded(text)) ?? [];
  const place = range(rules.length).find((place) =>
    [`${place + 1}`, ordinal(place), shortOrdinal(place)].includes(where)
  );
  if (place === undefined) {
    const what = `${nounOf(rules)}s and then a place from 1 to ${rules.length}`;
    throw new InputError(`Give ${what}, as in /not ${rules.symbols[1]} first.`);
  }
  return markingEach({ place, present: false })(symbols, rules);
}

/** "/times 1 2", "/times 1 2+" or "/times 1 0-2" */
export function readTimes(text: string, rules: Rules): NoteChange {
  const [, symbols, from, more, to = from] =
    /^(.+)\s(\d)(?:(\+)|-(\d))?$/.exec(folded(text)) ?? [];
  const least = Number(from);
  const most = more ? rules.length : Number(to);
  if (!(least <= most && most <= rules.length)) {
    const what = `a ${nounOf(rules)} and how often it is in the code`;
    const example = `/times ${rules.symbols[0]} 1, 1+ or 0-1`;
    throw new InputError(`Give ${what}, as in ${example}.`);
  }
  const counts = (symbol: number): Fact[] =>
    withoutGaps([
      least > 0 && atLeast(symbol, least),
      most < rules.length && atLeast(symbol, most + 1, false),
    ]);
  return { write: namedSymbols(rules, symbols).flatMap(counts) };
}

/** "/hold 42.." */
export function readHold(pattern: string, rules: Rules): NoteChange {
  const places = [...pattern.replace(/\s/g, "") || ".".repeat(rules.length)];
  if (places.length !== rules.length) {
    const example = rules.symbols[1].padEnd(rules.length, ".");
    const how = `with a dot for each open one: ${example}`;
    throw new InputError(`Give all ${rules.length} places, ${how}`);
  }
  const symbolOf = (text: string): number | undefined =>
    "._".includes(text) ? undefined : namedSymbols(rules, text)[0];
  return holding(places.map(symbolOf));
}
